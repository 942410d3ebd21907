"""Finding many words in a text, forwards or backwards, in one pass that runs in the interpreter's C code.

Every four characters in a row are read as one integer, and a look-up picks out those with which some word
could begin. Unlike a regular expression, this needs no compiling.
"""

from array import array
from collections.abc import Iterable, Iterator
from functools import cache
from itertools import compress

from game.engine.rude import rude_words

_OPENING = 4
# Five bits tell apart the letters of one alphabet. Where two share a code, it costs only a closer look.
_CODES = 32
_LOW_BITS = bytes(byte % _CODES for byte in range(256))
_ANY_CODE = [bytes([code]) for code in range(_CODES)]


class Scanner:
    """For words of three letters or more."""

    def __init__(self, words: Iterable[str]) -> None:
        # For each opening, the spellings that begin so, each with its word.
        self._spellings: dict[int, list[tuple[str, str]]] = {}
        for word in words:
            for spelling in (word, word[::-1]):
                codes = _encode(spelling[:_OPENING])
                # Anything may follow a word of three letters.
                for opening in array("I", codes if len(codes) == _OPENING else codes + codes.join(_ANY_CODE)):
                    self._spellings.setdefault(opening, []).append((spelling, word))

    def find(self, text: str) -> Iterator[tuple[int, str]]:
        """Each place where a word or its reverse starts, and the word, in no particular order."""
        codes, spellings = _encode(text) + bytes(2 * _OPENING), self._spellings
        size = (len(text) // _OPENING + 1) * _OPENING
        for shift in range(_OPENING):
            openings = array("I", codes[shift : shift + size])
            for at in compress(range(shift, size, _OPENING), map(spellings.__contains__, openings)):
                for spelling, word in spellings[openings[at // _OPENING]]:
                    if text.startswith(spelling, at):
                        yield at, word


@cache
def rude_scanner(language: str) -> Scanner:
    return Scanner(rude_words(language))


def _encode(text: str) -> bytes:
    return text.encode("utf-32-le")[::4].translate(_LOW_BITS)
