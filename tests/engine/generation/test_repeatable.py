"""Golden boards. If one changes, so would players' boards: raise GENERATOR_VERSION, then pin the new ones."""

import os
import subprocess
import sys
import zlib

import pytest

from game.engine import generate
from game.engine.generation import GENERATOR_VERSION
from game.engine.languages import LANGUAGES
from game.engine.rude import rude_words

WORDS = [
    "otter",
    "heron",
    "badger",
    "newt",
    "weasel",
    "stoat",
    "adder",
    "vole",
    "kestrel",
    "toad",
    "hare",
    "wren",
    "mole",
    "swift",
    "trout",
    "pike",
]
CASES = {
    "line easy": {"level": "easy"},
    "line intermediate": {"level": "intermediate"},
    "line hard": {},
    "line crowded": {"rows": 8, "cols": 9},
    "line large": {"words": [a + b for a in WORDS[:8] for b in WORDS[8:]]},
    "line options": {"shape": "star", "message": "¡Olé, niño!", "language": "es", "draw": 6},
    "snake easy": {"path": "snake", "level": "easy", "kind": "pack"},
    "snake intermediate": {"path": "snake", "level": "intermediate"},
    "snake tiled pack": {"path": "snake", "kind": "pack"},
    "snake tiled list": {"path": "snake"},
}
GOLDEN = {
    "line easy": 8884021,
    "line intermediate": 2659931581,
    "line hard": 3575235757,
    "line crowded": 699519071,
    "line large": 2440936788,
    "line options": 3244557869,
    "snake easy": 87287139,
    "snake intermediate": 2952088463,
    "snake tiled pack": 2909101790,
    "snake tiled list": 3627473457,
}


def fingerprint(case):
    puzzles = [generate(**{"words": WORDS} | CASES[case], seed=seed) for seed in (0, 1, 2**32 - 1)]
    boards = [(puzzle.grid, [target.cells for target in puzzle.targets]) for puzzle in puzzles]
    return zlib.crc32(repr(boards).encode())


def test_the_golden_boards_belong_to_this_version_and_these_rude_lists():
    rude = [sorted(rude_words(language)) for language in LANGUAGES]
    assert (GENERATOR_VERSION, zlib.crc32(repr(rude).encode())) == (3, 3776119388)


def test_one_board_in_full():
    assert generate(WORDS[:4], 5, 7, seed=7).grid == ("THERONN", "WROTTCR", "EETHDEI", "NETVNRR", "RBADGER")


@pytest.mark.parametrize("case", CASES)
def test_golden_boards(case):
    assert fingerprint(case) == GOLDEN[case]


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_the_order_of_sets_plays_no_part(hash_seed, pytestconfig):
    script = f"from {__name__} import *; print([fingerprint(case) for case in CASES])"
    result = subprocess.run(
        [sys.executable, "-c", script],
        cwd=pytestconfig.rootpath,
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        capture_output=True,
        text=True,
        check=True,
    )
    assert result.stdout.strip() == str(list(GOLDEN.values()))
