"""The small displays beside the board."""

from collections.abc import Callable
from typing import NamedTuple

from pygame import Rect

from game.engine.modes.arcade import COMBO_MS, multiplier
from game.engine.modes.classic import LIVES
from game.scenes.common.found_words import player_badge
from game.session.session import Session
from game.text.wording import player_name
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.palette import Colour
from game.ui.style import CAPTION, HEADING, SMALL, Type
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Stat, paint_bar

_SPELLING = Type(28, "extrabold")


class Status(NamedTuple):
    words: str
    # A bright fill for news; none for standing advice.
    fill: Colour | None = None
    spelled: bool = False


class StatusBar(Widget):
    """The letters so far, else the latest news, else advice. Its size is fixed, so the board stays put."""

    def __init__(self, status: Callable[[], Status]) -> None:
        super().__init__()
        self.status = status

    def height_for(self, width: int) -> int:
        return 2 * text.line_height(self.style.font(SMALL)) + self.style.px(18)

    def paint(self, canvas: Canvas) -> None:
        style, status = self.style, self.status()
        room = self.rect.inflate(-style.px(36), -style.px(10))
        if status.fill is None:
            self.paint_surface(canvas, style.palette.panel)
            canvas.text(status.words, room, style.font(SMALL), style.palette.text, "centre")
            return
        canvas.box(self.rect, status.fill, style.px(32))
        spaced = " ".join(status.words) if status.spelled and len(status.words) <= 10 else status.words
        canvas.text(
            spaced, room, style.font(_SPELLING if status.spelled else HEADING), style.palette.ink, "centre"
        )


class Lives(Stat):
    def __init__(self, lives: int) -> None:
        super().__init__("Lives", lambda: str(lives))
        self._lives = lives

    def paint_figure(self, canvas: Canvas, rect: Rect) -> None:
        palette, size = self.style.palette, min(rect.height * 3 // 4, rect.width // LIVES)
        for life in range(LIVES):
            name, colour = ("heart", palette.danger) if life < self._lives else ("heart-lost", palette.muted)
            canvas.icon(name, (rect.x + size // 2 + life * size, rect.centery), size * 15 // 16, colour)


class Combo(Stat):
    """The multiplier, over a bar that drains until it is lost."""

    def __init__(self, session: Session) -> None:
        super().__init__("Combo", lambda: f"×{multiplier(session.state, session.now)}")
        self._session = session

    @property
    def paint_key(self) -> object:
        return self._session.now

    def paint_figure(self, canvas: Canvas, rect: Rect) -> None:
        style, left = self.style, self._session.state.own.until - self._session.now
        self.tone = "highlight" if left > 0 else "muted"
        super().paint_figure(canvas, rect)
        bar = Rect(rect.x, rect.bottom - style.px(4), rect.width, style.px(6))
        paint_bar(canvas, bar, left / COMBO_MS, style.palette.highlight, style.palette.button)


class PlayerChip(Widget):
    """A player's shape, name and score, and whether they are frozen or to move."""

    def __init__(self, session: Session, player: int) -> None:
        super().__init__()
        self._session, self._player = session, player

    @property
    def spoken(self) -> str:
        state = self._session.state
        return f"{player_name(state.start, self._player)}: {state.scores[self._player]}"

    def height_for(self, width: int) -> int:
        return text.line_height(self.style.font(HEADING)) + self.style.px(16)

    def paint(self, canvas: Canvas) -> None:
        style, palette, state, player = self.style, self.style.palette, self._session.state, self._player
        frozen = not state.outcome and state.own.frozen_until[player] > self._session.now
        leading = player in state.leaders if state.outcome else state.start.turns and player == state.turn
        self.paint_surface(canvas, palette.capsule(player) if leading else palette.panel)
        ink = palette.ink if leading else palette.text
        inner, size = self.rect.inflate(-style.px(24), 0), style.font(CAPTION).size
        badge = ink if leading else palette.strong(palette.capsule(player))
        canvas.icon(
            "snow" if frozen else player_badge(player), (inner.x + size // 2, inner.centery), size, badge
        )
        score = canvas.text(str(state.scores[player]), inner, style.font(HEADING), ink, "right")
        name = Rect(inner.x + size * 7 // 5, 0, 0, text.line_height(style.font(CAPTION))).move_to(
            centery=inner.centery
        )
        name.width = score.x - name.x - style.px(4)
        words = "Frozen" if frozen else player_name(state.start, player)
        if text.width_of(words, style.font(CAPTION)) > name.width:
            words = "CPU" if words == "Computer" else f"P{player + 1}"
        canvas.text(words, name, style.font(CAPTION), ink)
