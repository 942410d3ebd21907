"""Which wave a side needs next, and the slow work of building it."""

from functools import partial

from game.engine.cascade import pace
from game.engine.cascade.setup import Setup
from game.engine.cascade.stack import Stack
from game.engine.cascade.waves import WaveOrder, build_wave
from game.engine.modes.base import Preparation
from game.engine.modes.cascade.side import Side, Sides, Wave
from game.engine.progress import OnProgress
from game.engine.rng import mix
from game.engine.state import State

# Words come round again only when fewer than this many of a world's are left unused.
_FEWEST_FRESH = 14


def has_more_waves(setup: Setup, side: Side) -> bool:
    return side.wave != setup.options.goal_waves


def needs_wave(setup: Setup, side: Side, now: int) -> bool:
    """Whether to build the next wave. That is left until it is nearly due, so that it suits the well."""
    if not has_more_waves(setup, side) or side.has_own_wave_queued:
        return False
    return side.finds_left <= 1 if side.wave_at is None else now >= side.wave_at - pace.WARNING_MS


def next_work(state: State[Sides], setup: Setup, now: int) -> Preparation | None:
    for player, side in enumerate(state.own):
        if needs_wave(setup, side, now):
            size = max(pace.wave_words(side.wave + 1), pace.REFILL_WORDS - len(side.with_queue.words))
            return partial(_build, _order(state, setup, side, side.wave + 1, size), player, False)
        if side.owed and not side.is_doomed:
            size = min(side.owed, pace.MOST_SENT_AT_ONCE)
            return partial(_build, _order(state, setup, side, side.wave, size), player, True)
    return None


def _order(state: State[Sides], setup: Setup, side: Side, wave: int, size: int) -> WaveOrder:
    pool, start = setup.pool_for(wave).words, state.start
    fresh = [word for word in pool if word.letters not in state.finds and word not in side.with_queue.words]
    words = fresh if len(fresh) >= _FEWEST_FRESH else pool
    seed = mix(start.seed, wave, side.words)
    return WaveOrder(side.with_queue, words, size, start.level, seed, start.puzzle.spec.language)


def _build(order: WaveOrder, player: int, sent: bool, on_progress: OnProgress) -> Wave:
    """The move that queues the wave. It is empty if none can be proved, so that the game goes on."""
    return Wave(build_wave(order, on_progress) or Stack(), sent, at=0, player=player)
