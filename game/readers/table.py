"""A list's rows and columns with the role of each, which the rules fill in and the user may overrule."""

from typing import Literal

from msgspec import Struct

from game.readers.notes import Note, Reading, Separator
from game.readers.rows import Row, RowRole

type ColumnRole = Literal["words", "clues", "secret"]


class Table(Struct):
    reading: Reading
    rows: list[Row]
    separator: Separator
    is_flash_cards: bool
    # A column without a role is left out. With no roles at all, every cell holds words.
    columns: dict[ColumnRole, int] = {}
    notes: list[Note] = []
    # Unlike a note, this stops the list from being read.
    doubt: Note | None = None

    @property
    def body(self) -> list[Row]:
        return [row for row in self.rows if row.role == "words"]

    def first(self, role: RowRole) -> Row | None:
        return next((row for row in self.rows if row.role == role), None)

    def note(self, text: str, options: str = "") -> None:
        self.notes.append(Note(text, options))
