"""The paper, fonts and sizes of one worksheet."""

from typing import NamedTuple

from game.engine.puzzle import Puzzle
from game.export.printing import PAPERS, PrintOptions
from game.export.typeface import Face, load_face
from game.export.wording import one_line
from game.text.fonts import font_file

# Office printers cannot reach the outer 18 points or so.
MARGIN = 42.0
LEADING = 1.35
_LARGE_PRINT = 18.0


class Style(NamedTuple):
    regular: Face
    bold: Face
    large_print: bool
    # Of the list and other body text.
    size: float
    # The space inside the margins.
    width: float
    height: float

    @property
    def small(self) -> float:
        return 16.0 if self.large_print else 10.5


def style_for(puzzle: Puzzle, options: PrintOptions) -> Style:
    """One family sets a whole sheet, so that a single Greek word does not stand out from the rest."""
    texts = [puzzle.spec.title, *map(puzzle.shown, puzzle.grid)]
    texts += [f"{target.word} {target.clue}" for target in puzzle.targets]
    text = one_line(" ".join(texts))
    width, height = PAPERS[options.paper]
    regular, bold = load_face(font_file(text, "regular")), load_face(font_file(text, "semibold"))
    size = _LARGE_PRINT if options.large_print else _body_size(puzzle)
    return Style(regular, bold, options.large_print, size, width - 2 * MARGIN, height - 2 * MARGIN - 6)


def _body_size(puzzle: Puzzle) -> float:
    """Generous for a short list of words, and tighter as the list grows."""
    length = sum(3 if target.clue else 1 for target in puzzle.targets)
    return 13.0 if length <= 20 else 11.5 if length <= 80 else 10.0
