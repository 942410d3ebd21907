"""Finding rude words in a text, forwards or backwards, in one pass that runs inside the interpreter's C code.

Every four characters in a row are read as one integer, and a set intersection picks out those with which a
rude word could begin. That is over twice as fast as a regular expression, and needs no compiling.
"""

from array import array
from collections.abc import Iterator
from functools import cache

from game.engine.rude import rude_words

_OPENING = 4
# Five bits tell apart the letters of one alphabet. Where two share a code, it costs only a closer look.
_CODES = 32
_LOW_BITS = bytes(byte % _CODES for byte in range(256))


def rude_spans(text: str, language: str) -> Iterator[tuple[int, int]]:
    """The start and end of each rude word in a text, overlapping ones too, in no particular order."""
    numbers, openings = _openings(language)
    codes = _encode(text) + bytes(_OPENING)
    size = len(codes) // _OPENING * _OPENING
    padded = codes + bytes(_OPENING)
    fours = array("I", b"".join([padded[shift : shift + size] for shift in range(_OPENING)]))
    for number in numbers.intersection(fours):
        opening, words = openings[number]
        at = -1
        while (at := codes.find(opening, at + 1)) >= 0:
            if text.startswith(words, at):
                yield from [(at, at + len(word)) for word in words if text.startswith(word, at)]


def _encode(text: str) -> bytes:
    return text.encode("utf-32-le")[::4].translate(_LOW_BITS)


@cache
def _openings(language: str) -> tuple[frozenset[int], dict[int, tuple[bytes, tuple[str, ...]]]]:
    by_opening: dict[bytes, list[str]] = {}
    for word in rude_words(language):
        for spelling in (word, word[::-1]):
            codes = _encode(spelling[:_OPENING])
            # Anything may follow a three-letter word.
            whole = [codes] if len(codes) == _OPENING else [codes + bytes([code]) for code in range(_CODES)]
            for opening in whole:
                by_opening.setdefault(opening, []).append(spelling)
    openings = {array("I", opening)[0]: (opening, tuple(words)) for opening, words in by_opening.items()}
    return frozenset(openings), openings
