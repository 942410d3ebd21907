"""The bundled themed packs: one text file each, with a header of three lines and then one word a line."""

import re
from functools import cache
from itertools import chain
from pathlib import Path

from msgspec import Struct

from game.content.data_files import WORDS, mistake_in
from game.content.world_words import world_words, worlds_with_words
from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.engine.words import fold

_HEADER = re.compile(r"# (?P<title>.+)\n# world: (?P<world>\S+)\n# cover: (?P<cover>\S+)\n")


class Pack(Struct, frozen=True):
    name: str  # the file's stem
    title: str
    entries: tuple[Entry, ...]
    world: str  # the id of the world that it is played in
    cover: str  # a picture's id
    language: str


_added: dict[str, Pack] = {}


def add_pack(pack: Pack) -> None:
    """Makes `load_pack` give a pack that is not shipped, such as a venue's. `pack_names` leaves it out."""
    _added[pack.name] = pack
    load_pack.cache_clear()


@cache
def pack_names(language: str = "en") -> tuple[str, ...]:
    """The themed packs, without the packs of worlds' words."""
    return tuple(sorted(path.stem for path in (WORDS / language / "packs").glob("*.txt")))


@cache
def daily_rotation(language: str = "en") -> tuple[str, ...]:
    """The packs that the daily puzzle takes in turn. Empty if the language has no daily puzzle."""
    path = WORDS / language / "daily.txt"
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return tuple(line for line in lines if not line.startswith("#"))


def world_pack_name(world: str) -> str:
    """The name by which `load_pack` gives a world's words."""
    return f"world-{world}"


@cache
def load_pack(name: str, language: str = "en") -> Pack:
    """The pack with this stem or title, in any case. A world's words are a pack too, such as world-reef."""
    if name in _added:
        return _added[name]
    if name in pack_names(language):
        return read_pack(WORDS / language / "packs" / f"{name}.txt", language)
    worlds = {world_pack_name(world): world for world in worlds_with_words(language)}
    if name in worlds:
        words = world_words(worlds[name], language)
        return Pack(name, words.name, words.entries, words.world, words.cover, language)
    for stem in chain(pack_names(language), worlds):
        pack = load_pack(stem, language)
        if fold(name) in (fold(pack.name), fold(pack.title)):
            return pack
    raise _no_such_pack(name, pack_names(language))


def read_pack(path: Path, language: str) -> Pack:
    text = path.read_text(encoding="utf-8")
    header = _HEADER.match(text)
    if not header:
        raise mistake_in(path, "it must begin with the lines '# Title', '# world: ID' and '# cover: ID'")
    entries = tuple(Entry(word) for word in text[header.end() :].splitlines())
    return Pack(path.stem, header["title"], entries, header["world"], header["cover"], language)


def _no_such_pack(name: str, names: tuple[str, ...]) -> InputError:
    from difflib import get_close_matches

    typed = name.lower()
    close = [stem for stem in names if typed in stem.split("-")] or get_close_matches(typed, names)
    if not close:
        return InputError("there is no pack called {name!r}; the packs command lists them all", name=name)
    return InputError(
        "there is no pack called {name!r} (did you mean {close}?); the packs command lists them all",
        name=name,
        close=", ".join(close),
    )
