"""The snake search, one event at a time, with the pruned search's effort beside it."""

from collections.abc import Callable
from itertools import pairwise
from typing import override

from game.engine import exercises
from game.engine.directions import Cells, step_between
from game.engine.progress import OnProgress
from game.engine.puzzle import Puzzle
from game.engine.search import Effort, SnakeSearch, SnakeStep, pruned_effort
from game.scenes.lab.picture import MATCHING, Arrow, Picture, Snake
from game.scenes.lab.view import Figure, Measurement, Moment, SearchView, named
from game.text.reasons import direction_name
from game.text.translation import N_, _
from game.text.wording import cell_text, number_text, steps_text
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
_SENTENCES = {
    "start": N_("At {cell}: {letter} is the first letter, so a path starts here."),
    "no start": N_("At {cell}: {letter} is not {wanted}."),
    "advance": N_("Looking {direction}: {letter} matches, so the path grows."),
    "mismatch": N_("Looking {direction}: {letter} is not {wanted}."),
    "edge": N_("Looking {direction}: the board ends."),
    "visited": N_("Looking {direction}: that {letter} is already on the path."),
    "dead end": N_("Dead end at {cell}: all four ways from this {letter} have been tried."),
    "step back": N_("Step back: the {letter} at {cell} leaves the path, and is free again."),
    "match": N_("The path spells every letter. {word} is found!"),
}


class SnakeView(SearchView[SnakeStep]):
    code = (
        N_("for each cell, start if it has the first letter:"),
        N_("  look down, up, right, then left:"),
        N_("    if edge, visited or wrong letter, skip it"),
        N_("    else add it to the path, and look from there"),
        N_("  if no way is left, step back"),
        N_("  if the word is complete, return the path"),
        N_("return “not here”"),
    )

    def __init__(self, puzzle: Puzzle, word: str) -> None:
        self.puzzle, self.search = puzzle, SnakeSearch(puzzle.grid, word)
        super().__init__(self.search.steps, self.search.letters)
        self.pruned: Effort | None = None
        # Each path that the pruned search stood on, after how many steps, and all their beginnings.
        self.pruned_paths: list[tuple[int, Cells]] = []
        self.pruned_branches: set[Cells] = set()

    def skips(self, path: Cells) -> bool:
        """Whether the tree shows this branch as one that pruning spares."""
        return False

    @override
    def unfinished_work(self) -> list[Callable[[OnProgress], None]]:
        return super().unfinished_work() + ([] if self.pruned else [self._prune])

    @override
    def measure(self, word: str, on_progress: OnProgress) -> Measurement | None:
        steps = exercises.snake_steps(self.puzzle.grid, word, on_progress)
        bound = SnakeSearch(self.puzzle.grid, word).bound
        return Measurement(len(word), steps, bound) if steps < exercises.MOST_MEASURED else None

    @override
    def moment(self, step: SnakeStep | None, index: int, palette: Palette) -> Moment:
        if step is None:
            return Moment(Picture(self.puzzle.grid), _("There is nothing to search."), _NOT_HERE)
        sentence = self._sentence(step)
        line = 0 if step.event == "mismatch" and not step.path else _LINES[step.event]
        if index + 1 == self.total and not step.is_match:
            sentence += " " + _("No start is left: {word} is not here.").format(word=named(self.letters))
            line = _NOT_HERE
        failed = step.event in ("mismatch", "edge", "visited", "dead end")
        picture = self._picture(step, palette)
        return Moment(picture, sentence, line, self._figures(), step.matched, failed, step.is_match)

    def _prune(self, on_progress: OnProgress) -> None:
        paths: list[tuple[int, Cells]] = []
        effort = pruned_effort(self.puzzle.grid, self.letters, on_progress, paths)
        self.pruned_branches = {path for _steps, path in paths}
        if effort.found:
            snake = paths[-1][1]
            self.pruned_branches |= {
                way[:end] for way in (snake, snake[::-1]) for end in range(len(snake) + 1)
            }
        self.pruned_paths, self.pruned = paths, effort

    def _picture(self, step: SnakeStep, palette: Palette) -> Picture:
        event, cell, path = step.event, step.cell, step.path
        live = [Ribbon(path, palette.accent if step.is_match else palette.capsule(MATCHING))]
        arrows = [Arrow(start, step_between(start, end)) for start, end in pairwise(path)]
        if event == "step back":
            live.append(Ribbon((cell,), palette.alarm, hollow=True))
        elif step.direction and event != "advance":
            arrows.append(Arrow(path[-1], step.direction))
        return Picture(
            self.puzzle.grid,
            passed=path[0] if path else cell,
            live=live,
            wrong=[cell] if event in ("mismatch", "visited", "dead end") else [],
            arrows=arrows,
            beyond=cell if event == "edge" else None,
            snake=_snake(step),
        )

    def _sentence(self, step: SnakeStep) -> str:
        kind = "no start" if step.event == "mismatch" and not step.path else step.event
        return _(_SENTENCES[kind]).format(
            cell=cell_text(step.cell),
            letter="" if step.event == "edge" else self.puzzle.read((step.cell,)),
            wanted=self.letters[step.matched : step.matched + 1],
            direction=direction_name(step.direction) if step.direction else "",
            word=named(self.letters),
        )

    def _figures(self) -> list[Figure]:
        over = _("over {count}").format(count=number_text(self.extent))
        plain = over if self.total is None else steps_text(self.total)
        if self.pruned is None:
            pruned = Figure(_("Pruned search"), _("working…") if self.working else _("stopped"), 0)
            return [Figure(_("Plain search"), plain, 1), pruned]
        most = max(1, self.extent, self.pruned.total)
        return [
            Figure(_("Plain search"), plain, self.extent / most),
            Figure(_("Pruned search"), steps_text(self.pruned.total), self.pruned.total / most),
        ]


def _snake(step: SnakeStep) -> Snake:
    """It slides on or back to the head of the path, and bumps into whatever is refused."""
    head = step.path[-1] if step.path else step.cell
    if step.event == "advance":
        return Snake(step.path[-2], head, "smile")
    if step.event == "step back":
        return Snake(step.cell, head, "think")
    if step.direction:
        return Snake(head, head, "wince", bumps=step.direction)
    return Snake(
        head, head, {"match": "cheer", "dead end": "wince", "start": "smile"}.get(step.event, "look")
    )
