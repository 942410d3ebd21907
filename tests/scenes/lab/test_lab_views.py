"""What each view makes of the engine's steps."""

from copy import replace

import pytest

from game.content import catalog
from game.engine.directions import LEVELS, PATH_RULES
from game.engine.generation import build, generate
from game.engine.progress import ignore_progress
from game.engine.puzzle import Puzzle, Spec
from game.engine.search import LineSearch
from game.scenes.lab import view as views
from game.scenes.lab.bench import bench_for
from game.scenes.lab.build_view import BuildView
from game.scenes.lab.line_view import LineView
from game.scenes.lab.snake_view import SnakeView
from game.ui.palette import PALETTES
from tests.support.steps import build_steps


def board(*grid, level="easy"):
    return Puzzle(grid=grid, targets=(), spec=Spec(kind="imported", level=level))


def moments(view):
    for work in view.unfinished_work():
        work(ignore_progress)
    shown = []
    for index in range(view.extent or 1):
        view.trace.aim(index)
        assert view.trace.work(10)
        shown.append(view.moment(view.trace.step, index, PALETTES["dark"]))
    return shown


def figures(moment):
    return [figure.value for figure in moment.figures]


def test_a_line_candidate_says_where_it_began_how_far_it_got_and_why_it_ended():
    view = LineView(board("CAX", "TAC"), "cat")
    shown = moments(view)
    told = [(moment.sentence, view.code[moment.line].strip()) for moment in shown]
    assert [told[0], told[1], told[-1]] == [
        (
            "From row 1, column 1, going right: after CA, X is not T.",
            "if one differs, try the next direction",
        ),
        (
            "From row 1, column 1, going left: after C the board ends.",
            "if the board ends, try the next direction",
        ),
        (
            "From row 2, column 3, going left: every letter matches. CAT is found!",
            "if all of them match, return the cells",
        ),
    ]
    assert (shown[0].picture.wrong, shown[1].picture.beyond) == ([(0, 2)], (0, -1))
    assert figures(shown[-1]) == ["16", "≤ 2 × 3 × 2 × 3 = 36"]
    assert view.landmarks == [0, 11]


@pytest.mark.parametrize("kind", [LineView, SnakeView])
def test_only_the_last_step_says_that_a_word_is_absent(kind):
    view = kind(board("CAX", "TAC"), "cow")
    *earlier, last = moments(view)
    assert last.sentence.endswith("COW is not here.") and last.line == len(view.code) - 1
    assert not any("not here" in moment.sentence for moment in earlier)


def test_a_snake_shows_each_dead_end_and_step_back():
    shown = moments(SnakeView(board("ABC", "BXX"), "abc"))
    assert [(moment.sentence, moment.matched) for moment in shown[:8]] == [
        ("At row 1, column 1: A is the first letter, so a path starts here.", 1),
        ("Looking down: B matches, so the path grows.", 2),
        ("Looking down: the board ends.", 2),
        ("Looking up: that A is already on the path.", 2),
        ("Looking right: X is not C.", 2),
        ("Looking left: the board ends.", 2),
        ("Dead end at row 2, column 1: all four ways from this B have been tried.", 2),
        ("Step back: the B at row 2, column 1 leaves the path, and is free again.", 1),
    ]
    assert shown[-1].picture.live[0].cells == ((0, 0), (0, 1), (0, 2))


def test_plain_and_pruned_counts_stand_side_by_side_and_counting_has_a_limit(monkeypatch):
    monkeypatch.setattr(views, "MOST_COUNTED", 5_000)
    view = SnakeView(board(*["AAAAA"] * 5), "A" * 20 + "B")
    for work in view.unfinished_work():
        work(ignore_progress)
    assert figures(view.moment(view.trace.step, 0, PALETTES["dark"])) == ["over 5,000", "1 step"]
    assert view.unfinished_work() == []


@pytest.mark.parametrize("path", PATH_RULES)
@pytest.mark.parametrize("level", LEVELS)
def test_the_generator_view_follows_the_generator(path, level):
    for seed in range(8):
        spec = replace(catalog.pack_spec(catalog.any_pack(seed), seed, level, path), rows=6, cols=6)
        puzzle = build(spec)
        shown = moments(BuildView(bench_for(puzzle, (), "en")))
        for moment, step in zip(shown, build_steps(spec), strict=True):
            assert tuple(row.replace("·", ".") for row in moment.picture.grid) == step.grid
            assert step.cause or step.word in moment.sentence
        assert {ribbon.cells for ribbon in shown[-1].picture.ribbons} == {t.cells for t in puzzle.targets}


def test_crowded_boards_show_crossings_moves_repairs_and_words_given_up():
    words, told = ["tea", "eat", "seat", "east", "tame", "meats", "steam", "mast", "same", "mat"], ""
    for seed in range(6):
        puzzle = generate(words, rows=5, cols=6, level="intermediate", seed=seed)
        shown = moments(BuildView(bench_for(puzzle, (), "en")))
        assert figures(shown[-1])[0] == str(len(puzzle.targets))
        told += " ".join(moment.sentence for moment in shown)
    phrases = [
        "at the ringed",
        "to make room",
        "is given up",
        "starts again",
        "a second time",
        "is changed",
    ]
    assert [phrase for phrase in phrases if phrase not in told] == []


def test_the_finished_board_names_what_was_left_off():
    puzzle = generate(["cat", "elephant", "crocodile"], rows=4, cols=4)
    last = moments(BuildView(bench_for(puzzle, (), "en")))[-1]
    assert last.sentence == "The board is finished. Left off: elephant, crocodile."


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        (lambda puzzle: board(*puzzle.grid), "It was imported"),
        (lambda puzzle: replace(puzzle, spec=Spec(kind="hunt")), "It is a Hunt"),
        (lambda puzzle: replace(puzzle, generator=99), "Another version of the generator"),
        (lambda puzzle: replace(puzzle, grid=puzzle.grid[::-1]), "do not give these letters"),
        (
            lambda puzzle: replace(puzzle, spec=replace(puzzle.spec, shape="blob")),
            "do not give these letters",
        ),
    ],
)
def test_a_board_that_cannot_be_built_again_says_why(change, reason):
    puzzle = change(generate(["cat", "dog"], rows=5, cols=5))
    (moment,) = moments(BuildView(bench_for(puzzle, (), "en")))
    assert reason in moment.sentence and moment.picture.grid == puzzle.grid


def test_the_playground_opens_on_a_board_with_near_misses_and_a_repair():
    bench = bench_for(None, (), "en")
    steps = LineSearch(bench.puzzle.grid, bench.letters, "hard").steps()
    assert any(step.matched > 1 and not step.is_match for step in steps)
    assert "repair" in {step.kind for step in build_steps(bench.recipe)}
