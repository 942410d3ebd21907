"""One player's well during a game, and the moves and events that only Cascade has."""

from copy import replace
from functools import reduce
from typing import Literal, get_args

from msgspec import Struct

from game.engine.cascade import pace
from game.engine.cascade.stack import HEIGHT, Stack
from game.engine.cascade.well import cell_of, grid_of
from game.engine.directions import DIRECTIONS, Cells
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.puzzle import Puzzle, Spec, Target

PowerUp = Literal["freeze", "torch", "blast"]
POWER_UPS: tuple[PowerUp, ...] = get_args(PowerUp)


class Wave(Move, frozen=True):
    """A proved wave joins the queue above the well. It is stored whole, so a replay proves nothing again."""

    stack: Stack
    sent: bool = False


class Land(Move, frozen=True):
    """The first wave in the queue lands."""


class Power(Move, frozen=True):
    name: PowerUp


class Drop(Struct, frozen=True):
    """A wave in the queue."""

    stack: Stack
    sent: bool
    earliest: int


class Side(Struct, frozen=True, kw_only=True):
    stack: Stack
    # The stack as a board. Its targets are the words that can be read now.
    board: Puzzle
    queue: tuple[Drop, ...] = ()
    wave: int = 1
    # When the next wave lands. Without a clock it is None until the finds have been made.
    wave_at: int | None = None
    # The whole wait for the next wave, in milliseconds or in finds.
    wait: int = 1
    finds_left: int = 0
    # Words that the other player has sent, and that are not yet in the queue.
    owed: int = 0
    overflowed: bool = False

    combo: int = 0
    combo_until: int | None = None
    # The words that the last fall made readable, and how many such words were taken in a row.
    joined: frozenset[str] = frozenset()
    chain: int = 0
    # The time of the last find, or of the landing that ended an empty well.
    active_at: int = 0

    held: tuple[PowerUp, ...] = ("torch",)
    charges: int = 0
    frozen_until: int = 0
    torch_finds: int = 0

    words: int = 0
    best_combo: int = 0
    best_chain: int = 0
    all_clears: int = 0

    @property
    def readable(self) -> frozenset[str]:
        return frozenset(target.letters for target in self.board.targets)

    @property
    def with_queue(self) -> Stack:
        """The stack as it would be if every queued wave landed now."""
        return reduce(Stack.under, (drop.stack for drop in self.queue), self.stack)

    @property
    def has_own_wave_queued(self) -> bool:
        """Whether the queue holds a wave that the other player did not send."""
        return any(not drop.sent for drop in self.queue)

    @property
    def is_doomed(self) -> bool:
        """Whether the queued waves will not fit unless words are taken."""
        return self.with_queue.height > HEIGHT

    @property
    def lands_at(self) -> int | None:
        """When the first wave in the queue lands, if that is known."""
        if not self.queue:
            return None
        drop = self.queue[0]
        due = 0 if drop.sent else self.wave_at
        return None if due is None else max(due, drop.earliest, self.frozen_until)

    @property
    def next_power(self) -> PowerUp:
        """The power-up that the charges are filling."""
        return POWER_UPS[self.charges // pace.CHARGES_PER_POWER * 2 % len(POWER_UPS)]

    def combo_at(self, now: int) -> int:
        """The number of quick finds in a row, up to the greatest multiplier. An empty well holds it."""
        lapsed = self.combo_until is not None and now >= self.combo_until and self.stack.words
        return 0 if lapsed else self.combo

    def waited(self, now: int, timed: bool) -> float:
        """How much of the wait for the next wave has passed, from 0 to 1."""
        left = (self.wave_at or 0) - max(now, self.frozen_until) if timed else self.finds_left
        return min(1, max(0, 1 - left / self.wait))

    def can_use(self, power: PowerUp, now: int) -> bool:
        """Whether a power-up would do anything now, so that none is wasted."""
        is_active = {"freeze": now < self.frozen_until, "torch": self.torch_finds > 0, "blast": False}[power]
        return bool(self.board.targets) and not is_active

    def holding(self, stack: Stack) -> Side:
        return replace(self, stack=stack, board=board_of(stack, self.board.spec))


type Sides = tuple[Side, ...]


def board_of(stack: Stack, spec: Spec) -> Puzzle:
    places = dict(stack.readings())
    targets = tuple(
        Target(word.word, word.letters, tuple(map(cell_of, places[word.letters])))
        for word in stack.words
        if word.letters in places
    )
    return Puzzle(grid=grid_of(stack), targets=targets, spec=replace(spec, directions=DIRECTIONS))


class WellEvent(Event, frozen=True):
    player: int


class Burst(WellEvent, frozen=True):
    """Follows each Found. The tiles on `cells` are gone, and those above them have fallen."""

    cells: Cells
    combo: int
    chain: int
    blasted: bool


class AllClear(WellEvent, frozen=True):
    points: int


class Queued(WellEvent, frozen=True):
    drop: Drop


class Landed(WellEvent, frozen=True):
    drop: Drop


class Overflowed(WellEvent, frozen=True):
    drop: Drop


class Earned(WellEvent, frozen=True):
    power: PowerUp


class Used(WellEvent, frozen=True):
    power: PowerUp


class Sent(WellEvent, frozen=True):
    """This player's chain sent a word to the other well."""
