"""The board that a draft gives, or the reason that it gives none."""

from collections.abc import Callable

from game.engine.puzzle import Puzzle
from game.scenes.studio.draft import Draft
from game.scenes.studio.phrases import board_facts, sentence
from game.storage.catalog import fresh_seed
from game.ui.board import BoardView
from game.ui.ribbons import Ribbon
from game.ui.style import HEADING, SMALL
from game.ui.theme import Theme
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Panel, Row, Spacer


class Preview:
    def __init__(self, draft: Draft, on_change: Callable[[], object]) -> None:
        self._draft, self._on_change = draft, on_change
        self.board = BoardView()
        self._shows_answers = False

    def build(self, theme: Theme) -> Widget:
        draft, puzzle = self._draft, self._draft.proof.puzzle
        grid = draft.pack.grid
        if puzzle:
            self.board.show(puzzle)
            self._mark(puzzle if self._shows_answers else None, theme)
            return Column([self.board.grown(), self._caption(puzzle)], gap=10)
        refusal = sentence(draft.proof.refusal) if draft.spec.entries and draft.is_proved else ""
        if grid:
            self.board.grid = grid
            self._mark(None, theme)
            note = refusal or "Now add the words to look for in this grid."
            return Column([self.board.grown(), Label(note, SMALL, "danger" if refusal else "muted")], gap=10)
        if refusal:
            lines = [
                Label("No board", HEADING, align="centre"),
                Label(refusal, tone="danger", align="centre"),
            ]
        else:
            note = "Making the board…" if draft.spec.entries else "The board appears here as you add words."
            lines = [Label(note, tone="muted", align="centre")]
        return Panel([Spacer().grown(), *lines, Spacer().grown()], gap=6)

    def _caption(self, puzzle: Puzzle) -> Widget:
        draft = self._draft
        answers = Button("Answers", self._switch, "chosen" if self._shows_answers else "quiet", snug=True)
        shuffle = Button("Shuffle", lambda: draft.choose(seed=fresh_seed()), "quiet", snug=True)
        return Row(
            [Label(board_facts(puzzle), SMALL, "muted"), answers, None if draft.pack.grid else shuffle], 8
        )

    def _mark(self, puzzle: Puzzle | None, theme: Theme) -> None:
        targets = puzzle.targets if puzzle else ()
        self.board.ribbons = [Ribbon(t.cells, theme.capsule(n), t.secret) for n, t in enumerate(targets)]
        self.board.tints = dict.fromkeys(puzzle.message_cells if puzzle else (), theme.accent)

    def _switch(self) -> None:
        self._shows_answers = not self._shows_answers
        self._on_change()
