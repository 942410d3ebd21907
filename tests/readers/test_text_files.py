import io
import random
import zipfile

import pytest

from game.engine.limits import InputError
from game.readers.grids import parse_mask
from game.readers.opening import open_file, open_grid, open_text
from game.readers.text_files import decode, read_bytes
from tests.support.damage import damaged_copies


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("heron\r\nnewt", "ascii"),
        ("garçon\nλύκος", "utf-8"),
        ("garçon\nλύκος", "utf-8-sig"),
        ("garçon\nλύκος", "utf-16"),
        ("heron\nnewt\notter", "utf-16-le"),
        ("garçon\nfenêtre\ncœur\nl’été", "cp1252"),
        ("garçon\rfenêtre\rélève\rchâteau", "mac-roman"),
        ("Mädchen\rLöwe\rStraße", "mac-roman"),
        ("лошадь\nкорова\nмедведь", "cp1251"),
        ("λύκος\nαρκούδα\nθάλασσα", "cp1253"),
        ("źrebię\nksiążka\nłabędź", "cp1250"),
    ],
)
def test_text_is_read_in_the_encodings_that_people_save(text, encoding):
    assert decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("text", "encoding", "word"),
    [
        ("crème\r\ngâteau\r\npain", "cp1252", "crème"),
        ("año\r\nagua\r\nperro", "cp1252", "año"),
        ("ağaç\r\nkedi\r\nçiçek\r\nbalık", "cp1254", "ağaç"),
    ],
)
def test_a_list_that_two_code_pages_fit_is_refused_and_not_misspelt(text, encoding, word):
    with pytest.raises(InputError, match=f'could be .*"{word}".*: save the file as UTF-8'):
        decode(text.encode(encoding))


def test_code_pages_that_agree_on_every_letter_leave_no_doubt():
    assert decode("café\r\ntea\r\nmilk".encode("cp1252")) == "café\r\ntea\r\nmilk"


def test_an_accent_far_into_a_file_is_read_correctly():
    assert decode(("newt\n" * 50_000 + "été").encode()).endswith("\nété")


def zipped():
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as files:
        files.writestr("word/document.xml", "newt")
    return archive.getvalue()


@pytest.mark.parametrize(
    ("data", "kind"),
    [
        (zipped(), "Word"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(99), "older Word or Excel"),
        (b"%PDF-1.4\n%\xe2\xe3", "PDF"),
        (b"\x89PNG\r\n\x1a\n" + bytes(9), "picture"),
    ],
    ids=range(4),
)
def test_what_is_not_text_is_refused_by_name_and_kind(tmp_path, data, kind):
    (tmp_path / "list").write_bytes(data)
    with pytest.raises(InputError, match=f"list: this is not text but .*{kind}"):
        open_file(tmp_path / "list", open_text)


def test_unreadable_and_oversized_files_are_refused(tmp_path):
    (tmp_path / "full").write_bytes(b"a" * 5_000_000)
    (tmp_path / "over").write_bytes(b"a" * 5_000_001)
    assert len(read_bytes(tmp_path / "full")) == 5_000_000
    for name, cause in [("over", "limit of 5 MB"), ("absent", "cannot read"), (".", "cannot read")]:
        with pytest.raises(InputError, match=cause):
            read_bytes(tmp_path / name)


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
    for _ in range(8000):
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


@pytest.mark.parametrize(
    ("text", "encoding"), [("taco\r\njalapeño\r\nsalsa", "cp1252"), ("ox\nкорова", "cp1251")]
)
def test_an_inferred_code_page_is_noted_with_a_word_as_it_was_read(tmp_path, text, encoding):
    (tmp_path / "list").write_bytes(text.encode(encoding))
    words = open_file(tmp_path / "list", open_text).words
    assert f'which gives "{words.entries[1].word}": if that is misspelt, save' in str(*words.notes)


@pytest.mark.parametrize(("text", "encoding"), [("pain", "cp1252"), ("crème", "utf-8"), ("crème", "utf-16")])
def test_a_certain_encoding_needs_no_note(tmp_path, text, encoding):
    (tmp_path / "list").write_bytes(text.encode(encoding))
    assert open_file(tmp_path / "list", open_text).words.notes == ()
