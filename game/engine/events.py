"""What a move brought about, for the view, sound and speech to tell."""

from msgspec import Struct

from game.engine.directions import Cells
from game.engine.puzzle import Target
from game.engine.state import Find, Outcome


class Found(Struct, frozen=True):
    find: Find
    gold: bool = False
    added_ms: int = 0


class Missed(Struct, frozen=True):
    cells: Cells
    letters: str
    player: int
    cost: str = ""


class Refused(Struct, frozen=True):
    """The move cost nothing and changed nothing."""

    reason: str


class Hinted(Struct, frozen=True):
    target: Target
    stage: int


class Cleared(Struct, frozen=True):
    points: int
    added_ms: int


class Dealt(Struct, frozen=True):
    pass


class TurnBegan(Struct, frozen=True):
    player: int


class Ended(Struct, frozen=True):
    outcome: Outcome


Event = Found | Missed | Refused | Hinted | Cleared | Dealt | TurnBegan | Ended
