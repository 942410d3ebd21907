"""What reading a list gives, the doubts that it can raise, and the user's choices that settle them."""

from collections.abc import Sequence
from copy import replace
from typing import Literal, NamedTuple

from msgspec import Struct

from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.text.translation import _

# The text of each sheet, by its name. Anything but a workbook has one sheet.
type Sheets = dict[str, str]

Separator = Literal["none", "tab", "comma", "semicolon", "bar", "slash", "dash", "hyphen", "space"]


class Reading(Struct, frozen=True):
    """The user's choices. None leaves one to the rules. Sheets and columns count from 1."""

    language: str | None = None
    sheet: int | None = None
    separator: Separator | None = None
    title_row: bool | None = None
    heading: bool | None = None
    word_column: int | None = None  # 0 is every column
    clue_column: int | None = None  # 0 is no column


BY_THE_RULES = Reading()


class Note(NamedTuple):
    """A guess that may be wrong, and the command-line options that settle it."""

    text: str
    options: str = ""

    def __str__(self) -> str:
        return _("{text} (settle it with {options})").format(**self._asdict()) if self.options else self.text


class Unclear(InputError):
    """A list that cannot be read until the user chooses how."""


class WordList(Struct, frozen=True):
    title: str
    entries: tuple[Entry, ...]
    notes: tuple[Note, ...] = ()


class PuzzleSource(NamedTuple):
    """What a puzzle is made from."""

    words: WordList
    grid: tuple[str, ...] = ()

    def noting(self, notes: Sequence[Note]) -> PuzzleSource:
        return self._replace(words=replace(self.words, notes=(*notes, *self.words.notes)))
