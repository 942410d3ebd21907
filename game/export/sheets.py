"""A puzzle as it is printed, and what its list gives for each word."""

from functools import cache
from typing import NamedTuple

from game.content.packs import Pack, world_pack_name
from game.content.pictures import picture_for
from game.content.world_words import world_words, worlds_with_words
from game.engine.puzzle import Puzzle
from game.engine.words import fold
from game.text.translation import current_language


class Sheet(NamedTuple):
    puzzle: Puzzle
    # Where its words came from. The pack names its world, and settles which picture suits a word.
    pack: Pack | None = None
    # From 1 to 3 in a set of three levels, and otherwise 0.
    stars: int = 0


def picture_of(word: str, pack: Pack | None, language: str) -> str:
    """The id of the outline picture that shows the word, or an empty string."""
    picture = picture_for(word, pack.name if pack else "", _words_language(pack, language))
    return picture.id if picture and not picture.file else ""


def riddle_of(word: str, pack: Pack | None, language: str) -> str:
    """A world's riddle for the word, or an empty string.

    Outside its own world a riddle is used only if the pictures agree, since "crane" may be another crane.
    """
    riddles, letters = _riddles(_words_language(pack, language)), fold(word)
    own = riddles.get((pack.name, letters)) if pack else None
    return own or riddles.get((picture_of(word, pack, language), letters), "")


def _words_language(pack: Pack | None, language: str) -> str:
    """A list that names no language is taken to be in the interface's."""
    return pack.language if pack else language or current_language()


@cache
def _riddles(language: str) -> dict[tuple[str, str], str]:
    """Every riddle, by its world's pack and its letters, and also by its picture and its letters."""
    riddles = {}
    for world in worlds_with_words(language):
        words = world_words(world, language)
        riddles |= {(world_pack_name(world), fold(word)): riddle for word, riddle in words.riddles.items()}
        riddles |= {(each.picture.id, fold(each.word)): words.riddles[each.word] for each in words.album}
    return riddles
