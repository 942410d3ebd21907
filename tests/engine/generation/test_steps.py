from itertools import product

import pytest

from game.engine.directions import LEVELS, PATH_RULES
from game.engine.generation import EMPTY, HIDDEN, build
from game.engine.puzzle import Entry, Spec
from game.engine.rude import rude_words
from tests.support.naive import letters_by_cell, straight_readings
from tests.support.steps import build_steps
from tests.support.word_lists import HARD_LISTS

RULES = list(product(PATH_RULES, LEVELS))


def spec_of(words, **options):
    return Spec(entries=tuple(map(Entry, words)), **options)


@pytest.mark.parametrize(("path", "level"), RULES)
@pytest.mark.parametrize("side", [None, 5])
def test_the_steps_tell_the_story_of_the_real_board(path, level, side):
    spec = spec_of(HARD_LISTS["reversed"][:6], path=path, level=level, rows=side, seed=3)
    steps = []
    puzzle = build(spec, watch=steps.append)
    assert puzzle == build(spec)
    assert (steps[0].kind, steps[-1].kind, steps[-1].grid) == ("start", "done", puzzle.grid)
    lying, layouts = {}, []
    for step in steps:
        if step.kind in ("restart", "done"):
            layouts.append(lying)
            lying = {}
        elif step.kind == "place":
            assert set(step.crossings) == set(step.cells) & {
                cell for cells in lying.values() for cell in cells
            }
            lying[step.word] = step.cells
        elif step.kind == "lift":
            assert lying.pop(step.word) == step.cells
        for word, cells in lying.items():
            assert all(
                step.grid[r][c] in (letter, HIDDEN) for letter, (r, c) in zip(word, cells, strict=True)
            )
    assert {target.letters: target.cells for target in puzzle.targets} in layouts


@pytest.mark.parametrize(("path", "level"), RULES[:5])
def test_the_longest_word_goes_first_on_a_cell_where_it_could_start(path, level):
    steps = build_steps(spec_of(["cat", "giraffe", "zebra"], path=path, level=level))
    assert set("".join(steps[0].grid)) == {EMPTY}
    assert [step.word for step in steps[1:7:2]] == ["GIRAFFE", "ZEBRA", "CAT"]
    for considered, placed in zip(steps[1:7:2], steps[2:7:2], strict=True):
        assert (considered.kind, placed.kind) == ("consider", "place")
        assert placed.cells[0] in considered.cells
    assert steps[7].kind == "fill"
    assert EMPTY not in "".join(steps[7].grid)


def test_repairs_have_causes_and_no_step_spells_a_rude_word():
    causes = set()
    for seed in range(4):
        for step in build_steps(spec_of(["sat", "its", "tea", "sea"], seed=seed, rows=12)):
            assert list(straight_readings(letters_by_cell(step.grid), rude_words("en"))) == []
            if step.kind == "repair":
                causes.add((step.cause, bool(step.word), len(step.cells)))
    assert causes == {("copy", True, 1), ("rude", False, 1)}


def test_giving_up_and_starting_again_are_shown():
    steps = build_steps(spec_of(["cat", "dog", "hum", "be"], rows=3))
    assert {"give_up", "restart"} <= {step.kind for step in steps}
