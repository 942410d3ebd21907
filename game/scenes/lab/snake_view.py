"""The snake search, one event at a time, with the pruned search's effort beside it."""

from collections.abc import Callable
from itertools import pairwise

from game.engine.directions import DIRECTION_NAMES, step_between
from game.engine.progress import OnProgress
from game.engine.puzzle import Puzzle
from game.engine.search import Effort, SnakeSearch, SnakeStep, pruned_effort
from game.scenes.lab.picture import MATCHING, Arrow, Picture
from game.scenes.lab.view import Figure, Moment, SearchView, named
from game.text.wording import cell_text, counted
from game.ui.palette import Palette
from game.ui.ribbons import Ribbon

_LINES = {
    "start": 0,
    "mismatch": 2,
    "edge": 2,
    "visited": 2,
    "advance": 3,
    "dead end": 4,
    "step back": 4,
    "match": 5,
}
_NOT_HERE = 6


class SnakeView(SearchView[SnakeStep]):
    code = (
        "for each cell, start if it has the first letter:",
        "  look down, up, right, then left:",
        "    if edge, visited or wrong letter, skip it",
        "    else add it to the path, and look from there",
        "  if no way is left, step back",
        "  if the word is complete, return the path",
        "return “not here”",
    )

    def __init__(self, puzzle: Puzzle, word: str) -> None:
        search = SnakeSearch(puzzle.grid, word)
        super().__init__(search.steps)
        self._puzzle, self._letters = puzzle, search.letters
        self._pruned: Effort | None = None

    def unfinished_work(self) -> list[Callable[[OnProgress], None]]:
        return super().unfinished_work() + ([] if self._pruned else [self._prune])

    def moment(self, step: SnakeStep | None, index: int, palette: Palette) -> Moment:
        if step is None:
            return Moment(Picture(self._puzzle.grid), "There is nothing to search.", _NOT_HERE)
        sentence = self._sentence(step)
        line = 0 if step.event == "mismatch" and not step.path else _LINES[step.event]
        if index + 1 == self.total and not step.is_match:
            sentence += f" No start is left: {named(self._letters)} is not here."
            line = _NOT_HERE
        failed = step.event in ("mismatch", "edge", "visited", "dead end")
        return Moment(self._picture(step, palette), sentence, line, self._figures(), step.matched, failed)

    def _prune(self, on_progress: OnProgress) -> None:
        self._pruned = pruned_effort(self._puzzle.grid, self._letters, on_progress)

    def _picture(self, step: SnakeStep, palette: Palette) -> Picture:
        event, cell, path = step.event, step.cell, step.path
        live = [Ribbon(path, palette.accent if step.is_match else palette.capsule(MATCHING))]
        arrows = [Arrow(start, step_between(start, end)) for start, end in pairwise(path)]
        if event == "step back":
            live.append(Ribbon((cell,), palette.alarm, hollow=True))
            arrows += [Arrow(cell, step_between(cell, head)) for head in path[-1:]]
        elif step.direction and event != "advance":
            arrows.append(Arrow(path[-1], step.direction))
        return Picture(
            self._puzzle.grid,
            passed=path[0] if path else cell,
            live=live,
            wrong=[cell] if event in ("mismatch", "visited", "dead end") else [],
            arrows=arrows,
            beyond=cell if event == "edge" else None,
        )

    def _sentence(self, step: SnakeStep) -> str:
        letters, where, event = self._letters, cell_text(step.cell), step.event
        paint_key = f"Looking {DIRECTION_NAMES[step.direction]}" if step.direction else f"At {where}"
        if event == "edge":
            return f"{paint_key}: the board ends."
        letter = self._puzzle.read((step.cell,))
        match event:
            case "start":
                return f"{paint_key}: {letter} is the first letter, so a path starts here."
            case "advance":
                return f"{paint_key}: {letter} matches, so the path grows to {step.matched} letters."
            case "mismatch":
                return f"{paint_key}: {letter} is not {letters[step.matched]}."
            case "visited":
                return f"{paint_key}: that {letter} is already on the path."
            case "dead end":
                return f"Dead end at {where}: all four ways from this {letter} have been tried."
            case "step back":
                return f"Step back: the {letter} at {where} leaves the path, and is free again."
        return f"The path spells all {len(letters)} letters. {named(letters)} is found!"

    def _figures(self) -> list[Figure]:
        plain = counted(self.total, "step") if self.total is not None else f"over {self.extent:,}"
        if self._pruned is None:
            pruned = Figure("Pruned search", "working…" if self.working else "stopped", 0)
            return [Figure("Plain search", plain, 1), pruned]
        most = max(1, self.extent, self._pruned.total)
        return [
            Figure("Plain search", plain, self.extent / most),
            Figure("Pruned search", counted(self._pruned.total, "step"), self._pruned.total / most),
        ]
