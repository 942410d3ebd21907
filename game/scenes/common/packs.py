"""The themed packs, each with the levels on which it has been solved."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pygame import Rect

from game.content.packs import load_pack, pack_names
from game.engine.directions import LEVELS, Level
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.standings import wins_by_pack
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.style import SMALL, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Press, Pressable
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid


def pack_titles(shell: Shell) -> dict[str, str]:
    return {"": "Any theme"} | {name: load_pack(name).title for name in shell.packs or pack_names()}


class _PackButton(Pressable):
    def __init__(self, title: str, wins: Counter[Level] | None, on_press: Press, chosen: bool) -> None:
        super().__init__(title, title, on_press, "chosen" if chosen else "quiet")
        self._wins = wins

    @property
    def spoken(self) -> str:
        return f"{self.label}, solved on {' and '.join(self._wins)}" if self._wins else self.label

    def height_for(self, width: int) -> int:
        style = self.style
        return text.line_height(style.font(STRONG)) + text.line_height(style.font(SMALL)) + style.px(20)

    def paint(self, canvas: Canvas) -> None:
        style, (ink, lesser) = self.style, self.paint_face(canvas)
        inner = self.rect.inflate(-style.px(32), -style.px(20))
        if self._wins is None:
            canvas.text(self.label, inner, style.font(STRONG), ink)
            return
        name = inner.move_to(height=text.line_height(style.font(STRONG)))
        canvas.text(self.label, name, style.font(STRONG), ink)
        under, size = Rect(name.bottomleft, (inner.width, inner.height - name.height)), style.font(SMALL).size
        for number, level in enumerate(LEVELS):
            centre = under.x + size // 2 + number * size * 5 // 4, under.centery
            if self._wins[level]:
                canvas.icon("star", centre, size, ink if self.kind == "chosen" else style.palette.highlight)
            else:
                canvas.disc(centre, size // 3, lesser)
        if self._wins:
            canvas.text(f"{self._wins.total()} solved", under, style.font(SMALL), lesser, "right")


def pack_grid(shell: Shell, on_press: Callable[[str], object], chosen: str | None = None) -> Widget:
    """With a pack or "" `chosen`, it offers any theme too."""
    wins = wins_by_pack(shell.store.records.all())
    buttons = [
        _PackButton(
            title, wins.get(name, Counter()) if name else None, partial(on_press, name), name == chosen
        )
        for name, title in pack_titles(shell).items()
        if name or chosen is not None
    ]
    legend = Label("A star for each level solved: Easy, Intermediate and Hard.", SMALL, "muted")
    return Column([legend, Grid(buttons, least_width=215, most=5)])


class PackPicker(Scene):
    title = "Choose a theme"

    def __init__(self, shell: Shell, chosen: str, on_choose: Callable[[str], object]) -> None:
        super().__init__(shell)
        self._chosen, self._on_choose = chosen, on_choose
        self.first_focus = pack_titles(shell)[chosen]

    def build(self) -> Widget:
        return self.framed(pack_grid(self.shell, self._choose, self._chosen), width=1200)

    def _choose(self, pack: str) -> None:
        self.shell.scenes.pop()
        self._on_choose(pack)
