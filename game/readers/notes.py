"""What reading a list gives: its words, and notes on anything that could be read two ways."""

from typing import NamedTuple

from msgspec import Struct

from game.engine.puzzle import Entry


class Note(NamedTuple):
    reading: str
    # The other way to read it, and the change to the text that would bring that about.
    doubt: str = ""
    remedy: str = ""
    # What has the same effect once the list is open in an editor, if anything does.
    edit: str = ""

    def __str__(self) -> str:
        return f"{self.reading}: if {self.doubt}, {self.remedy}" if self.doubt else self.reading


class WordList(Struct, frozen=True):
    title: str
    entries: tuple[Entry, ...]
    notes: tuple[Note, ...] = ()
