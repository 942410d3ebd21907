"""The lab's course, from assets/lessons.toml."""

from functools import cache
from typing import Literal

from msgspec import Struct

from game.content.data_files import read_toml
from game.engine.directions import FORWARDS, Level
from game.engine.generation import build
from game.engine.puzzle import Entry, Puzzle, Spec
from game.system.paths import ASSETS

type ViewName = Literal["line", "snake", "race", "build"]
type PanelName = Literal["code", "stack", "tree", "chart"]
_BUILT_SIDE = 6


class Lesson(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: str
    title: str
    explanation: str
    task: str
    # A board, or the words that the generator makes one from.
    grid: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    word: str
    view: ViewName
    level: Level = "hard"
    # Cells to choose; a number to pick from `choices`; or a board to edit until it takes `goal` steps.
    asks: Literal["start", "match", "look", "head", "back", "room", "steps", "growth", "pruned-steps", "edit"]
    rounds: int = 20
    choices: tuple[int, ...] = ()
    goal: int = 0
    panels: tuple[PanelName, ...] = ()

    def puzzle(self) -> Puzzle:
        if self.words:
            entries = tuple(map(Entry, self.words))
            return build(Spec(entries=entries, rows=_BUILT_SIDE, directions=FORWARDS[:2], language="en"))
        spec = Spec(kind="imported", level=self.level, path="line" if self.view == "line" else "snake")
        return Puzzle(grid=self.grid, targets=(), spec=spec)


@cache
def lessons() -> tuple[Lesson, ...]:
    return read_toml(ASSETS / "lessons.toml", dict[str, tuple[Lesson, ...]])["lesson"]
