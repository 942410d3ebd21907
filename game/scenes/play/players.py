"""The players of a match: a chip with each one's score, and the rival's face."""

from collections.abc import Callable
from typing import NamedTuple, override

from pygame import Rect

from game.engine.state import State
from game.scenes.common.found_words import player_badge
from game.scenes.common.rivals import Mood, paint_rival
from game.text.translation import _
from game.text.wording import player_name
from game.ui.draw import art, text
from game.ui.draw.canvas import Canvas
from game.ui.palette import WHITE
from game.ui.style import CAPTION, HEADING
from game.ui.tween import Timer
from game.ui.widgets.base import Widget


class Standing(NamedTuple):
    score: str
    is_lit: bool = True
    is_frozen: bool = False
    rounds_won: int = 0


def winner_text(state: State, winners: list[int]) -> str:
    if len(winners) != 1:
        return _("A tie!")
    if state.start.rival and state.start.players == 2 and winners == [0]:
        return _("You win!")
    return _("{name} wins!").format(name=player_name(state.start, winners[0]))


class PlayerChip(Widget):
    """A player's shape, name, rounds and score."""

    def __init__(self, name: str, player: int, standing: Callable[[], Standing]) -> None:
        super().__init__()
        self.label, self._player, self._standing = name, player, standing

    @property
    @override
    def spoken(self) -> str:
        return f"{self.label}: {self._standing().score}"

    @property
    @override
    def paint_key(self) -> object:
        return self._standing()

    @override
    def height_for(self, width: int) -> int:
        return text.line_height(self.style.font(HEADING)) + self.style.px(16)

    @override
    def paint(self, canvas: Canvas) -> None:
        style, palette, standing = self.style, self.style.palette, self._standing()
        is_lit, colour = standing.is_lit and not standing.is_frozen, palette.capsule(self._player)
        self.paint_surface(canvas, colour if is_lit else palette.deep)
        ink, size = palette.ink if is_lit else WHITE, style.px(22)
        inner = self.rect.inflate(-style.px(24), -style.px(6)).move(0, -style.px(2))
        badge = "snow" if standing.is_frozen else player_badge(self._player)
        canvas.icon(badge, (inner.x + size // 2, inner.centery), size, ink if is_lit else colour)
        right = canvas.text(standing.score, inner, style.font(HEADING), ink, "right").x - style.px(6)
        for _round in range(standing.rounds_won):
            canvas.centred(art.sticker("trophy", style.px(28)), (right - style.px(14), inner.centery))
            right -= style.px(28)
        name = Rect(inner.x + size + style.px(6), inner.y, right - inner.x - size - style.px(6), inner.height)
        if text.width_of(self.label, style.font(CAPTION)) <= name.width:
            canvas.text(self.label, name, style.font(CAPTION), ink)


class RivalFace(Widget):
    def __init__(self, name: str, size: int = 140, mood: Mood = "thinking") -> None:
        super().__init__()
        self._name, self._size, self._usual = name, size, mood
        self._mood, self._timer = mood, Timer(1_800)

    def react(self, mood: Mood) -> None:
        self._mood = mood
        self._timer.start()

    @override
    def width_wanted(self) -> int:
        return self.style.px(self._size)

    @override
    def height_for(self, width: int) -> int:
        return min(width, self.width_wanted())

    @override
    def update(self, ms: float) -> bool:
        return self._timer.update(ms) and not self._timer.running

    @override
    def paint(self, canvas: Canvas) -> None:
        style, side = self.style, min(self.rect.size)
        card = Rect(0, 0, side, side).move_to(midbottom=self.rect.midbottom)
        canvas.box(card, style.palette.deep, style.px(20))
        inner = card.inflate(-style.px(8), -style.px(8))
        canvas.box(inner, style.palette.capsule(1), style.px(16))
        paint_rival(canvas, style, self._name, self._mood if self._timer.running else self._usual, inner)
