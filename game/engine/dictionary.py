"""The words that count in a Hunt."""

from msgspec import Struct


class Dictionary(Struct, frozen=True):
    """Two sorted tiers of board letters that share no word."""

    common: tuple[str, ...]  # everyday words, fair to ask for
    rare: tuple[str, ...]  # other real words: accepted, but never asked for
