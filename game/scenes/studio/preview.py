"""The board that a draft gives, or the reason that it gives none."""

from collections.abc import Callable
from copy import replace

from game.content.catalog import fresh_seed
from game.engine.puzzle import Puzzle
from game.scenes.studio.draft import Draft
from game.scenes.studio.notice import Notice, remark
from game.scenes.studio.phrases import board_facts, sentence
from game.shell.shell import Shell
from game.text.translation import _, ngettext
from game.text.wording import number_text
from game.ui.board import DEAL_MS, BoardView
from game.ui.ribbons import Ribbon
from game.ui.tween import Timer
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.layout import Column, Grid, Row

# The answers to a long list appear over a few frames, none of which is then late.
_ANSWERS_PER_FRAME = 30


class Preview:
    def __init__(self, shell: Shell, draft: Draft, on_change: Callable[[], object]) -> None:
        self._shell, self._draft, self._on_change = shell, draft, on_change
        self.board = BoardView()
        self._shows_answers = False
        self._answered: Puzzle | None = None
        self._deal = Timer(DEAL_MS)
        self._had_board = False

    def update(self, ms: float) -> bool:
        dealing = self.board.dealt < 1
        self.board.dealt = self._deal.progress
        self._deal.update(ms)
        return self._show_more_answers() or dealing

    def rest(self) -> None:
        """The answers are marked afresh on its return, when the theme may be another."""
        self._mark(None)

    def build(self) -> Widget:
        draft, puzzle = self._draft, self._draft.check.puzzle
        refusal = sentence(draft.check.refusal) if draft.spec.entries and draft.is_checked else ""
        self._mark(puzzle if self._shows_answers else None)
        if puzzle and not self._had_board and not draft.pack.grid and self._shell.style.motion:
            self._deal.start()
            self.board.dealt = 0
        self._had_board = puzzle is not None
        if puzzle:
            self.board.show(puzzle)
            return Column([self.board.grown(), self._caption(puzzle)], gap=10)
        if draft.pack.grid:
            self.board.grid = draft.pack.grid
            note = refusal or _("Now add the words to look for in this grid.")
            return Column([self.board.grown(), remark(note, "danger" if refusal else "muted")], gap=10)
        if refusal:
            return Notice("cross", _("No board"), refusal, "danger")
        if draft.spec.entries:
            return Notice("pencil", _("Making the board…"))
        advice = _("Type them, paste them, or drop a file on this window.")
        return Notice("pencil", _("Your words make the board"), advice)

    def _caption(self, puzzle: Puzzle) -> Widget:
        draft, left_out = self._draft, len(self._draft.check.left_out)
        missing = ngettext("{count} left out", "{count} left out", left_out).format(
            count=number_text(left_out)
        )
        facts = f"{board_facts(puzzle)} · {missing}" if left_out else board_facts(puzzle)
        answers = Button(
            "answers", _("Answers"), self._switch, "chosen" if self._shows_answers else "quiet", snug=True
        )
        shuffle = Button(
            "shuffle",
            _("Shuffle"),
            lambda: draft.choose(replace(draft.spec, seed=fresh_seed())),
            "quiet",
            snug=True,
        )
        label = remark(facts, "danger" if left_out else "muted")
        buttons = [answers] if draft.pack.grid else [answers, shuffle]
        if self._shell.style.large_text and not self._shell.style.portrait:
            return Column([label, Grid(buttons, gap=8)], gap=8)
        return Row([label, *buttons], gap=8)

    def _mark(self, puzzle: Puzzle | None) -> None:
        if puzzle is not self._answered:
            self._answered, self.board.ribbons = puzzle, ()
        self.board.tints = dict.fromkeys(puzzle.message_cells if puzzle else (), self._shell.palette.accent)

    def _show_more_answers(self) -> bool:
        palette, shown = self._shell.palette, len(self.board.ribbons)
        targets = self._answered.targets[shown : shown + _ANSWERS_PER_FRAME] if self._answered else ()
        if targets:
            more = [Ribbon(t.cells, palette.capsule(n), t.secret) for n, t in enumerate(targets, shown)]
            self.board.ribbons = [*self.board.ribbons, *more]
        return bool(targets)

    def _switch(self) -> None:
        self._shows_answers = not self._shows_answers
        self._on_change()
