import json
from copy import replace

import pytest

from game.engine.limits import InputError
from game.engine.puzzle import Entry, Spec
from game.export.printing import Printing
from game.storage.disk import Disk
from game.storage.user_lists import MAX_LIST_WORDS, UserList, UserLists, with_entries

PACK = UserList(
    spec=Spec(entries=(Entry("γάτα", "a pet"), Entry("emu", secret=True)), title="../x", shape="star"),
    printing=Printing(format="svg", count=30, paper="letter"),
)


@pytest.fixture
def disk(tmp_path):
    disk = Disk(tmp_path / "data")
    yield disk
    disk.close()


def saved(disk, pack=PACK):
    packs = UserLists(disk)
    shelved = packs.new(pack)
    packs.save(shelved)
    disk.close()
    return shelved


def test_a_list_comes_back_whole_and_its_title_is_no_path(disk, tmp_path):
    shelved = saved(disk)
    assert UserLists(disk).all() == [shelved]
    assert [path for path in tmp_path.rglob("*") if path.is_file()] == [shelved.path]
    assert shelved.path.stem.isalnum()


def test_options_at_odds_with_each_other_are_kept(disk):
    pack = UserList(spec=Spec(path="snake", level="hard", message="hi", directions=((0, 1),)))
    saved(disk, pack)
    assert [shelved.pack for shelved in UserLists(disk).all()] == [pack]


@pytest.mark.parametrize(
    "change",
    [
        {"format": 2},
        {"spec": None},
        {"spec": {"shape": "blob"}},
        {"spec": {"language": "xx"}},
        {"spec": {"directions": [[2, 2]]}},
        {"spec": {"mask": ["?"]}},
        {"spec": {"rows": 101}},
        {"spec": {"title": "x" * 1001}},
        {"grid": ["AB", "C"]},
        {"printing": {"count": 0}},
    ],
    ids=lambda change: str(change)[:30],
)
def test_a_damaged_or_newer_file_is_kept_aside_unchanged(disk, change):
    sound, damaged = saved(disk), saved(disk)
    content = json.dumps(json.loads(damaged.stored) | change)
    damaged.path.write_text(content)
    assert UserLists(disk).all() == [sound]
    assert [path.read_text() for path in (disk.folder / "kept").iterdir()] == [content]
    assert len(disk.notices) == 1


def test_two_copies_that_change_one_list_lose_neither_change(disk):
    saved(disk)
    copies = [(packs, packs.all()[0]) for packs in (UserLists(disk), UserLists(disk))]
    for title, (packs, shelved) in zip("ab", copies, strict=True):
        shelved.pack = replace(PACK, spec=replace(PACK.spec, title=title))
        packs.save(shelved)
        packs.save(shelved)
    assert sorted(shelved.pack.spec.title for shelved in UserLists(disk).all()) == ["a", "b"]


def test_a_list_that_cannot_be_written_is_held_until_it_can(disk):
    disk.folder.write_text("in the way")
    packs = UserLists(disk)
    shelved = packs.new(PACK)
    packs.save(shelved)
    assert disk.trouble and packs.all() == [shelved]
    disk.folder.unlink()
    disk.close()
    assert UserLists(Disk(disk.folder)).all() == [shelved]


def test_adding_repeats_no_word_and_loses_no_clue():
    more = [Entry("Cat", "purrs"), Entry("dog"), Entry("dog", "a pet"), Entry("emu"), Entry("emu")]
    assert with_entries((Entry("cat"), Entry("dog", "barks")), more) == (
        Entry("cat", "purrs"),
        Entry("dog", "barks"),
        Entry("dog", "a pet"),
        Entry("emu"),
    )


def test_a_list_has_limits():
    full = with_entries((), map(Entry, map(str, range(MAX_LIST_WORDS))))
    with pytest.raises(InputError, match="10,000 words"):
        with_entries(full, [Entry("more")])
    with pytest.raises(InputError, match="1,001 characters"):
        with_entries((), [Entry("a" * 1001)])
