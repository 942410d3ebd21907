"""Starts a game of Cascade with the worlds' words."""

from collections.abc import Sequence
from functools import cache

from game.content.world_words import world_words, worlds_with_words
from game.engine.cascade.setup import Options, Pool, Setup
from game.engine.cascade.well import first_stack, pool_of
from game.engine.modes import MODES
from game.engine.modes.cascade.side import board_of
from game.engine.puzzle import Spec
from game.engine.rng import Rng
from game.engine.state import Run, Start

_USUAL = Options()


def cascade_start(
    run: Run,
    language: str = "en",
    options: Options = _USUAL,
    worlds: Sequence[str] = (),
    mode: str = "cascade",
) -> Start:
    """Without `worlds`, the run visits them all, in an order that its seed decides.

    A language that has no words for the worlds gets the English ones. A duel is always timed, and
    starts against the computer.
    """
    language = language if worlds_with_words(language) else "en"
    order = worlds or Rng(run.seed, 4).shuffled(worlds_with_words(language))
    pools = tuple(_pool(world, language) for world in order)
    first = first_stack(pools[0].words, run.level, run.seed, language)
    board = board_of(first, Spec(kind="imported", seed=run.seed, level=run.level, language=language))
    players = MODES[mode].players.start
    options = options if players == 1 else _USUAL
    return Start(
        mode,
        board,
        run=run,
        players=players,
        rival=players > 1,
        rules=MODES[mode].version,
        cascade=Setup(first, pools, options),
    )


@cache
def _pool(world: str, language: str) -> Pool:
    return Pool(world, pool_of((entry.word for entry in world_words(world, language).entries), language))
