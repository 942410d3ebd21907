"""One player's side of a game in progress, as the widgets read it on each frame."""

from msgspec import Struct

from game.engine.cascade import pace
from game.engine.cascade.setup import Setup
from game.engine.cascade.stack import HEIGHT
from game.engine.directions import Cells
from game.engine.modes.cascade.computer import planned_find
from game.engine.modes.cascade.rules import setup_of
from game.engine.modes.cascade.side import Side
from game.session.play import Play
from game.ui.tween import span


class Player(Struct, frozen=True):
    session: Play
    number: int

    @property
    def side(self) -> Side:
        side: Side = self.session.state.own[self.number]
        return side

    @property
    def now(self) -> int:
        return self.session.now

    @property
    def setup(self) -> Setup:
        return setup_of(self.session.state.start)

    @property
    def score(self) -> int:
        return self.session.state.scores[self.number]

    @property
    def is_computer(self) -> bool:
        return self.session.state.start.computer == self.number

    @property
    def is_frozen(self) -> bool:
        return self.now < self.side.frozen_until

    @property
    def danger(self) -> float:
        """0 while the stack is low, and 1 when the coming wave will not fit."""
        if self.session.state.outcome or self.is_frozen:
            return 0
        return 1 if self.side.is_doomed else 0.7 * span(self.side.with_queue.height, HEIGHT - 4, HEIGHT)

    @property
    def computer_cells(self) -> Cells:
        """As much of its next word as the computer has drawn."""
        state = self.session.state
        plan = planned_find(state.start, self.side, self.number) if self.is_computer else None
        if plan is None or state.outcome:
            return ()
        drawn = span(self.now, plan.at - pace.COMPUTER_DRAWS_MS, plan.at)
        return plan.cells[: 1 + int(drawn * len(plan.cells))] if drawn else ()
