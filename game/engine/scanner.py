"""Finding many words in a text, forwards or backwards, in one pass that runs in the interpreter's C code.

Every four characters in a row are read as one integer, and a set intersection picks out those with which some
word could begin. Unlike a regular expression, this needs no compiling.
"""

from array import array
from collections.abc import Iterable, Iterator
from sys import byteorder

_OPENING = 4
# A hit is looked for only in its own chunk, which keeps the time linear however many hits there are.
_CHUNK = 1200
# Five bits tell apart the letters of one alphabet. Where two share a code, it costs only a closer look.
_CODES = 32
_LOW_BITS = bytes(byte % _CODES for byte in range(256))
_ANY_CODE = [bytes([code]) for code in range(_CODES)]


class Scanner:
    """For words of three letters or more."""

    def __init__(self) -> None:
        self._words: set[str] = set()
        self._openings: set[int] = set()
        # For each opening, the spellings that begin so, each with its word.
        self._spellings: dict[int, list[tuple[str, str]]] = {}

    def learn(self, words: Iterable[str]) -> None:
        for word in set(words) - self._words:
            self._words.add(word)
            for spelling in (word, word[::-1]):
                codes = _encode(spelling[:_OPENING])
                # Anything may follow a word of three letters.
                for opening in array("I", codes if len(codes) == _OPENING else codes + codes.join(_ANY_CODE)):
                    self._openings.add(opening)
                    self._spellings.setdefault(opening, []).append((spelling, word))

    def find(self, text: str) -> Iterator[tuple[int, str]]:
        """Each place where a word or its reverse starts, and the word, in no particular order."""
        codes = _encode(text) + bytes(2 * _OPENING)
        for start in range(0, len(text), _CHUNK):
            size = min(_CHUNK, (len(text) - start) // _OPENING * _OPENING + _OPENING)
            shifts = [codes[at : at + size] for at in range(start, start + _OPENING)]
            for opening in self._openings.intersection(array("I", b"".join(shifts))):
                wanted, at = opening.to_bytes(_OPENING, byteorder), start - 1
                while (at := codes.find(wanted, at + 1, start + size + _OPENING - 1)) >= 0:
                    for spelling, word in self._spellings[opening]:
                        if text.startswith(spelling, at):
                            yield at, word


def _encode(text: str) -> bytes:
    return text.encode("utf-32-le")[::4].translate(_LOW_BITS)
