"""The bundled Hunt dictionary, read when first needed."""

from functools import cache

from game.engine.dictionary import Dictionary
from game.system.paths import ASSETS


@cache
def load_dictionary() -> Dictionary:
    return Dictionary(common=_read_tier("common"), rare=_read_tier("rare"))


def _read_tier(tier: str) -> tuple[str, ...]:
    return tuple((ASSETS / "words" / f"{tier}.txt").read_text(encoding="ascii").split())
