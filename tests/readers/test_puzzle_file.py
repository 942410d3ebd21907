import base64
import json
import tracemalloc
import zlib
from copy import replace
from pathlib import Path

import pytest

from game.engine.limits import InputError
from game.readers.opening import open_file, open_text
from game.readers.puzzle_file import decode_puzzle, encode_puzzle, from_code, holds_code, to_code
from tests.support.damage import damaged_copies
from tests.support.pets_puzzle import PETS

# People keep files and codes like these two. Never regenerate them: they must open in every version.
FORMAT_1_FILE = Path(__file__).with_name("format-1-puzzle.json")
FORMAT_1_CODE = (
    "WSS1-ePnfV4uDwxrSzo4hHkDNnhFRCkDK__BETz-lWKyhn5xYghIBQJ2ocWAAjANITBjoGMUCDYGmkMwShYLSIqAepLjJyzy8MR_"
    "FOD_PwxP9kQ0ERScoUo3AJCSCDUDGIic3wjEMdAzIHEOoXjyRDU24kMg2R0Q2NPnSPLI9MhWJju8AUOQQEecAtF2enQ"
)
SHARED = replace(PETS, spec=replace(PETS.spec, entries=()), unplaced=(), generator=0)


def code_holding(data):
    return "WSS1-" + base64.urlsafe_b64encode(zlib.compress(data)).decode()


def test_format_1_still_opens():
    assert decode_puzzle(FORMAT_1_FILE.read_bytes()) == PETS
    assert from_code(FORMAT_1_CODE) == SHARED


def test_files_and_codes_round_trip():
    assert decode_puzzle(encode_puzzle(PETS)) == PETS
    assert from_code(to_code(PETS)) == SHARED


def test_the_file_has_the_public_names_at_its_top_level():
    fields = json.loads(encode_puzzle(PETS))
    assert (fields["format"], fields["grid"]) == (1, ["CATH", "IXZ ", "OÑIN"])
    assert fields["targets"][0]["cells"] == [[0, 0], [0, 1], [0, 2]]
    assert fields["unplaced"] == [{"word": "r2d2", "reason": "it has a digit (2)"}]


@pytest.mark.parametrize(
    "layout",
    [
        "{}",
        "  <{}>.",
        '"{}"',
        "Try this one: {}\n\nSee you soon",
        "Hi,\n> {}\nBye now",
        "{}\n\nThanks,\nJo",
        "> Hi\n>\n> {}\n>\n> Thanks\n> Zoë",
        "{} and WSS1-AAAA",
    ],
)
@pytest.mark.parametrize("wrap", ["", "\n", "\r\n> "])
def test_a_code_survives_mail(layout, wrap):
    wrapped = wrap.join(FORMAT_1_CODE[at : at + 60] for at in range(0, len(FORMAT_1_CODE), 60))
    assert open_text(layout.format(wrapped)) == SHARED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_an_opened_file_is_not_held_to_its_seed(tmp_path, encoding):
    (tmp_path / "pets.json").write_text(encode_puzzle(PETS).decode(), encoding=encoding)
    assert open_file(tmp_path / "pets.json", open_text) == replace(PETS, generator=0)


def test_anything_else_opens_as_a_word_list():
    assert not holds_code("wss, cat")
    assert [entry.word for entry in open_text("wss, cat").words.entries] == ["wss", "cat"]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "not a puzzle file"),
        (b"[]", "not a puzzle file"),
        (b'{"format": 1}', "grid"),
        (b'{"format": 2, "board": 1}', "newer version"),
        (b'{"format": 0}', "damaged.*format"),
        (b'{"extra": ' + b"[" * 1_000_000, "nested too deeply"),
        (b" " * 5_000_001, "limit of 5 MB"),
        (encode_puzzle(PETS).replace(b"CATH", b"BATH"), '"cat" is not where'),
        (encode_puzzle(PETS).replace(b"purrs", b"\xff"), "damaged"),
    ],
    ids=range(9),
)
def test_bad_content_is_refused_by_cause_in_a_file_or_a_code(data, cause):
    with pytest.raises(InputError, match=cause):
        decode_puzzle(data)
    with pytest.raises(InputError, match=cause):
        from_code(code_holding(data))


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("hello", "starts with WSS1-"),
        ("WSS2-anything", "newer version"),
        ("WSS1-", "cut short"),
        ("WSS1-ñ", "damaged"),
        (FORMAT_1_CODE[:-8], "cut short"),
    ],
)
def test_a_bad_code_is_refused_by_cause(code, cause):
    with pytest.raises(InputError, match=cause):
        from_code(code)


def test_a_bomb_is_not_unpacked():
    bomb = code_holding(bytes(60_000_000))
    tracemalloc.start()
    with pytest.raises(InputError, match="limit of 5 MB"):
        from_code(bomb)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000_000


def test_a_damaged_code_never_gives_another_puzzle():
    for copy in damaged_copies(FORMAT_1_CODE.encode(), 3000):
        try:
            assert from_code(copy.decode("latin-1")) == SHARED
        except InputError as error:
            assert "\n" not in str(error)


def test_a_damaged_file_is_refused_or_still_consistent():
    for copy in damaged_copies(encode_puzzle(PETS), 5000):
        try:
            puzzle = decode_puzzle(copy)
        except InputError as error:
            assert "\n" not in str(error)
        else:
            assert all(puzzle.read(target.cells) == target.letters for target in puzzle.targets)
