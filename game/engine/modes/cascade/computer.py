"""The computer as a player of Cascade: the rival in a duel."""

from game.engine.cascade import pace
from game.engine.modes.cascade.side import Power, PowerUp, Side
from game.engine.modes.rivals import RIVALS, rival_name
from game.engine.moves import Select
from game.engine.rng import Rng
from game.engine.state import Start

_RESCUES: tuple[PowerUp, ...] = ("blast", "freeze")
_REACTION_MS = 500


def planned_find(start: Start, side: Side, player: int) -> Select | None:
    """Its next word: a chain if there is one. A fuller well takes it longer, as it does a person."""
    if not side.board.targets:
        return None
    rng = Rng(start.seed, side.words, 3)
    word_ms = pace.COMPUTER_WORD_MS[start.level]
    percent = RIVALS[rival_name(start)].draw_pace(rng) + 3 * len(side.stack.words)
    # The oldest word is chosen, so that a wave which lands meanwhile does not change its mind.
    target = min(side.board.targets, key=lambda target: target.letters not in side.joined)
    return Select(target.cells, at=side.active_at + word_ms * percent // 100, player=player)


def planned_rescue(side: Side, player: int, now: int) -> Power | None:
    """A power-up, just before a wave that will not fit."""
    if side.lands_at is None or not side.is_doomed:
        return None
    usable = (name for name in _RESCUES if name in side.held and side.can_use(name, now))
    name = next(usable, None)
    return name and Power(name, at=side.lands_at - _REACTION_MS, player=player)
