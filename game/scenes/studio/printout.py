"""What the Studio prints: boards or lists, and the choices that turn them into sheets."""

from copy import replace
from typing import NamedTuple

from game.content.list_check import check_list
from game.engine.limits import InputError
from game.engine.progress import OnProgress
from game.engine.puzzle import Puzzle
from game.export.presets import PRESETS, with_rules
from game.export.printing import Printing
from game.export.sets import Source, make_sheets
from game.export.sheets import Sheet
from game.scenes.studio.phrases import name_of
from game.storage.user_lists import UserList

# A board that is made already, or a list to make one from.
type Chapter = Puzzle | UserList


class Printout(NamedTuple):
    # Only a book has more than one.
    chapters: tuple[Chapter, ...]
    printing: Printing

    def sheets(self, on_progress: OnProgress) -> list[Sheet]:
        if not self.chapters:
            raise InputError("the book has no chapters")
        sources = [self._as_source(_board(chapter, on_progress)) for chapter in self.chapters]
        return make_sheets(sources, self.printing, on_progress)

    def _as_source(self, board: Puzzle) -> Source:
        """A preset or three levels take the place of the list's own size and rules."""
        spec, printing = board.spec, self.printing
        if printing.preset or printing.three_levels:
            spec = replace(spec, rows=None, cols=None)
            if spec.pack and spec.draw:
                spec = replace(spec, kind="pack", draw=None)
        if printing.preset:
            spec = with_rules(spec, PRESETS[printing.preset])
        return Source(spec, board)


def _board(chapter: Chapter, on_progress: OnProgress) -> Puzzle:
    if isinstance(chapter, Puzzle):
        return chapter
    check = check_list(chapter.spec, chapter.grid, lambda _done: on_progress(0))
    if not check.puzzle:
        raise InputError("{title}: {reason}", title=name_of(chapter.spec), reason=check.refusal)
    return check.puzzle
