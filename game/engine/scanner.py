"""Finds many words in a text, forwards or backwards, with the loops over the text all running in C.

The text is first recoded so that each character stands for the three letters that start there. A word can
then begin only at one particular character, which `str.find` or a regular expression's set finds quickly.
"""

import re
from collections.abc import Iterable

# Five bits tell apart the letters of one alphabet. Where two share a code, it costs only a closer look.
_LOW_BITS = bytes(byte % 32 for byte in range(256))
# Multiplying by this adds to each 16-bit code the two before it, shifted by 5 and 10 bits.
_JOIN_THREE = 1 | 1 << 16 + 5 | 1 << 32 + 10


def trigrams(text: str) -> str:
    """For each character of a text, one that stands for it and the next two."""
    codes = bytearray(2 * len(text) + 4)
    low_bytes = text.encode() if text.isascii() else text.encode("utf-32-le")[::4]
    codes[:-4:2] = low_bytes.translate(_LOW_BITS)
    return (
        (int.from_bytes(codes, "little") * _JOIN_THREE).to_bytes(len(codes), "little")[4:].decode("utf-16-le")
    )


class Scanner:
    """For a long list that is used often: it takes milliseconds to set up. Words have 3 letters or more."""

    def __init__(self, words: Iterable[str]) -> None:
        # For each first trigram, the spellings that begin so, each with its word.
        self._spellings: dict[str, list[tuple[str, str]]] = {}
        seconds, wholes = set(), set()
        for word in words:
            for spelling in {word, word[::-1]}:
                coded = trigrams(spelling)
                self._spellings.setdefault(coded[0], []).append((spelling, word))
                if len(word) == 3:
                    wholes.add(coded[0])
                else:
                    seconds.add(coded[1])
        self._likely = re.compile(
            f"{_any_of(self._spellings)}(?:(?={_any_of(seconds)})|(?<={_any_of(wholes)}))"
        )

    def find(self, text: str, coded: str = "") -> list[tuple[int, str]]:
        """Each place where a word or its reverse starts, with the word. `coded` is the text's trigrams."""
        return [
            (at, word)
            for match in self._likely.finditer(coded or trigrams(text))
            for at in [match.start()]
            for spelling, word in self._spellings[match[0]]
            if text.startswith(spelling, at)
        ]


class ShortList:
    """As Scanner, for a list that is used a few times. It looks for each word in turn."""

    def __init__(self, words: list[str]) -> None:
        self._words = words * 2
        self._spellings = words + [word[::-1] for word in words]
        # The middle of a word is seldom a common beginning or ending, such as ING.
        self._middles = trigrams(
            "".join([spelling[len(spelling) // 2 - 1 :][:3] for spelling in self._spellings])
        )[::3]

    def find(self, text: str, coded: str) -> list[tuple[int, str]]:
        found, find = [], coded.find
        for word, spelling, middle in zip(self._words, self._spellings, self._middles, strict=True):
            at = find(middle)
            while at >= 0:
                if text.startswith(spelling, start := at + 1 - len(word) // 2) and start >= 0:
                    found.append((start, word))
                at = find(middle, at + 1)
        return found


def _any_of(characters: Iterable[str]) -> str:
    # No trigram is U+FFFF, which keeps the set from being empty.
    return f"[{re.escape(''.join(characters))}\uffff]"
