"""Which unlisted words count as bonus words."""

from bisect import bisect_left
from functools import cache

from game.content.dictionary import load_dictionary
from game.content.packs import load_pack, pack_names, world_pack_name
from game.content.world_words import worlds_with_words
from game.engine.puzzle import Spec
from game.engine.words import fold


def is_real_word(spec: Spec, letters: str) -> bool:
    """Only English has a dictionary. Another language has the words of its own packs and worlds."""
    if spec.language not in ("", "en"):
        return letters in _pack_words(spec.language, spec.plain)
    dictionary = load_dictionary()
    return _holds(dictionary.common, letters) or _holds(dictionary.rare, letters)


def _holds(sorted_words: tuple[str, ...], letters: str) -> bool:
    place = bisect_left(sorted_words, letters)
    return sorted_words[place : place + 1] == (letters,)


@cache
def _pack_words(language: str, plain: bool) -> frozenset[str]:
    names = *pack_names(language), *map(world_pack_name, worlds_with_words(language))
    return frozenset(fold(entry.word, plain) for name in names for entry in load_pack(name, language).entries)
