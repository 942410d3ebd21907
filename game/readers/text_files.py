"""Reading the files that users bring, as bytes and as text."""

import re
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from game.engine.limits import MAX_FILE_BYTES, InputError, quoted
from game.readers.notes import Note

T = TypeVar("T")

STANDARD_INPUT = "-"

# A code page is inferred from the words. Below this share of the best score, a rival is seldom right.
_TOO_CLOSE = 0.65
# Excel for Mac saves in Mac Roman. It is the rarer, so it casts doubt on another only in a near tie.
_MAC_TOO_CLOSE = 0.9
_OTHER_MAC_PAGES = ("mac-cyrillic", "mac-greek", "mac-iceland", "mac-latin2", "mac-turkish")
_WORD = re.compile(r'[^\s,;|"]+', re.ASCII)
_KINDS_OF_FILE = {
    "wordprocessing": "a Word document",
    "spreadsheet": "a spreadsheet",
    "opendocument": "an office document",
    "zip": "a Word, Excel or other zipped file",
    "pdf": "a PDF",
    "image/": "a picture",
}


def read_parsed[T](path: str | Path, parse: Callable[[str], T], notes: list[Note] | None = None) -> T:
    """What parse makes of a file's text. Every refusal names the file."""
    data = read_bytes(path)
    try:
        return parse(decode(data, notes))
    except InputError as error:
        raise InputError(f"{_name(path)}: {error}") from None


def read_bytes(path: str | Path) -> bytes:
    """The contents of a file, or of standard input for "-". Reading stops at the size limit."""
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
        else:
            with Path(path).open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read {_name(path)}: {error.strerror}") from None
    check_size(len(data), _name(path))
    return data


def check_size(size: int, what: str) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError(f"{what} is larger than the limit of {MAX_FILE_BYTES // 1_000_000} MB")


def decode(data: bytes, notes: list[Note] | None = None) -> str:
    """Bytes as text, whatever their encoding. Raises InputError if they are not text, or are ambiguous."""
    import chardet

    found, *others = chardet.detect_all(
        data,
        ignore_threshold=True,
        encoding_era=chardet.EncodingEra.MODERN_WEB | chardet.EncodingEra.LEGACY_MAC,
        exclude_encodings=_OTHER_MAC_PAGES,
        max_bytes=MAX_FILE_BYTES,
        prefer_superset=True,
    )
    if not found["encoding"]:
        kinds = (kind for mark, kind in _KINDS_OF_FILE.items() if mark in (found["mime_type"] or ""))
        kind = next(kinds, "a binary file, such as an older Word or Excel one")
        raise InputError(f"this is not text but {kind}: save it as plain text or CSV")
    try:
        text = data.decode(found["encoding"])
    except UnicodeError:
        raise InputError(f"this is damaged {found['encoding']} text: save it again as UTF-8") from None
    for other in others:
        share = _MAC_TOO_CLOSE if other["encoding"] == "MacRoman" else _TOO_CLOSE
        if other["encoding"] and other["confidence"] > share * found["confidence"]:
            _require_alike(text, data.decode(other["encoding"], errors="replace"))
    if notes is not None and not found["encoding"].lower().startswith("utf") and not text.isascii():
        word = next(word for word in _WORD.finditer(text) if not word[0].isascii())[0]
        reading = f"took the file to be in {found['encoding']}, which gives {quoted(word)}"
        notes.append(Note(reading, "that is misspelt", "save the file as UTF-8"))
    return text


def _require_alike(reading: str, rival: str) -> None:
    for one, other in zip(_WORD.findall(reading), _WORD.findall(rival), strict=False):
        if one != other:
            raise InputError(
                f"its code page is unclear, so a word could be {quoted(one)} or {quoted(other)}:"
                " save the file as UTF-8 (in Excel, CSV UTF-8)"
            )


def _name(path: str | Path) -> str:
    return "standard input" if path == STANDARD_INPUT else str(path)
