import random

import pytest

from game.engine.limits import InputError
from game.readers.files import decode, read_sheets
from game.readers.grids import parse_mask
from game.readers.opening import open_file, open_grid, open_text
from tests.support.damage import damaged_copies


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [
        ("heron\r\nnewt", "ascii", "en"),
        *(("garçon\nλύκος", utf, "en") for utf in ("utf-8", "utf-8-sig", "utf-16", "utf-32")),
        ("heron\nnewt\notter", "utf-16-le", "en"),
        ("garçon\nfenêtre\ncœur\nl’été", "cp1252", "en"),
        ("crème\r\ngâteau\r\npain", "cp1252", "fr"),
        ("año\r\nagua\r\nperro", "cp1252", "es"),
        ("garçon\rfenêtre\rélève\rchâteau", "mac-roman", None),
        ("Mädchen\rLöwe\rStraße", "mac-roman", "de"),
        ("лошадь\nкорова\nмедведь", "cp1251", "en"),
        ("λύκος\nαρκούδα\nθάλασσα", "cp1253", "en"),
        ("źrebię\nksiążka\nłabędź", "cp1250", "pl"),
        ("ağaç\r\nkedi\r\nçiçek\r\nbalık", "cp1254", "tr"),
    ],
)
def test_text_is_read_in_the_encodings_that_people_save(text, encoding, language):
    assert decode(text.encode(encoding), language) == text


def test_the_code_page_is_the_systems_when_no_language_is_named(monkeypatch):
    monkeypatch.setenv("LANGUAGE", "pl_PL")
    assert decode("żaba\nsłoń".encode("cp1250")) == "żaba\nsłoń"


def test_an_accent_is_never_read_as_a_letter_of_another_alphabet():
    with pytest.raises(InputError, match="name its language"):
        decode("año\r\nagua\r\nperro".encode("cp1252"), "en")


def test_an_accent_far_into_a_file_is_read_correctly():
    assert decode(("newt\n" * 50_000 + "été").encode()).endswith("\nété")


@pytest.mark.parametrize(
    "data", [b"%PDF-1.4\n%\xe2\xe3", b"\x89PNG\r\n\x1a\n" + bytes(9)], ids=["pdf", "png"]
)
def test_what_is_not_text_is_refused_by_name(tmp_path, data):
    (tmp_path / "list").write_bytes(data)
    with pytest.raises(InputError, match="list: this is not text"):
        open_file(tmp_path / "list", open_text)


def test_unreadable_and_oversized_files_are_refused(tmp_path):
    (tmp_path / "full").write_bytes(b"a" * 5_000_000)
    (tmp_path / "over").write_bytes(b"a" * 5_000_001)
    assert len(read_sheets(tmp_path / "full")[""]) == 5_000_000
    for name, cause in [("over", "limit of 5 MB"), ("absent", "cannot read"), (".", "cannot read")]:
        with pytest.raises(InputError, match=cause):
            read_sheets(tmp_path / name)


PIECES = [
    *"\n\n\n ,;\t|\"'#:-*.{1aßé\0",
    "Word",
    "Clue",
    "secret",
    "A B C",
    "Big Cat",
    "1. ",
    "WSS1-",
    "sep=",
]


@pytest.mark.parametrize("parse", [open_text, open_grid, parse_mask])
def test_any_text_is_read_or_refused_in_one_line(parse):
    rng = random.Random(3)
    for _ in range(3000):
        try:
            assert parse("".join(rng.choices(PIECES, k=rng.randrange(14))))
        except InputError as error:
            assert len(str(error).splitlines()) == 1


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_any_bytes_are_read_or_refused_in_one_line(encoding):
    for copy in damaged_copies('Word;Clue\r\nété;"warm; dry"\r\nnewt;small\r\n'.encode(encoding), 150):
        try:
            assert open_text(decode(copy)).words.entries
        except InputError as error:
            assert len(str(error).splitlines()) == 1
