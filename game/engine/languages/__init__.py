"""Each language's letters and rude words, read on first use from the file CODE.toml in this package."""

from functools import cache
from pathlib import Path

import msgspec
from msgspec import Struct

from game.engine.limits import InputError


class Language(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A change to the filler, casing or rude words changes boards, so it needs a new GENERATOR_VERSION."""

    name: str  # in the language itself
    script: str  # as Unicode's names of letters begin: Latin, Cyrillic, Greek
    alphabet: str  # its own capitals in order, which plain letters keep
    filler: str  # capitals for unused cells, with the commoner ones repeated
    keyboard: tuple[str, ...]  # rows of up to ten small letters, accented ones included
    capitals: dict[str, str] = {}  # from small letter to capital, where Unicode's default is wrong
    plain: dict[str, str] = {}  # from capital to plain letters, where dropping the accent is wrong
    # Words separated by white space. No bundled word holds a rude one, but SPOON may hold a childish one.
    rude: str
    childish: str = ""
    rude_initials: str = ""


_FOLDER = Path(__file__).parent
_UNNAMED = Language(name="", script="", alphabet="", filler="", keyboard=(), rude="")
_CODES = {file.name.removesuffix(".toml") for file in _FOLDER.iterdir() if file.name.endswith(".toml")}

LANGUAGES: tuple[str, ...] = ("en", *sorted(_CODES - {"en"}))


@cache
def language(code: str) -> Language:
    """The rules of a language. "" and codes that have no file get Unicode's defaults."""
    if code not in LANGUAGES:
        return _UNNAMED
    return msgspec.toml.decode((_FOLDER / f"{code}.toml").read_bytes(), type=Language)


def check_language(code: str) -> None:
    """Raises InputError unless the code is a shipped language's, or "" for none."""
    if code and code not in LANGUAGES:
        raise InputError(
            "unknown language {code!r}: choose from {choices}", code=code, choices=", ".join(LANGUAGES)
        )
