"""The rules of the game, free of pygame, clocks and files."""

from typing import TYPE_CHECKING

from game.engine.generation import generate
from game.engine.search import find_all, find_word, word_search

if TYPE_CHECKING:
    from game.engine.cascade.well import Well

__all__ = ["Well", "find_all", "find_word", "generate", "word_search"]


def __getattr__(name: str) -> object:
    """Imports `Well` on first use, so that programs which only solve or generate do not wait for it."""
    if name != "Well":
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    from game.engine.cascade.well import Well

    return Well
