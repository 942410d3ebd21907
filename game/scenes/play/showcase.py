"""A mode that plays itself, by the same moves and rules as a player, on the mode's own board."""

from collections.abc import Callable
from typing import override

from pygame import Rect

from game.engine.events import Dealt, Event
from game.engine.moves import Select
from game.engine.rules import begin
from game.engine.state import Start
from game.input.seats import Seats
from game.scenes.play.live_game import LiveGame
from game.scenes.play.modes import presenter_for
from game.scenes.play.surface import Surface
from game.session.play import Play
from game.shell.shell import Shell
from game.system.jobs import Job
from game.ui.style import GAP
from game.ui.widgets.base import Widget

_LOOKING_MS, _LETTER_MS, _ADMIRING_MS = 900, 110, 1_600
_LONGEST_GAME_MS = 45_000


class Showcase(Widget):
    growth = 1.0

    def __init__(self, shell: Shell, make_start: Callable[[], Start]) -> None:
        """`make_start` is called off the frame, for each game in turn."""
        super().__init__()
        self._shell, self._make_start = shell, make_start
        self._job: Job[Start] | None = None
        self._boards: list[Surface] = []
        self._waited = 0.0
        self.game: LiveGame | None = None
        self.games_played = 0

    @override
    def height_for(self, width: int) -> int:
        return self.style.px(180)

    @override
    def place(self, rect: Rect) -> None:
        self.rect, gap = rect, self.style.px(GAP)
        for number, board in enumerate(self._boards):
            width = (rect.width + gap) // len(self._boards)
            board.place(Rect(rect.x + number * width, rect.y, width - gap, rect.height))

    @override
    def update(self, ms: float) -> bool:
        game, self._waited = self.game, self._waited + ms
        if (
            game is None
            or game.now > _LONGEST_GAME_MS
            or (game.state.outcome and self._waited > _ADMIRING_MS)
        ):
            if self._job is None or self._job.cancelled:
                self._job = self._shell.jobs.start(lambda _: self._make_start(), self._begin)
            return False
        self._show(game.session.tick(ms))
        if self._shell.style.motion and not game.state.outcome:
            self._draw_a_word(game)
        moved = [board.update(ms) for board in self._boards]
        return any(moved)

    def _begin(self, start: Start) -> None:
        shell = self._shell
        self.game = LiveGame(shell, Play(begin(start), shell.packs, shell.jobs), Seats())
        self.game.on_events = self._show
        self.children = self._boards = presenter_for(start.mode)(self.game).boards
        for board in self._boards:
            board.focusable, board.style = False, shell.style
        self._job, self._waited, self.games_played = None, 0, self.games_played + 1
        self.place(self.rect)
        shell.scene.refresh()

    def _draw_a_word(self, game: LiveGame) -> None:
        targets, selection = game.session.rules.open_targets(game.state, 0).values(), game.selections[0]
        cells = next((target.cells for target in targets if not target.secret), ())
        drawn = int((self._waited - _LOOKING_MS) // _LETTER_MS)
        if drawn < 0 or not cells:
            return
        selection.cancel()
        if drawn > len(cells):
            self._waited = 0
            game.play(Select(cells, at=game.now))
            return
        selection.resume(game.session.rules.board_of(game.state, 0), game.now)
        selection.press(cells[0])
        for cell in cells[1 : drawn + 1]:
            selection.drag(cell)

    def _show(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Dealt) and self.game:
                self.game.start_afresh()
                self._waited = 0
            for board in self._boards:
                board.react(event)
