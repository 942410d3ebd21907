"""The bundled themed packs: one text file each, a `# Title` line and then one word a line."""

from functools import cache

from msgspec import Struct

from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.engine.words import fold
from game.system.paths import ASSETS

_FOLDER = ASSETS / "words" / "packs"


class Pack(Struct, frozen=True):
    name: str  # the file's stem
    title: str
    entries: tuple[Entry, ...]


@cache
def pack_names() -> tuple[str, ...]:
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.txt")))


@cache
def load_pack(name: str) -> Pack:
    """The pack with this stem or title, in any case."""
    if name in pack_names():
        heading, *words = (_FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
        return Pack(name, heading.removeprefix("# "), tuple(Entry(word) for word in words))
    for pack in map(load_pack, pack_names()):
        if fold(name) in (fold(pack.name), fold(pack.title)):
            return pack
    raise InputError(_no_such_pack(name))


def _no_such_pack(name: str) -> str:
    from difflib import get_close_matches

    typed = name.lower()
    close = [stem for stem in pack_names() if typed in stem.split("-")]
    close = close or get_close_matches(typed, pack_names())
    suggestion = f" (did you mean {' or '.join(close)}?)" if close else ""
    return f"there is no pack called {name!r}{suggestion}; the packs command lists them all"
