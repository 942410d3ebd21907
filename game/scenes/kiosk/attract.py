"""What a kiosk shows between visitors, and as one seems to have left."""

from collections.abc import Sequence
from math import ceil
from typing import TYPE_CHECKING

from game.content.catalog import fresh_seed
from game.engine.directions import PATH_RULES
from game.engine.moves import Select
from game.engine.rules import apply, begin
from game.engine.state import State
from game.input.actions import Action, Command, Pointer, Step
from game.scenes.common.found_words import found_ribbons
from game.scenes.common.launch import Choices
from game.scenes.common.tables import score_table
from game.shell.scene import Scene
from game.storage.standings import best_first
from game.text.translation import _
from game.text.wording import progress_text
from game.ui.board import BoardView
from game.ui.ribbons import Ribbon
from game.ui.style import CAPTION, HERO, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Beside, Column, Panel
from game.ui.widgets.scroll import Scroll

if TYPE_CHECKING:
    from game.scenes.kiosk.shell import KioskShell

_LOOKING_MS, _LETTER_MS, _ADMIRING_MS = 1_300, 130, 2_500
_SCORES_SHOWN = 5


def _is_deliberate(action: Action) -> bool:
    """A touch counts as it ends, so that it does not also land on the next screen."""
    return isinstance(action, Command | Step) or (isinstance(action, Pointer) and action.phase == "release")


class Attract(Scene):
    """It plays real games, by the same moves and rules as a visitor."""

    shell: KioskShell
    title = "Touch to play"
    first_focus = title

    def __init__(self, shell: KioskShell) -> None:
        super().__init__(shell)
        self.board = BoardView()
        self.games_played = 0
        self._waited = 0.0
        self.state = self._deal()

    def prompts(self) -> Sequence[tuple[str, str]]:
        return ()

    def build(self) -> Widget:
        self.board.ribbons = found_ribbons(self.state, self.shell.style.palette)
        best = best_first(self.shell.contenders())[:_SCORES_SHOWN]
        table = (
            score_table(best, dated=False) if best else Label("Play Arcade, and be the first!", tone="muted")
        )
        scores = Panel([Label("Today's top scores", CAPTION, "highlight"), table], gap=6)
        panel = [
            Label(progress_text(self.state), tone="muted", align="centre", lines=1),
            Scroll(scores, least=150) if "arcade" in self.shell.modes else Column([]).grown(),
            Button(self.title, self.title, self.shell.greet_visitor, "primary", type=HERO),
        ]
        return Beside(self.board, Column(panel, gap=16), self.shell.branding.masthead(), self.board.aspect)

    def handle(self, action: Action) -> None:
        if _is_deliberate(action):
            self.shell.sounds.play("press")
            self.shell.greet_visitor()

    def update(self, ms: float) -> bool:
        self._waited += ms
        if self.state.outcome:
            if self._waited >= _ADMIRING_MS:
                self.games_played += 1
                self.state = self._deal()
            return False
        cells = self.state.unfound[0].cells
        drawn = max(0, int((self._waited - _LOOKING_MS) / _LETTER_MS))
        if drawn > len(cells):
            self.state, _ = apply(self.state, Select(cells, at=self.state.at + round(self._waited)))
            self._waited = drawn = 0
            self.refresh()
        before = self.board.live
        self.board.live = [Ribbon(cells[: drawn * self.shell.style.motion], self.shell.style.palette.accent)]
        return self.board.live != before

    def _deal(self) -> State:
        path = PATH_RULES[self.games_played % 2]
        state = begin(Choices("relaxed", "hard", path, fresh_seed()).start(self.shell))
        self.board.show(state.puzzle)
        self._waited = 0
        self.refresh()
        return state


class IdleWarning(Scene):
    title = "Are you still there?"

    def __init__(self, shell: KioskShell) -> None:
        super().__init__(shell)
        self._left_ms = shell.config.timeouts.warning * 1000.0

    def prompts(self) -> Sequence[tuple[str, str]]:
        return ()

    def build(self) -> Widget:
        lines = [
            Label(self.title, TITLE, align="centre"),
            Label(str(max(1, ceil(self._left_ms / 1000))), HERO, "highlight", "centre"),
            Label("seconds until the game starts afresh", tone="muted", align="centre"),
            Button("keep-playing", _("Keep playing"), self.back, "primary", type=TITLE),
        ]
        return self.boxed(Panel(lines, gap=16, padding=30))

    def handle(self, action: Action) -> None:
        if _is_deliberate(action):
            self.back()

    def update(self, ms: float) -> bool:
        self._left_ms -= ms
        if self._left_ms // 1000 != (self._left_ms + ms) // 1000:
            self.refresh()
        return False
