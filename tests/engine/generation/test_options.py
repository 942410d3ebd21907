import pytest

from game.content.dictionary import load_dictionary
from game.content.packs import load_pack
from game.engine import generate
from game.engine.checking import check_puzzle
from game.engine.generation import SHAPES, build
from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.engine.rude import rude_words
from tests.support.naive import letters_by_cell, problems, straight_readings

FRUIT = ["apple", "banana", "cherry", "grape", "lemon", "mango", "peach", "plum"]
PETS = load_pack("pets").entries


def sound(*args, **options):
    puzzle = generate(*args, **options)
    assert problems(puzzle, rude_words(puzzle.spec.language)) == []
    assert build(puzzle.spec) == puzzle
    check_puzzle(puzzle)
    return puzzle


def outline(puzzle):
    return ["".join("." if letter == " " else "#" for letter in row) for row in puzzle.grid]


def test_targets_keep_their_order_spelling_and_clues():
    puzzle = sound(["cat", Entry("ice cream", "cold"), "Straße", "CAT", "t-shirt"])
    assert (puzzle.rows, puzzle.cols, puzzle.spec.rows, puzzle.unplaced) == (15, 15, None, ())
    assert [(each.word, each.letters, each.clue) for each in puzzle.targets] == [
        ("cat", "CAT", ""),
        ("ice cream", "ICECREAM", "cold"),
        ("Straße", "STRASSE", ""),
        ("t-shirt", "TSHIRT", ""),
    ]


def test_each_unplaced_word_has_its_reason():
    puzzle = sound(["R2D2", "elephant", "cat", "dog", "x", "hen"], 2, 3, level="easy")
    assert [(each.word, each.reason) for each in puzzle.unplaced] == [
        ("R2D2", "it has a digit (2)"),
        ("elephant", "it has 8 letters, and the longest that fits this board has 3"),
        ("x", "it has fewer than two letters"),
        ("hen", "there is no room for it on this 2×3 board"),
    ]


def test_a_tiled_board_names_the_word_that_holds_another():
    (unplaced,) = sound(["rain", "rainbow", "cloud"], path="snake").unplaced
    assert (unplaced.word, '"rainbow"' in unplaced.reason) == ("rain", True)


def test_the_board_grows_for_a_long_word():
    assert sound(["antidisestablishmentarianism", "cat"]).rows == 28


def test_one_side_alone_makes_a_square():
    assert [(each.rows, each.cols) for each in (sound(FRUIT, rows=9), sound(FRUIT, cols=11))] == [
        (9, 9),
        (11, 11),
    ]


def test_forwards_only():
    puzzle = sound(FRUIT, directions=[(0, 1), (1, 0)])
    assert len(puzzle.targets) == 8
    assert all(list(target.cells) == sorted(target.cells) for target in puzzle.targets)


@pytest.mark.parametrize("kind", ["list", "pack"])
@pytest.mark.parametrize("path", ["line", "snake"])
def test_a_draw_varies_with_the_seed_and_keeps_the_secrets(kind, path):
    puzzles = [
        sound([*PETS, Entry("kiwi", secret=True)], path=path, kind=kind, draw=6, seed=n) for n in range(5)
    ]
    assert len({tuple(target.word for target in puzzle.listed) for puzzle in puzzles}) == 5
    for puzzle in puzzles:
        assert len(puzzle.listed) == 6
        assert [target.word for target in puzzle.targets if target.secret] == ["kiwi"]


def test_words_can_be_drawn_from_a_whole_dictionary():
    assert len(generate(load_dictionary().common, path="snake", draw=7).targets) == 7


def test_a_word_that_is_also_listed_is_no_secret():
    assert [target.secret for target in sound([Entry("cat", secret=True), "cat"]).targets] == [False]


@pytest.mark.parametrize(("path", "level"), [("line", "hard"), ("snake", "easy"), ("snake", "intermediate")])
@pytest.mark.parametrize("message", ["Well done, niño!", "An apple a day, class. " * 12])
def test_the_message_fills_the_first_leftover_cells(path, level, message):
    for seed in range(3):
        puzzle = sound(FRUIT, path=path, level=level, message=message, seed=seed)
        assert puzzle.read(puzzle.message_cells) == "".join(filter(str.isalpha, message.upper()))
        assert not puzzle.unplaced


def test_a_message_may_take_every_leftover_cell():
    assert len(sound(["cat", "dog"], 3, 4, message="Hurray").message_cells) == 6


def test_the_rows_of_a_message_spell_nothing_rude_between_them():
    # With the first three rows free, the first column would read S, E, X.
    for seed in range(10):
        puzzle = sound(["cat", "dog"], 6, 4, message="soon each xyst", seed=seed)
        assert list(straight_readings(letters_by_cell(puzzle.grid), rude_words("en"))) == []


def test_plain_letters():
    assert "".join(sound(["árbol", "café"], plain=True, message="olé").grid).isascii()


def test_how_a_board_is_shown_does_not_change_it():
    assert sound(FRUIT, title="Fruit", lower_case=True).grid == sound(FRUIT).grid


@pytest.mark.parametrize("shape", SHAPES)
def test_every_shape_holds_a_list_and_can_be_tiled(shape):
    assert not sound(FRUIT, shape=shape, message="yum").unplaced
    assert not sound(FRUIT, shape=shape, path="snake").unplaced
    tiled = sound(PETS, kind="pack", shape=shape, path="snake")
    assert outline(tiled) == outline(sound(["cat"], tiled.rows, tiled.cols, shape=shape))


@pytest.mark.parametrize(("rows", "cols"), [(15, 15), (12, 20), (41, 40)])
def test_shapes_differ_and_fill_their_boards_at_any_size(rows, cols):
    outlines = {"".join(outline(generate(["cat"], rows, cols, shape=shape))) for shape in SHAPES}
    assert len(outlines) == len(SHAPES) >= 12
    assert all(0.35 < each.count("#") / (rows * cols) < 0.85 for each in outlines)


def test_a_drawing_gives_the_outline_and_stretches_to_a_size():
    drawing = ["####", "#..#", "###"]
    assert outline(sound(["cat"], mask=drawing)) == ["####", "#..#", "###."]
    assert outline(sound(["cat"], 3, 8, mask=drawing)) == ["########", "##....##", "######.."]


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"words": []}, "no words"),
        ({"words": "cat"}, "as a list"),
        ({"words": [Entry("cat", secret=True)]}, "every word is secret"),
        ({"words": [a + b + c for a in "abcdefghijk" for b in "abcdefghij" for c in "abcdefghij"]}, "1,000"),
        ({"level": "expert"}, "unknown level"),
        ({"path": "knight"}, "unknown path rule"),
        ({"kind": "imported"}, "kind"),
        ({"language": "xx"}, "unknown language"),
        ({"seed": -1}, "seed"),
        ({"seed": 2**32}, "seed"),
        ({"rows": 0}, "rows"),
        ({"cols": 101}, "columns.*100"),
        ({"draw": 0}, "draw"),
        ({"directions": [(0, 2)]}, "eight directions"),
        ({"directions": [(0, 1), (0, 1)]}, "twice"),
        ({"directions": [(0, 1)], "path": "snake"}, "straight words"),
        ({"shape": "blob"}, "unknown shape"),
        ({"shape": "ring", "rows": 1}, "no cells"),
        ({"shape": "star", "mask": ["##"]}, "not both"),
        ({"mask": ["#x"]}, '"x"'),
        ({"mask": [".."]}, "no cells"),
        ({"mask": ["#" * 101]}, "limit"),
        ({"message": "hi", "path": "snake"}, "tiled"),
        ({"message": "?!"}, "no letters"),
        ({"message": "room 12"}, "digit"),
        ({"message": "a" * 26, "rows": 5}, "26 letters"),
        ({"message": "a" * 30, "rows": 7}, "more than the words leave"),
        ({"kind": "pack", "rows": 3}, "none of the words"),
        ({"kind": "pack", "words": ["cat", Entry("R2D2", secret=True)]}, "secret word.*digit"),
        (
            {"kind": "pack", "rows": 4, "words": ["cat", Entry("zebra", secret=True)]},
            "secret word.*5 letters",
        ),
        ({"words": [Entry("cat", "purr" * 300)]}, "clue"),
    ],
)
def test_bad_input_is_refused_by_name(options, cause):
    with pytest.raises(InputError, match=cause):
        generate(**{"words": FRUIT} | options)


@pytest.mark.parametrize("path", ["line", "snake"])
def test_a_pulse_can_cancel(path):
    def cancel(done):
        if done > 0.5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        build(generate(FRUIT, path=path).spec, cancel)
