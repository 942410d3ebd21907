"""The board of a game in progress, with every player's cursor and selection."""

from collections.abc import Callable

from game.engine.modes.rivals import DRAWS_MS
from game.engine.modes.versus import Match
from game.engine.moves import Select
from game.engine.state import State
from game.input.seats import Seats
from game.input.selection import Selection, selection_for
from game.scenes.common.found_words import found_ribbons, player_badge
from game.scenes.play import narration
from game.scenes.play.panel import is_urgent
from game.session.session import Session
from game.ui.board import BoardView, Cursor
from game.ui.draw.canvas import Canvas
from game.ui.palette import Colour, Palette
from game.ui.ribbons import Ribbon
from game.ui.style import RADIUS


class GameBoard(BoardView):
    focusable = True

    def __init__(self, session: Session, seats: Seats) -> None:
        super().__init__()
        self._session, self._seats = session, seats
        self.selections: list[Selection] = []
        # The player whose selection is spelled out.
        self.active = 0
        self.focused = True
        self.passing: Callable[[], list[Ribbon]] = list
        self._marked: tuple[State, Palette] | None = None
        self.start_afresh()

    @property
    def selection(self) -> Selection:
        return self.selections[self.active]

    @property
    def spoken(self) -> str:
        return narration.cursor_text(self._session.state, self.selection)

    def start_afresh(self) -> None:
        """For a new board or a new turn. Cursors stay where they were."""
        state, before = self._session.state, self.selections
        self.show(state.puzzle)
        self.active = state.turn
        self.selections = [
            selection_for(state.puzzle) for _ in range(state.start.players - state.start.rival)
        ]
        for player, selection in enumerate(self.selections):
            corner = (state.puzzle.rows - 1) * (player // 2), (state.puzzle.cols - 1) * (player % 2)
            selection.hover(before[player].cursor if before else corner)

    def cancel_selections(self) -> None:
        for selection in self.selections:
            selection.cancel()

    def colour_of(self, player: int) -> Colour:
        palette = self.style.palette
        return palette.capsule(player) if self._session.state.start.mode == "versus" else palette.accent

    def is_moving(self) -> bool:
        """Whether time alone is changing what is shown, from one frame to the next."""
        state, now = self._session.state, self._session.now
        thawing = isinstance(state.own, Match) and now <= max(state.own.frozen_until) + 50
        return not state.outcome and (
            state.start.run is not None or thawing or self._rival_ribbon() is not None
        )

    def paint(self, canvas: Canvas) -> None:
        state, palette = self._session.state, self.style.palette
        if self._marked is None or self._marked[0] is not state or self._marked[1] is not palette:
            self._marked, self.ribbons = (state, palette), found_ribbons(state, palette)
        rival = self._rival_ribbon()
        self.live = [
            Ribbon(state.hint_cells, palette.capsule(2), hollow=True),
            Ribbon(state.hint_cells[:1], palette.capsule(2)),
            *self.passing(),
            *filter(None, [rival]),
            *(
                Ribbon(selection.cells, self.colour_of(player))
                for player, selection in enumerate(self.selections)
            ),
        ]
        self.cursors = self._cursors(state, rival)
        super().paint(canvas)
        if is_urgent(self._session):
            beat = self.style.motion and ((state.deadline or 0) - self._session.now) % 1000 > 700
            canvas.box(self.frame, palette.danger, self.style.px(RADIUS), self.style.px(9 if beat else 4))

    def _cursors(self, state: State, rival: Ribbon | None) -> list[Cursor]:
        if state.outcome or not (self.focused or self._seats.devices):
            return []
        if state.start.mode != "versus":
            return [Cursor(self.selection.cursor, self.style.palette.text)]
        players = [state.turn] if state.start.turns else range(len(self.selections))
        cursors = [
            Cursor(self.selections[p].cursor, self.colour_of(p), self._badge(state, p)) for p in players
        ]
        if rival:
            cursors.append(Cursor(rival.cells[-1], rival.colour, player_badge(state.start.players - 1)))
        return cursors

    def _badge(self, state: State, player: int) -> str:
        return "snow" if state.own.frozen_until[player] > self._session.now else player_badge(player)

    def _rival_ribbon(self) -> Ribbon | None:
        """As much of its next word as the computer has drawn."""
        state = self._session.state
        plan = None if state.outcome else self._session.rules.due(state, self._session.now + DRAWS_MS)
        if not isinstance(plan, Select):
            return None
        drawn = 1 - (plan.at - self._session.now) / DRAWS_MS
        return Ribbon(plan.cells[: 1 + int(drawn * len(plan.cells))], self.colour_of(plan.player))
