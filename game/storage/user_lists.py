"""The player's own lists, each with its options, in a file of its own."""

import os
from collections.abc import Iterable
from copy import replace
from pathlib import Path

import msgspec
from msgspec import Struct

from game.engine.checking import check_grid
from game.engine.generation.request import check_options
from game.engine.limits import InputError, check_length
from game.engine.puzzle import Entry, Spec
from game.export.printing import Printing
from game.storage.disk import Disk, Stamp
from game.system.versioned import FORMAT, decode_versioned

# A list is saved and its board made again after every change, which this keeps quick.
MAX_LIST_WORDS = 10_000


class UserList(Struct, frozen=True, kw_only=True):
    format: int = FORMAT
    spec: Spec
    # Someone else's grid, in which the words are looked for. Without one, a board is made for them.
    grid: tuple[str, ...] = ()
    printing: Printing = Printing()


class StoredList(Struct):
    """A list, and the file that it is kept in. The file's name is random, so that no title becomes a path."""

    path: Path
    pack: UserList
    # What the file held when it was last read or written; empty if there is no file.
    stored: bytes = b""


class UserLists:
    def __init__(self, disk: Disk) -> None:
        self._disk = disk
        self._folder = disk.folder / "lists"
        # Lists that the disk would not take. They last as long as the program, and are tried again.
        self._unsaved: dict[Path, StoredList] = {}

    def new(self, pack: UserList) -> StoredList:
        """Nothing is written until it is saved."""
        return StoredList(self._new_path(), pack)

    def all(self) -> list[StoredList]:
        """The latest to be changed comes first."""
        for shelved in list(self._unsaved.values()):
            self.save(shelved)
        paths = set(self._folder.glob("*.json")) - self._unsaved.keys()
        return [*reversed(self._unsaved.values()), *self._disk.read_each(paths, "One of your lists", _read)]

    def save(self, shelved: StoredList) -> None:
        """If another running copy has changed the file meanwhile, both versions are kept."""
        self._unsaved.pop(shelved.path, None)
        if _content(shelved.path) not in (b"", shelved.stored):
            shelved.path = self._new_path()
        content = msgspec.json.encode(shelved.pack)
        if self._disk.write(shelved.path, content):
            shelved.stored = content
        else:
            self._unsaved[shelved.path] = shelved

    def delete(self, shelved: StoredList) -> None:
        """Saving it again brings it back."""
        self._unsaved.pop(shelved.path, None)
        with self._disk.attempt():
            shelved.path.unlink(missing_ok=True)

    def _new_path(self) -> Path:
        return self._folder / f"{os.urandom(6).hex()}.json"


def with_entries(entries: tuple[Entry, ...], more: Iterable[Entry]) -> tuple[Entry, ...]:
    """The list with more at its end. A word that it has already is not repeated, but may gain a clue."""
    merged = list(entries)
    places = {entry.word.lower(): place for place, entry in enumerate(entries)}
    for entry in more:
        check_length(entry.word)
        place = places.get(entry.word.lower())
        if place is not None and not merged[place].clue:
            merged[place] = replace(merged[place], clue=entry.clue)
        elif place is None or entry.clue not in ("", merged[place].clue):
            places[entry.word.lower()] = len(merged)
            merged.append(entry)
        _check_count(len(merged))
    return tuple(merged)


def _check_count(words: int) -> None:
    if words > MAX_LIST_WORDS:
        raise InputError(f"a list in the Studio holds {MAX_LIST_WORDS:,} words at most")


def _read(path: Path, _: Stamp) -> StoredList:
    stored = path.read_bytes()
    pack = decode_versioned(stored, UserList)
    spec = pack.spec
    _check_count(len(spec.entries))
    for text in (spec.title, spec.message, *(text for e in spec.entries for text in (e.word, e.clue))):
        check_length(text)
    if pack.grid:
        check_grid(pack.grid)
    # Options that are at odds with each other may be saved, for the preview to explain; unknown ones may not.
    for alone in (Spec(directions=spec.directions, shape=spec.shape), Spec(mask=spec.mask)):
        check_options(replace(alone, language=spec.language))
    return StoredList(path, pack, stored)


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
