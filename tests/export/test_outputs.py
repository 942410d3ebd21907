from pathlib import Path

import pytest

from game.engine.limits import InputError
from game.export.outputs import FileInTheWay, free_path, safe_name, write_files

PAGES = [("", b"sheet"), ("-key", b"key")]


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir()}


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("Zoë's spellings: week 4", "Zoës-spellings-week-4"),
        ("../../notes", "notes"),
        ('C:\\a<b>|"c"?*\0.', "C-a-b-c"),
        ("...", "word-search"),
        ("Con", "Con-puzzle"),
        ("Ζώα", "Ζώα"),
        ("x" * 300, "x" * 50),
    ],
)
def test_a_title_becomes_a_safe_name(title, name):
    assert safe_name(title) == name


def test_suffixes_go_before_the_ending(tmp_path):
    assert write_files(tmp_path / "a.svg", PAGES) == [tmp_path / "a.svg", tmp_path / "a-key.svg"]
    assert contents(tmp_path) == {"a.svg": b"sheet", "a-key.svg": b"key"}


def test_one_file_in_the_way_stops_the_whole_set_unless_it_may_be_replaced(tmp_path):
    (tmp_path / "a-key.svg").write_bytes(b"mine")
    with pytest.raises(FileInTheWay, match=r"a-key\.svg already exists"):
        write_files(tmp_path / "a.svg", PAGES)
    assert contents(tmp_path) == {"a-key.svg": b"mine"}
    assert free_path(tmp_path, "a", "svg", PAGES) == tmp_path / "a-2.svg"
    write_files(tmp_path / "a.svg", PAGES, overwrite=True)
    assert contents(tmp_path) == {"a.svg": b"sheet", "a-key.svg": b"key"}


def test_a_disk_that_fills_half_way_changes_nothing(tmp_path, monkeypatch):
    (tmp_path / "a.svg").write_bytes(b"mine")
    write = Path.write_bytes

    def fill_up(path, content):
        write(path, content[:1])
        if content == b"key":
            raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    with pytest.raises(InputError, match=r"a-key\.svg: No space left"):
        write_files(tmp_path / "a.svg", PAGES, overwrite=True)
    assert contents(tmp_path) == {"a.svg": b"mine"}


def test_a_folder_is_never_replaced(tmp_path):
    (tmp_path / "a.svg").mkdir()
    with pytest.raises(InputError, match="not an ordinary file"):
        write_files(tmp_path / "a.svg", PAGES, overwrite=True)
