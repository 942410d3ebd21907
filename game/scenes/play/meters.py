"""The small displays of a game in progress. Each reads its value afresh for each frame."""

from collections.abc import Callable
from typing import override

from pygame import Rect

from game.engine.stars import Stars
from game.scenes.play.live_game import News
from game.text.translation import _, ngettext
from game.ui.draw import art, text
from game.ui.draw.canvas import Canvas
from game.ui.palette import WHITE, Colour, blend
from game.ui.style import CAPTION, HEADING, Type
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import paint_bar

_FIGURE = Type(25, "extrabold")


class NewsPill(Widget):
    """It lies over the board's top rim, away from the finger, and only while it has something to say."""

    def __init__(self, news: Callable[[], News | None]) -> None:
        super().__init__()
        self.news = news

    @override
    def height_for(self, width: int) -> int:
        return text.line_height(self.style.font(_FIGURE)) + self.style.px(14)

    @override
    def paint(self, canvas: Canvas) -> None:
        if news := self.news():
            style, font = self.style, self.style.font(_FIGURE)
            width = min(self.rect.width, text.width_of(news.words, font) + style.px(52))
            pill = self.rect.move_to(width=width, centerx=self.rect.centerx)
            canvas.box(pill, style.palette.ink, pill.height)
            canvas.box(pill.inflate(-style.px(6), -style.px(6)), news.fill, pill.height)
            canvas.text(
                news.words, pill.inflate(-style.px(36), -style.px(8)), font, style.palette.ink, "centre"
            )


class Meter(Widget):
    """A dark pill with an icon or its name on the left, and a figure on the right."""

    def __init__(
        self, name: str, figure: Callable[[], str], icon: str = "", alarmed: Callable[[], bool] = bool
    ) -> None:
        super().__init__()
        self.label, self._figure, self._icon, self._alarmed = name, figure, icon, alarmed

    @property
    @override
    def spoken(self) -> str:
        return f"{self.label} {self._figure()}"

    @property
    @override
    def paint_key(self) -> object:
        return self._figure(), self._alarmed()

    @override
    def height_for(self, width: int) -> int:
        return text.line_height(self.style.font(_FIGURE)) + self.style.px(12)

    @override
    def paint(self, canvas: Canvas) -> None:
        style, palette = self.style, self.style.palette
        ink = palette.ink if self._alarmed() else WHITE
        inner = self.paint_pill(canvas, palette.alarm if self._alarmed() else palette.deep)
        taken = style.px(24) if self._icon else 0
        if self._icon:
            canvas.icon(self._icon, (inner.x + taken // 2, inner.centery), taken, ink)
        room = inner.move_to(width=inner.width - taken, right=inner.right)
        figure = canvas.text(
            self._figure(), room, style.font(_FIGURE), ink if self._icon else palette.accent, "right"
        )
        name = inner.move_to(width=figure.x - inner.x - style.px(6))
        if not self._icon and text.width_of(self.label, style.font(CAPTION)) <= name.width:
            canvas.text(self.label, name, style.font(CAPTION), ink)

    def paint_pill(self, canvas: Canvas, fill: Colour) -> Rect:
        """Returns the space inside it."""
        style = self.style
        canvas.box(self.rect, fill, self.rect.height)
        edge = style.palette.outline or blend(fill, WHITE, 0.22)
        canvas.box(self.rect, edge, self.rect.height, max(1, style.px(2)))
        return self.rect.inflate(-style.px(28), 0)


class Lives(Meter):
    def __init__(self, lives: int, most: int) -> None:
        super().__init__(_("Lives"), lambda: str(lives))
        self._lives, self._most = lives, most

    @override
    def width_wanted(self) -> int:
        return self.style.px(28 * self._most + 26)

    @override
    def paint(self, canvas: Canvas) -> None:
        inner, palette = self.paint_pill(canvas, self.style.palette.deep), self.style.palette
        pitch = inner.width // self._most
        for life in range(self._most):
            name, colour = ("heart", palette.alarm) if life < self._lives else ("heart-lost", WHITE)
            canvas.icon(name, (inner.x + pitch // 2 + life * pitch, inner.centery), pitch * 9 // 10, colour)


class ProgressBar(Widget):
    """A bar, with the stars that are still in reach at its end."""

    def __init__(self, share: Callable[[], float], stars: Callable[[], Stars] | None = None) -> None:
        super().__init__()
        self._share, self._stars = share, stars

    @property
    @override
    def spoken(self) -> str:
        count = sum(self._stars()) if self._stars else 0
        sentence = ngettext("{count} star in reach", "{count} stars in reach", count)
        return sentence.format(count=count) if self._stars else ""

    @property
    @override
    def paint_key(self) -> object:
        return round(self._share() * self.rect.width), self._stars and self._stars()

    @override
    def height_for(self, width: int) -> int:
        return self.style.px(36 if self._stars else 20)

    @override
    def paint(self, canvas: Canvas) -> None:
        style, palette, size = self.style, self.style.palette, self.style.px(38)
        stars = sorted(self._stars(), reverse=True) if self._stars else []
        bar = Rect(
            self.rect.x, 0, self.rect.width - len(stars) * size - style.px(8 if stars else 0), style.px(20)
        )
        bar.centery = self.rect.centery
        canvas.box(bar, palette.outline or palette.deep, bar.height)
        paint_bar(
            canvas, bar.inflate(-style.px(6), -style.px(6)), self._share(), palette.accent, palette.deep
        )
        for number, in_reach in enumerate(stars):
            x = self.rect.right - (len(stars) - number) * size + size // 2
            canvas.centred(art.star(size if in_reach else size * 2 // 3, in_reach), (x, self.rect.centery))


class LiveLabel(Widget):
    """One line of text on the backdrop."""

    def __init__(self, words: Callable[[], str], type: Type = HEADING, centred: bool = False) -> None:
        super().__init__()
        self._words, self._type, self._centred = words, type, centred

    @property
    @override
    def spoken(self) -> str:
        return self._words()

    @property
    @override
    def paint_key(self) -> object:
        return self._words()

    @override
    def height_for(self, width: int) -> int:
        return text.line_height(self.style.font(self._type))

    @override
    def paint(self, canvas: Canvas) -> None:
        font = self.style.font(self._type)
        self.paint_text(canvas, self._words(), self.rect, font, align="centre" if self._centred else "left")
