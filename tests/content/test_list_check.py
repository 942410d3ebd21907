from itertools import product

import pytest

from game.content.list_check import check_list
from game.engine.generation import build
from game.engine.puzzle import Entry, Spec


def proof_of(*words, grid=(), **options):
    entries = tuple(word if isinstance(word, Entry) else Entry(word) for word in words)
    return check_list(Spec(entries=entries, **options), grid)


def test_the_board_is_the_one_that_its_spec_gives():
    puzzle = proof_of("cat", "שלום", "ice cream", seed=5).puzzle
    assert puzzle == build(Spec(entries=(Entry("cat"), Entry("ice cream")), seed=5))


def test_every_entry_is_on_the_board_or_has_a_reason():
    proof = proof_of("café", "cafe", "r2d2", "elephant", "قطة", Entry("dog", "犬"), rows=5, plain=True)
    assert [target.word for target in proof.puzzle.targets] == ["café"]
    assert {entry.word: reason for entry, reason in proof.left_out.items()} == {
        "cafe": 'it has the same letters as "café"',
        "r2d2": "it has a digit (2)",
        "elephant": "it has 8 letters, and the longest that fits this board has 5",
        "قطة": "the fonts cannot show Arabic",
        "dog": "the fonts cannot show Chinese or Japanese, which is in its clue",
    }


@pytest.mark.parametrize(
    ("words", "options", "reason"),
    [
        ((), {}, "no words yet"),
        (tuple(map("".join, product("abcd", repeat=5))), {}, "choose how many are used"),
        (("7",), {}, "none of these words"),
        (("elephant",), {"rows": 3}, "larger size"),
        (("cat",), {"title": "猫"}, "Chinese or Japanese"),
        (("emu",), {"grid": ("CAT", "DOG")}, "none of the words can be found"),
    ],
)
def test_no_board_comes_with_the_reason(words, options, reason):
    proof = proof_of(*words, **options)
    assert proof.puzzle is None and reason in proof.refusal
