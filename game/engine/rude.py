"""The words that a board must not spell by accident."""

import re
from collections.abc import Iterable
from functools import cache

from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.engine.rude_lists import RUDE_INITIALS, RUDE_LISTS
from game.engine.words import fold

LANGUAGES: tuple[str, ...] = tuple(RUDE_LISTS)
_SCRIPTS = {"el": re.compile("[Α-ω]"), "ru": re.compile("[А-я]")}


@cache
def rude_words(language: str) -> frozenset[str]:
    """The English list and the language's own, as board letters, both with and without accents."""
    if language not in RUDE_LISTS:
        raise InputError(f"unknown language {language!r}: choose from {', '.join(LANGUAGES)}")
    words = (word for code in {"en", language} for word in RUDE_LISTS[code].split())
    return frozenset(fold(word, plain) for word in words for plain in (False, True))


def language_of(entries: Iterable[Entry], otherwise: str = "en") -> str:
    """The language that the script implies. English rude words cannot screen a Greek board."""
    words = "".join([entry.word for entry in entries])
    return next((language for language, letters in _SCRIPTS.items() if letters.search(words)), otherwise)


def are_rude_initials(initials: str) -> bool:
    """In any of the languages, since anyone may read a table of scores."""
    return initials in RUDE_INITIALS.split() or any(initials in rude_words(code) for code in LANGUAGES)
