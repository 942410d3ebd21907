"""Letters for the cells that no word uses, chosen so that the words do not stand out."""

import unicodedata
from collections import Counter
from functools import cached_property

from game.engine.rng import Rng
from game.engine.words import fold

# Each alphabet, with its commoner letters repeated. They keep the filler varied when there are few words.
_ALPHABETS = {
    "LATIN": "ABCDEFGHIJKLMNOPQRSTUVWXYZ" + "AACDEEEHIILMNOOPRSTU",
    "GREEK": "ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ" + "ΑΑΑΕΕΗΙΙΚΛΜΝΟΟΠΡΣΤ",
    # Only the letters that Russian, Ukrainian and Bulgarian share: the words supply the rest.
    "CYRILLIC": "АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЮЯ" + "ААВДЕЕИИКЛМНООРСТ",
}
# An accented letter takes at least one cell in this many, however rare it is among the words.
_ACCENT_SHARE = 40
_NEIGHBOURS = 12


class Filler:
    def __init__(self, letters: str, rng: Rng) -> None:
        self._letters, self._rng = letters, rng
        if letters.isascii():
            self._pool = letters + _ALPHABETS["LATIN"]
            return
        distinct = sorted(set(letters))
        alphabets = "".join(dict.fromkeys(map(_alphabet_of, distinct)))
        accented = "".join([letter for letter in distinct if letter not in alphabets])
        pool = letters + alphabets
        self._pool = pool + accented * (len(pool) // max(_ACCENT_SHARE, 4 * len(accented)))

    def letters(self, count: int) -> list[str]:
        return self._rng.choices(self._pool, count)

    def replacement(self, old: str, failures: int) -> str:
        """Another letter for a cell. The more often the cell has failed, the less it is like the words'."""
        if failures < 2:
            return self._rng.choice(self._pool.replace(old, ""))
        rarest = [letter for letter in self._rarest_first if letter != old]
        return self._rng.choice(rarest[: max(6, 2 * len(rarest) // failures)])

    @cached_property
    def _rarest_first(self) -> list[str]:
        return sorted(dict.fromkeys(self._pool), key=Counter(self._letters).__getitem__)


def _alphabet_of(letter: str) -> str:
    script = _script_of(letter)
    if script in _ALPHABETS:
        return _ALPHABETS[script]
    # Unicode keeps the letters of a script together.
    middle = ord(letter) // _NEIGHBOURS * _NEIGHBOURS
    near = map(chr, range(middle - _NEIGHBOURS, middle + 2 * _NEIGHBOURS))
    kin = "".join(
        [char for char in near if char.isalpha() and fold(char) == char and _script_of(char) == script]
    )
    return kin if len(kin) > 1 else _ALPHABETS["LATIN"]


def _script_of(letter: str) -> str:
    return unicodedata.name(letter, "").partition(" ")[0]
