"""The line search, one candidate at a time."""

from typing import override

from game.engine.progress import OnProgress
from game.engine.puzzle import Puzzle
from game.engine.search import LineSearch, LineStep
from game.scenes.lab.picture import MATCHING, Arrow, Picture
from game.scenes.lab.view import Figure, Measurement, Moment, SearchView, named
from game.text.reasons import direction_name
from game.text.translation import N_, _
from game.text.wording import cell_text, number_text
from game.ui.palette import Palette
from game.ui.ribbons import Ribbon

_LINES = {"mismatch": 2, "edge": 3, "match": 4}
_NOT_HERE = 5


class LineView(SearchView[LineStep]):
    code = (
        N_("for each cell, row by row:"),
        N_("  for each direction, compare letters:"),
        N_("    if one differs, try the next direction"),
        N_("    if the board ends, try the next direction"),
        N_("    if all of them match, return the cells"),
        N_("return “not here”"),
    )

    def __init__(self, puzzle: Puzzle, word: str) -> None:
        self._puzzle = puzzle
        self.search = LineSearch(puzzle.grid, word, puzzle.spec.level, puzzle.spec.directions)
        super().__init__(self.search.steps, self.search.letters)

    @override
    def measure(self, word: str, on_progress: OnProgress) -> Measurement:
        search, comparisons = LineSearch(self._puzzle.grid, word, "hard", self.search.directions), 0
        for step in search.steps():
            comparisons = step.comparisons
            on_progress(0)
        return Measurement(len(word), comparisons, search.bound)

    def moment(self, step: LineStep | None, index: int, palette: Palette) -> Moment:
        if step is None:
            return Moment(Picture(self._puzzle.grid), _("There is nothing to search."), _NOT_HERE)
        sentence, line = self._sentence(step), _LINES[step.ending]
        if index + 1 == self.total and not step.is_match:
            sentence += " " + _("That was the last try: {word} is not here.").format(word=named(self.letters))
            line = _NOT_HERE
        picture, figures = self._picture(step, palette), self._figures(step)
        return Moment(picture, sentence, line, figures, step.matched, not step.is_match, step.is_match)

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
        letters, matched, stop = self.letters, step.matched, step.stopped_at
        if stop is None:
            sentence = _("From {cell}, going {direction}: every letter matches. {word} is found!")
        elif step.ending == "edge":
            sentence = _("From {cell}, going {direction}: after {matched} the board ends.")
        elif matched:
            sentence = _("From {cell}, going {direction}: after {matched}, {letter} is not {wanted}.")
        else:
            sentence = _("From {cell}, going {direction}: {letter} is not {wanted}.")
        return sentence.format(
            cell=cell_text(step.start),
            direction=direction_name(step.direction),
            word=named(letters),
            matched=named(letters[:matched]),
            letter=self._puzzle.read((stop,)) if stop and step.ending == "mismatch" else "",
            wanted=letters[matched : matched + 1],
        )

    def _figures(self, step: LineStep) -> list[Figure]:
        puzzle, search = self._puzzle, self.search
        factors = " × ".join(
            map(str, (puzzle.rows, puzzle.cols, len(search.directions), len(search.letters)))
        )
        return [
            Figure(_("Comparisons"), number_text(step.comparisons), step.comparisons / search.bound),
            Figure(
                _("Rows × columns × directions × length"),
                f"≤ {factors} = {number_text(search.bound)}",
                width=2.2,
            ),
        ]
