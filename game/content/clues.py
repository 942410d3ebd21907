"""What goes with a board's words: their pack and world, and each one's picture, riddle and translation."""

from functools import cache, lru_cache

from game.content.catalog import find_pack
from game.content.packs import Pack, world_pack_name
from game.content.pictures import Picture, picture_for
from game.content.world_words import world_words, worlds_with_words
from game.content.worlds import HOME_WORLD, world_ids
from game.engine.limits import InputError
from game.engine.puzzle import Spec
from game.engine.words import fold
from game.text.translation import current_language


def pack_of(spec: Spec) -> Pack | None:
    return _pack_named(spec.pack, spec.language or "en") if spec.pack else None


def world_of(spec: Spec) -> str:
    """The world that the board chose, or else its pack's."""
    if spec.world and spec.world in world_ids():
        return spec.world
    pack = pack_of(spec)
    return pack.world if pack else HOME_WORLD


def picture_of(word: str, spec: Spec) -> Picture | None:
    pack = pack_of(spec)
    return picture_for(word, pack.name if pack else "", words_language(spec))


def riddle_of(word: str, spec: Spec) -> str:
    """A world's riddle for the word, or an empty string.

    Outside its own world a riddle is used only if the pictures agree, since "crane" may be another crane.
    """
    riddles, letters, picture = _riddles(words_language(spec)), fold(word), picture_of(word, spec)
    return riddles.get((spec.pack, letters)) or riddles.get((picture.id if picture else "", letters), "")


def translation_of(word: str, spec: Spec) -> str:
    """The word in the interface's language that has the same picture in the album, or an empty string."""
    picture = picture_of(word, spec)
    if picture is None or words_language(spec) == current_language():
        return ""
    return _album_words(current_language()).get(picture.id, "")


def words_language(spec: Spec) -> str:
    """The pack's language, or else the spec's, or else the interface's."""
    pack = pack_of(spec)
    return pack.language if pack else spec.language or current_language()


@lru_cache(maxsize=64)
def _pack_named(name: str, language: str) -> Pack | None:
    """None if there is no such pack, since a puzzle file may name one that this copy lacks."""
    try:
        return find_pack(name, language)
    except InputError:
        return None


@cache
def _album_words(language: str) -> dict[str, str]:
    pages = (world_words(world, language).album for world in worlds_with_words(language))
    return {entry.picture.id: entry.word for page in pages for entry in page}


@cache
def _riddles(language: str) -> dict[tuple[str, str], str]:
    """Every riddle, by its world's pack and its letters, and also by its picture and its letters."""
    riddles: dict[tuple[str, str], str] = {}
    for world in worlds_with_words(language):
        words = world_words(world, language)
        riddles |= {(world_pack_name(world), fold(word)): riddle for word, riddle in words.riddles.items()}
        riddles |= {(each.picture.id, fold(each.word)): words.riddles[each.word] for each in words.album}
    return riddles
