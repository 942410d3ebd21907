"""The player's own lists, each with its options, in a file of its own."""

from collections.abc import Iterable
from copy import replace
from pathlib import Path

from msgspec import Struct

from game.engine.checking import check_grid
from game.engine.generation.request import check_options
from game.engine.limits import InputError, check_length
from game.engine.puzzle import Entry, Spec
from game.engine.twists import NO_TWISTS, Twists
from game.export.printing import Printing
from game.export.venue_choices import VenueChoices
from game.storage.disk import Disk, new_json_path
from game.system.versioned import decode_versioned, encode_versioned
from game.text.translation import _
from game.text.wording import number_text

# A list is saved and its board made again after every change, which this keeps quick.
MAX_LIST_WORDS = 10_000


class UserList(Struct, frozen=True, kw_only=True):
    spec: Spec
    # Someone else's grid, in which the words are looked for. Without one, a board is made for them.
    grid: tuple[str, ...] = ()
    printing: Printing = Printing()
    venue: VenueChoices = VenueChoices()
    twists: Twists = NO_TWISTS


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

    def new(self, pack: UserList) -> StoredList:
        """Nothing is written until it is saved."""
        return StoredList(new_json_path(self._folder), pack)

    def all(self) -> list[StoredList]:
        """The latest to be changed comes first."""
        return self._disk.read_each(self._folder, _("One of your lists"), _read)

    def save(self, stored: StoredList) -> None:
        """If another running copy has changed the file meanwhile, both versions are kept."""
        if not self._is_unchanged(stored):
            stored.path = new_json_path(self._folder)
        stored.stored = encode_versioned(stored.pack)
        self._disk.write(stored.path, stored.stored)

    def delete(self, stored: StoredList) -> None:
        """Saving it again brings it back. A file that another copy has changed meanwhile is kept."""
        if self._is_unchanged(stored):
            self._disk.remove(stored.path)

    def _is_unchanged(self, stored: StoredList) -> bool:
        try:
            return self._disk.read(stored.path) in (None, stored.stored)
        except OSError:
            return False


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
        raise InputError(
            "a list in the Studio holds {limit} words at most", limit=number_text(MAX_LIST_WORDS)
        )


def _read(path: Path, stored: bytes) -> StoredList:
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
