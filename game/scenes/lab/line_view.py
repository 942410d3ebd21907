"""The line search, one candidate at a time."""

from game.engine.directions import DIRECTION_NAMES
from game.engine.puzzle import Puzzle
from game.engine.search import LineSearch, LineStep
from game.scenes.lab.picture import MATCHING, Arrow, Picture
from game.scenes.lab.view import Figure, Moment, SearchView, named
from game.text.wording import cell_text, counted
from game.ui.palette import Palette
from game.ui.ribbons import Ribbon

_LINES = {"mismatch": 2, "edge": 3, "match": 4}
_NOT_HERE = 5


class LineView(SearchView[LineStep]):
    code = (
        "for each cell, row by row:",
        "  for each direction, compare letters:",
        "    if one differs, try the next direction",
        "    if the board ends, try the next direction",
        "    if all of them match, return the cells",
        "return “not here”",
    )

    def __init__(self, puzzle: Puzzle, word: str) -> None:
        self._puzzle = puzzle
        self._search = LineSearch(puzzle.grid, word, puzzle.spec.level, puzzle.spec.directions)
        super().__init__(self._search.steps)

    def moment(self, step: LineStep | None, index: int, palette: Palette) -> Moment:
        if step is None:
            return Moment(Picture(self._puzzle.grid), "There is nothing to search.", _NOT_HERE)
        sentence, line = self._sentence(step), _LINES[step.ending]
        if index + 1 == self.total and not step.is_match:
            sentence += f" That was the last candidate: {named(self._search.letters)} is not here."
            line = _NOT_HERE
        picture, figures = self._picture(step, palette), self._figures(step)
        return Moment(picture, sentence, line, figures, step.matched, not step.is_match)

    def _picture(self, step: LineStep, palette: Palette) -> Picture:
        stop, cells = step.stopped_at, step.cells
        colour = palette.accent if step.is_match else palette.capsule(MATCHING)
        return Picture(
            self._puzzle.grid,
            passed=step.start,
            live=[Ribbon(cells, colour)],
            wrong=[stop] if stop and step.ending == "mismatch" else [],
            arrows=[Arrow(cells[-1] if stop and cells else step.start, step.direction)],
            beyond=stop if step.ending == "edge" else None,
        )

    def _sentence(self, step: LineStep) -> str:
        letters, matched, stop = self._search.letters, step.matched, step.stopped_at
        where = f"From {cell_text(step.start)}, going {DIRECTION_NAMES[step.direction]}"
        if stop is None:
            return f"{where}: all {matched} letters match. {named(letters)} is found!"
        so_far = f"{counted(matched, 'letter matches', 'letters match')}, then " if matched else ""
        if step.ending == "edge":
            return f"{where}: {so_far}the board ends."
        return f"{where}: {so_far}{self._puzzle.read((stop,))} is not {letters[matched]}."

    def _figures(self, step: LineStep) -> list[Figure]:
        puzzle, search = self._puzzle, self._search
        factors = " × ".join(
            map(str, (puzzle.rows, puzzle.cols, len(search.directions), len(search.letters)))
        )
        return [
            Figure("Comparisons", f"{step.comparisons:,}", step.comparisons / search.bound),
            Figure("Rows × cols × directions × length", f"at most {factors} = {search.bound:,}", width=2.2),
        ]
