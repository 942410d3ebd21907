"""Opening whatever a user hands over, by paste, drop or command line: a code, a puzzle file or a list."""

import re
from pathlib import Path

from msgspec.structs import replace

from game.engine.puzzle import Puzzle
from game.storage.puzzle_file import decode_puzzle, from_code, looks_like_code
from game.storage.text_files import read_parsed
from game.storage.word_lists import WordList, parse_word_list

_PUZZLE_FILE = re.compile(r'\s*\{\s*(?:"|$)')
# A code within a message runs to the end of its paragraph.
_CODE_IN_MESSAGE = re.compile(r"\bWSS[0-9]{1,6}-[\w-]*+(?:[ \r]*+\n[> ]*+[\w-]++(?=[ .\r]*+(?:\n|$)))*+")


def open_file(path: str | Path) -> Puzzle | WordList:
    return read_parsed(path, open_text)


def open_text(text: str) -> Puzzle | WordList:
    return puzzle_in(text) or parse_word_list(text)


def puzzle_in(text: str) -> Puzzle | None:
    """The puzzle, if text is a puzzle file or holds a share code. A damaged one raises InputError."""
    text = text.removeprefix("\ufeff")
    if _PUZZLE_FILE.match(text):
        # A file may have been edited, so a save of it must not be held to what its seed would give.
        return replace(decode_puzzle(text.encode(errors="replace")), generator=0)
    if looks_like_code(text):
        return from_code(text)
    code = _CODE_IN_MESSAGE.search(text)
    return from_code(code[0]) if code else None
