"""The part of a start that only Cascade has."""

from typing import Annotated

from msgspec import Meta, Struct

from game.engine.cascade.stack import Stack, Word

WAVES_PER_WORLD = 3

_Goal = Annotated[int, Meta(ge=1, le=1000)]


class Options(Struct, frozen=True, omit_defaults=True):
    # Whether waves come by the clock. If not, they come only after finds.
    timed: bool = True
    # The game is won after this many words, or by emptying the well after this many waves.
    goal_words: _Goal | None = None
    goal_waves: _Goal | None = None
    # The time between waves, as a percentage of the usual.
    patience: Annotated[int, Meta(ge=10, le=1000)] = 100


class Pool(Struct, frozen=True):
    world: str
    words: tuple[Word, ...]


class Setup(Struct, frozen=True):
    """A game's first stack, words and options. With the words stored, a save outlives changed worlds."""

    first: Stack
    pools: Annotated[tuple[Pool, ...], Meta(min_length=1)]
    options: Options = Options()

    def pool_for(self, wave: int) -> Pool:
        """Waves count from 1, which is the first stack."""
        return self.pools[(wave - 1) // WAVES_PER_WORLD % len(self.pools)]
