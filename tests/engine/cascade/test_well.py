import random
import subprocess
import sys

import pytest

from game.content.world_words import world_words
from game.engine import Well
from game.engine.cascade.proof import Prover
from game.engine.cascade.stack import Stack, Word
from game.engine.cascade.waves import WaveOrder, build_wave
from game.engine.cascade.well import grid_of
from game.engine.directions import LEVELS, step_between
from game.engine.limits import InputError
from game.engine.progress import ignore_progress
from game.engine.rude import rude_words
from tests.support.naive_well import after_taking, places, problems

WORDS = [entry.word for entry in world_words("meadow").entries]
RUSSIAN = [
    "кот",
    "дом",
    "лес",
    "река",
    "гора",
    "луна",
    "море",
    "рыба",
    "сова",
    "волк",
    "зима",
    "хлеб",
    "ухо",
    "паук",
    "жук",
    "суп",
    "рука",
]
# Their letters make rude words at every turn, and GRASS and SHEEP hold one.
RISKY = [
    "grass",
    "sheep",
    "sits",
    "this",
    "hats",
    "fast",
    "star",
    "task",
    "kiss",
    "dust",
    "shut",
    "soap",
    "stop",
    "tip",
]


def stack_of(rows, *words):
    columns = ("".join(column).strip()[::-1] for column in zip(*(row.ljust(7) for row in rows), strict=True))
    return Stack(tuple(columns), tuple(Word(word.lower(), word) for word in words))


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize(("words", "language"), [(WORDS, "en"), (RISKY, ""), (RUSSIAN, "ru")])
def test_no_order_of_play_reaches_a_dead_end_or_a_rude_word(level, words, language):
    for seed in range(3):
        dice, well = random.Random(seed), Well.start(words, level, seed, language)
        for _ in range(3):
            assert not list(problems(well.grid, well.words, rude_words(language)))
            for _ in range(2):
                word, cells = dice.choice(places(well.grid, well.words))
                taken = well.take(cells)
                assert taken.grid == after_taking(well.grid, cells)
                assert set(well.words) - set(taken.words) == {word}
                well = taken
            well = well.wave() or well


@pytest.mark.parametrize(
    ("stack", "fault"),
    [
        # Row by row it empties, but taking the CAT that reads downwards breaks every other word.
        (stack_of(["CAT", "ARM", "TOP"], "CAT", "ARM", "TOP"), "dead end"),
        (stack_of(["TOP", "DIG", "ICE", "TEN"], "TOP", "DIG", "ICE", "TEN"), "rude word TIT"),
    ],
)
def test_both_the_proof_and_the_plain_search_reject_a_bad_well(stack, fault):
    found = problems(grid_of(stack), [word.letters for word in stack.words], rude_words("en"))
    assert any(problem.startswith(fault) for problem in found)
    assert not Prover("en", ignore_progress).proves(stack, 1000)


def test_a_rude_word_is_excused_only_inside_a_whole_listed_word():
    prover = Prover("en", ignore_progress)
    assert prover.proves(stack_of(["GRASS"], "GRASS"), 1000)
    assert not prover.proves(stack_of(["G", "C", "O", "WRASS"], "GRASS", "COW"), 1000)


def test_a_wave_stays_proved_whatever_is_taken_before_it_lands():
    well = Well.start(WORDS, "hard", 5)
    wave = build_wave(WaveOrder(well.stack, well.pool, 4, "hard", 1, "en"))
    while well.words:
        well = well.take(next(iter(well.readable.values())))
        both = well.stack.under(wave)
        assert not list(problems(grid_of(both), [word.letters for word in both.words], rude_words("en")))


def test_a_word_is_taken_by_its_ends_or_its_cells_from_either_end():
    well = Well.start(WORDS, level="hard", seed=7)
    before = well.grid
    cells = next(iter(well.readable.values()))
    choices = (cells, cells[::-1], (cells[0], cells[-1]), [list(cells[-1]), list(cells[0])])
    assert len({well.take(choice) for choice in choices}) == 1
    assert well.grid == before
    assert [len(row) for row in before] == [7] * 10


@pytest.mark.parametrize(
    "cells", [[], [(9, 0)], [(0, 0), (0, 3)], [(9, 0), (7, 1)], [(9, 0), (10, 0)], [(-1, 0)]]
)
def test_cells_that_spell_no_word_are_refused(cells):
    with pytest.raises(InputError, match="those cells"):
        Well.start(WORDS, seed=7).take(cells)


def test_waves_land_on_top_until_one_does_not_fit():
    well = Well.start(WORDS, seed=3)
    while taller := well.wave():
        assert all(map(str.startswith, taller.stack.columns, well.stack.columns, strict=True))
        assert taller.words[: len(well.words)] == well.words != taller.words
        well = taller
    assert len(well.grid) == 10
    assert len("".join(well.words)) > 45


def test_the_same_seed_gives_the_same_wells():
    assert Well.start(WORDS, seed=7).wave() == Well.start(WORDS, seed=7).wave()
    assert len({Well.start(WORDS, seed=seed).grid for seed in range(10)}) == 10


def test_the_level_decides_how_the_last_word_is_laid():
    def steps(level):
        wells = (Well.start(WORDS, level, seed) for seed in range(60))
        return {step_between(*well.readable[well.words[-1]][:2]) for well in wells}

    assert steps("easy") == {(0, 1), (1, 0)}
    assert steps("intermediate") == {(0, 1), (1, 0), (0, -1), (-1, 0)}
    assert steps("hard") >= {(1, 1), (1, -1), (-1, 1), (-1, -1)}


def test_a_short_list_comes_round_again():
    well = Well.start(["cat", "Cat", "dog", "ox", "crocodile"])
    assert sorted(well.words) == ["CAT", "DOG"]
    assert well.wave() is None
    assert sorted(well.take(next(iter(well.readable.values()))).wave().words) == ["CAT", "DOG"]


@pytest.mark.parametrize(
    ("words", "options", "cause"),
    [
        ([], {}, "3 to 7 letters"),
        (["crocodile"], {}, "3 to 7 letters"),
        (["r2d2"], {}, "r2d2.*digit"),
        ("cat", {}, "as a list"),
        (["cat"] * 1001, {}, "limit is 1,000"),
        (["cat"], {"level": "extreme"}, "unknown level"),
        (["cat"], {"language": "xx"}, "unknown language"),
    ],
)
def test_bad_input_is_refused_with_its_cause(words, options, cause):
    with pytest.raises(InputError, match=cause):
        Well.start(words, **options)


def test_importing_the_engine_does_not_import_the_well():
    code = "import sys, game.engine; print(any('cascade' in name for name in sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "False"
