"""What the widgets of a game in progress share: the session, each player's selection, and the latest news."""

import math
from collections.abc import Callable, Container
from functools import partial
from itertools import product
from typing import NamedTuple

from game.engine.directions import Cell, Cells
from game.engine.events import Event
from game.engine.moves import Move
from game.engine.puzzle import Puzzle
from game.engine.state import State
from game.input.actions import Device
from game.input.seats import Seats
from game.input.selection import Selection, selection_for
from game.session.play import Play
from game.shell.shell import Shell
from game.ui.palette import Colour
from game.ui.tween import Timer

FOGGED = "?"
_NEWS_MS = 2_400


class News(NamedTuple):
    words: str
    fill: Colour


class LiveGame:
    def __init__(self, shell: Shell, session: Play, seats: Seats | None = None) -> None:
        start = session.state.start
        self.shell, self.session = shell, session
        self.people = start.people
        self.seats = seats or Seats(self.people if self.people > 1 and not start.turns else 0)
        if start.sides:
            self.seats.devices = [Device("touch", side + 1) for side in range(self.people)]
        self.selections: list[Selection] = []
        # The player whose selection is spelled out.
        self.active = 0
        self.shows_cursor = False
        self.on_events: Callable[[list[Event]], object] = lambda events: None
        self._news, self._news_timer = News("", (0, 0, 0)), Timer(_NEWS_MS)
        self.start_afresh()

    @property
    def state(self) -> State:
        return self.session.state

    @property
    def now(self) -> int:
        return self.session.now

    @property
    def selection(self) -> Selection:
        return self.selections[self.active]

    @property
    def news(self) -> News | None:
        return self._news if self._news_timer.running else None

    def play(self, move: Move) -> None:
        self.on_events(self.session.play(move))

    def start_afresh(self) -> None:
        """For a new board or a new turn. Cursors stay where they were."""
        state, before = self.state, self.selections
        boards = [self.session.rules.board_of(state, player) for player in range(self.people)]
        self.active, self.selections = state.turn, list(map(selection_for, boards))
        for player, (selection, board) in enumerate(zip(self.selections, boards, strict=True)):
            corner = (board.rows - 1) * (player // 2), (board.cols - 1) * (player % 2)
            selection.hover(_nearest_letter(board, state.fog, before[player].cursor if before else corner))

    def cancel_selections(self) -> None:
        for selection in self.selections:
            selection.cancel()

    def letters_in_view(self, cells: Cells, player: int) -> str:
        """The cells' letters on a player's board, without those that the fog hides."""
        grid, fog = self.session.rules.board_of(self.state, player).grid, self.state.fog
        return "".join(FOGGED if cell in fog else grid[cell[0]][cell[1]] for cell in cells)

    def announce(self, words: str, fill: Colour, sound: str, also_said: str = "") -> None:
        self._news = News(words, fill)
        self._news_timer.start()
        self.shell.sounds.play(sound)
        self.shell.speech.say(words)
        self.shell.speech.say(also_said)

    def update(self, ms: float) -> bool:
        """Returns whether the news has just gone."""
        return self._news_timer.update(ms) and not self._news_timer.running


def _nearest_letter(board: Puzzle, fog: Container[Cell], cell: Cell) -> Cell:
    """A cursor should not start in a shape's gap or under fog."""
    if (board.has(cell) and cell not in fog) or not (fog or board.spec.shape):
        return cell
    cells = product(range(board.rows), range(board.cols))
    return min((each for each in cells if board.has(each) and each not in fog), key=partial(math.dist, cell))
