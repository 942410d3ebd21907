"""What a move brought about, for the view, sound and speech to present."""

from typing import Any

from msgspec import Struct

from game.engine.directions import Cells
from game.engine.puzzle import Target
from game.engine.state import Find, Outcome


class Reason(Struct, frozen=True):
    """Why a move was refused, or what a miss cost. `game.text.reasons` has the sentence for each code."""

    code: str
    values: dict[str, Any] = {}


class Event(Struct, frozen=True):
    """The base of these events, and of any that a mode defines for its own presenter."""


class Found(Event, frozen=True):
    find: Find
    gold: bool = False
    added_ms: int = 0


class BonusFound(Event, frozen=True):
    cells: Cells
    letters: str
    player: int


class Missed(Event, frozen=True):
    cells: Cells
    letters: str
    player: int
    cost: Reason | None = None


class Refused(Event, frozen=True):
    """The move cost nothing and changed nothing."""

    reason: Reason


class Hinted(Event, frozen=True):
    target: Target
    stage: int


class Cleared(Event, frozen=True):
    """A board is finished, and another follows."""

    points: int = 0
    added_ms: int = 0


class Dealt(Event, frozen=True):
    pass


class TurnBegan(Event, frozen=True):
    player: int


class Ended(Event, frozen=True):
    outcome: Outcome
