"""A finished puzzle from someone else, as a share code or a file."""

from abc import abstractmethod
from collections.abc import Callable, Sequence
from functools import partial

from game.engine.puzzle import Entry, Puzzle
from game.export.printing import AUTO, Printing
from game.readers.notes import BY_THE_RULES, PuzzleSource, Sheets, Unclear, WordList
from game.readers.opening import open_sheets, open_text
from game.scenes.studio.column_picker import ColumnPicker, Doubtful
from game.scenes.studio.intake import Intake
from game.scenes.studio.phrases import board_facts, legible
from game.scenes.studio.play_and_share import outlet_row, play, share
from game.scenes.studio.printing import PrintScene
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _
from game.text.wording import number_text
from game.ui.board import BoardView
from game.ui.style import SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Beside, Column, Panel
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.word_list import Listed
from game.ui.widgets.word_list import WordList as WordColumns

_MOST_LISTED = 200


class WordIntake(Intake[Puzzle | PuzzleSource | Doubtful]):
    """Takes words and grids itself, and opens a puzzle on a screen of its own."""

    @abstractmethod
    def take(self, *sources: PuzzleSource) -> None: ...

    def parse(self, sheets: Sheets) -> Puzzle | PuzzleSource | Doubtful:
        try:
            opened = open_sheets(sheets, open_text, BY_THE_RULES)
        except Unclear:
            return Doubtful(sheets)
        is_list = isinstance(opened, PuzzleSource) and not opened.grid
        is_guess = isinstance(opened, PuzzleSource) and any(note.options for note in opened.words.notes)
        return Doubtful(sheets) if is_list and is_guess else opened

    def receive(self, read: Sequence[Puzzle | PuzzleSource | Doubtful]) -> None:
        if sources := [offer for offer in read if isinstance(offer, PuzzleSource)]:
            self.take(*sources)
        for offer in read:
            if isinstance(offer, Puzzle):
                self.shell.scenes.push(Received(self.shell, offer, self.take))
            elif isinstance(offer, Doubtful):
                self.shell.scenes.push(ColumnPicker(self.shell, offer, self.take))


class Received(Scene):
    """It gives away no answer: whoever opens it may be about to play it."""

    first_focus = "play"

    def __init__(self, shell: Shell, puzzle: Puzzle, take_words: Callable[[PuzzleSource], object]) -> None:
        super().__init__(shell)
        self.title = legible(puzzle.spec.title, 60) or _("Shared puzzle")
        self.board = BoardView()
        self.board.show(puzzle)
        self._puzzle, self._take_words = puzzle, take_words

    def build(self) -> Widget:
        shell, puzzle = self.shell, self._puzzle
        listed = [
            Listed(legible(target.riddle or target.word, 120)) for target in puzzle.listed[:_MOST_LISTED]
        ]
        more = len(puzzle.listed) - len(listed)
        words = Panel(
            [
                Label(board_facts(puzzle), SMALL, "muted"),
                WordColumns(listed),
                Label(_("and {count} more").format(count=number_text(more)), SMALL, "muted")
                if more
                else None,
            ]
        )
        outlets = outlet_row(
            partial(share, shell, puzzle),
            lambda: shell.scenes.push(PrintScene(shell, puzzle, Printing(border=AUTO))),
            partial(play, shell, puzzle),
        )
        body = [
            Button("copy-its-words-to-edit", _("Copy its words to edit"), self._copy_words, "quiet"),
            words,
        ]
        panel = Column([Scroll(Column(body), least=200), outlets, self.prompt_bar()])
        return Beside(self.board, panel, self.header(), panel_width=460)

    def _copy_words(self) -> None:
        entries = tuple([Entry(target.word, target.clue, target.secret) for target in self._puzzle.targets])
        self.shell.scenes.pop()
        self._take_words(PuzzleSource(WordList(self._puzzle.spec.title, entries)))
