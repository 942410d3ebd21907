"""The steps that the generator reports to a watcher, such as the lab."""

from collections.abc import Callable
from typing import Literal

from msgspec import Struct

from game.engine.directions import Cells

# In a step's grid: a cell with no letter yet, and a letter of a rude word that is about to be repaired.
EMPTY = "."
HIDDEN = "*"

Cause = Literal["", "copy", "rude", "spelling"]
StepKind = Literal[
    "start",  # an empty board
    "restart",  # an empty board again, perhaps a larger one, as words were left over
    "consider",  # `word` is next, and could start on any of `cells`
    "place",  # `word` now lies on `cells`, and shares `crossings` with other words
    "lift",  # `word` was taken off `cells`: to make room, or because of a fault with a `cause`
    "give_up",  # `word` is left off this board
    "fill",  # `cells` took filler, or the hidden message
    "fault",  # `cells` spell a copy of `word` or a rude word, or need two small letters at once
    "repair",  # the one cell in `cells` took a new letter, because of `cause`
    "done",  # the finished board: the best of the attempts, which need not be the last
]


class BuildStep(Struct, frozen=True):
    kind: StepKind
    grid: tuple[str, ...]  # as it stands after the step
    word: str = ""  # a target's letters, never a rude word made by accident
    cells: Cells = ()
    crossings: Cells = ()
    cause: Cause = ""


Watch = Callable[[BuildStep], None]
