"""Turns a user's file into text."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from game.engine.limits import MAX_FILE_BYTES, InputError
from game.readers.notes import Sheets
from game.text.languages import preferred_languages
from game.text.translation import _

STANDARD_INPUT = "-"

_OFFICE_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_PAGES = {"tr": "cp1254"} | dict.fromkeys(("pl", "cs", "sk", "hu", "hr", "sl", "ro"), "cp1250")
_MIXED_ALPHABETS = re.compile("[a-z][α-я]+[a-z]")


def read_sheets(path: str | Path, language: str | None = None) -> Sheets:
    data = _read_bytes(path)
    if data.startswith(_OFFICE_SIGNATURES):
        from game.readers.office import read_office

        return read_office(data)
    return {"": decode(data, language)}


def read_parsed[T](path: str | Path, parse: Callable[[str], T]) -> T:
    """Parses the text of a file's first sheet."""
    with naming(path):
        return parse(next(iter(read_sheets(path).values())))


@contextmanager
def naming(path: str | Path) -> Iterator[None]:
    """Puts the file's name before the message of any InputError."""
    try:
        yield
    except InputError as error:
        name = _("standard input") if path == STANDARD_INPUT else path
        raise InputError("{file}: {reason}", file=name, reason=error) from None


def decode(data: bytes, language: str | None = None) -> str:
    """Decodes text that is in Unicode or in a code page likely for `language`, by default the system's."""
    import chardet

    likely = [*_ENCODINGS, _PAGES.get(language or next(iter(preferred_languages()), "en"), "cp1252")]
    likely += ["cp1251", "cp1253"] if language in (None, "", "en", "ru", "el") else []
    # Excel for Mac ends its lines with a carriage return alone.
    likely += ["mac-roman"] if b"\r" in data and b"\n" not in data else []
    found = chardet.detect(data, include_encodings=likely, no_match_encoding=None, max_bytes=MAX_FILE_BYTES)
    if not found["encoding"]:
        raise InputError("this is not text, a spreadsheet or a Word file: copy its words and paste them")
    try:
        text = data.decode(found["encoding"])
    except UnicodeError:
        raise InputError("its text is damaged: save it again as UTF-8") from None
    if "utf" not in found["encoding"].lower() and _MIXED_ALPHABETS.search(text):
        raise InputError("its accents are unclear: name its language, or save it again as UTF-8")
    return text


def check_size(size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise InputError("it is larger than the limit of {limit} MB", limit=MAX_FILE_BYTES // 1_000_000)


def _read_bytes(path: str | Path) -> bytes:
    try:
        if path == STANDARD_INPUT:
            data = sys.stdin.buffer.read(MAX_FILE_BYTES + 1) if sys.stdin else b""
        else:
            with Path(path).open("rb") as file:
                data = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise InputError("cannot read it: {reason}", reason=error.strerror) from None
    check_size(len(data))
    return data
