"""A puzzle as it is printed, and what its list gives for each word."""

from functools import cache
from typing import NamedTuple

from game.content.packs import Pack, world_pack_name
from game.content.pictures import picture_for
from game.content.world_words import world_words, worlds_with_words
from game.engine.puzzle import Puzzle
from game.engine.words import fold


class Sheet(NamedTuple):
    puzzle: Puzzle
    # Where its words came from. The pack names its world, and settles which picture suits a word.
    pack: Pack | None = None
    # From 1 to 3 in a set of three levels, and otherwise 0.
    stars: int = 0


def picture_of(word: str, pack: Pack | None, language: str) -> str:
    """The id of the picture that shows the word, or an empty string."""
    picture = picture_for(word, pack.name, pack.language) if pack else picture_for(word, "", language)
    return picture.id if picture else ""


def riddle_of(word: str, pack: Pack | None, language: str) -> str:
    """A world's riddle for the word, or an empty string.

    Outside its own world a riddle is used only if the pictures agree, since "crane" may be another crane.
    """
    riddles, letters = _riddles(pack.language if pack else language), fold(word)
    own = riddles.get((pack.name, letters)) if pack else None
    return own or riddles.get((picture_of(word, pack, language), letters), "")


@cache
def _riddles(language: str) -> dict[tuple[str, str], str]:
    """Every riddle, by its world's pack and its letters, and also by its picture and its letters."""
    riddles = {}
    for world in worlds_with_words(language):
        words = world_words(world, language)
        riddles |= {(world_pack_name(world), fold(word)): riddle for word, riddle in words.riddles.items()}
        riddles |= {(each.picture.id, fold(each.word)): words.riddles[each.word] for each in words.album}
    return riddles
