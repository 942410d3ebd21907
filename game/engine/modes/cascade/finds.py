"""What taking a word does to a side: the fall, the combo, the chain, and the power-ups that it earns."""

from copy import replace

from game.engine.cascade import pace
from game.engine.cascade.well import slots_of
from game.engine.events import Event
from game.engine.modes.cascade.side import Earned, Side
from game.engine.state import Find


def fallen(side: Side, find: Find, now: int) -> Side:
    after = side.holding(side.stack.without(find.target.letters, slots_of(find.cells)))
    return replace(after, joined=after.readable - side.readable, words=side.words + 1, active_at=now)


def credited(side: Side, find: Find, now: int, timed: bool) -> tuple[Side, list[Event]]:
    """The side with a find that the player made counted towards its combo, chain and power-ups."""
    combo = min(side.combo_at(now) + 1, pace.MAX_COMBO)
    chain = side.chain + 1 if find.target.letters in side.joined else 0
    side = replace(
        side,
        combo=combo,
        combo_until=now + pace.combo_ms(combo) if timed else None,
        chain=chain,
        best_combo=max(side.best_combo, combo),
        best_chain=max(side.best_chain, chain),
        torch_finds=max(0, side.torch_finds - 1),
    )
    if not (timed or chain) and side.finds_left:
        lands_at = now + pace.SHORTEST_WARNING_MS if side.finds_left == 1 else None
        side = replace(side, finds_left=side.finds_left - 1, wave_at=lands_at)
    return _charged(side, find.player) if combo > 1 else (side, [])


def points_for(letters: str, combo: int, chain: int) -> int:
    return (pace.LETTER_POINTS * len(letters) + pace.CHAIN_POINTS * min(chain, pace.MAX_CHAIN)) * combo


def _charged(side: Side, player: int) -> tuple[Side, list[Event]]:
    power = side.next_power
    side = replace(side, charges=side.charges + 1)
    if side.charges % pace.CHARGES_PER_POWER or side.held.count(power) == pace.MAX_HELD:
        return side, []
    return replace(side, held=(*side.held, power)), [Earned(player, power)]
