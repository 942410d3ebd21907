"""The themes as illustrated cards, each with the levels on which it has been solved."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from typing import override

from pygame import Rect

from game.content.catalog import find_pack
from game.content.packs import Pack, pack_names, world_pack_name
from game.content.worlds import world_ids
from game.engine.directions import LEVELS, Level
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.standings import wins_by_pack
from game.text.translation import _
from game.text.wording import LEVEL_NAMES
from game.ui.draw import art, text
from game.ui.draw.canvas import Canvas
from game.ui.palette import from_hex
from game.ui.scenery.backdrop import Backdrop
from game.ui.style import CAPTION, RADIUS
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press, Pressable
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid

_PICTURE_HEIGHT = 92
_ANY_PICTURE = "dice"


def offered_packs(shell: Shell) -> list[Pack]:
    """World by world, each starting with its own words."""
    language = shell.word_language
    names = shell.packs or (*map(world_pack_name, world_ids()), *pack_names(language))
    order = {world: number for number, world in enumerate(world_ids())}
    return sorted((find_pack(name, language) for name in names), key=lambda pack: order.get(pack.world, -1))


class _ThemeCard(Pressable):
    """Without a pack, it stands for any theme."""

    def __init__(self, pack: Pack | None, wins: Counter[Level], on_press: Press, chosen: bool) -> None:
        id, title = (pack.name, pack.title) if pack else ("any-theme", _("Any theme"))
        super().__init__(id, title, on_press, "chosen" if chosen else "normal")
        self._pack, self._wins = pack, wins

    @property
    @override
    def spoken(self) -> str:
        levels = ", ".join(_(LEVEL_NAMES[level]) for level in self._wins)
        return (
            _("{theme}, solved on {levels}").format(theme=self.label, levels=levels) if levels else self.label
        )

    @property
    @override
    def paint_key(self) -> object:
        return self.hovered, self.pressed

    @override
    def height_for(self, width: int) -> int:
        return self.style.px(_PICTURE_HEIGHT + 18) + 2 * text.line_height(self.style.font(CAPTION))

    @override
    def paint(self, canvas: Canvas) -> None:
        style, pack, ink = self.style, self._pack, self.paint_face(canvas)[0]
        inner = self.face.inflate(-style.px(12), -style.px(12))
        scene, radius = inner.move_to(height=style.px(_PICTURE_HEIGHT)), style.px(RADIUS - 5)
        if pack and not style.palette.outline:
            lighting = Backdrop(pack.world, style.palette.night, style.window).lighting
            canvas.box(scene, from_hex(lighting.sky[1]), radius)
            canvas.box(
                scene.move_to(height=style.px(28), bottom=scene.bottom), from_hex(lighting.deep), radius
            )
        else:
            canvas.box(scene, style.palette.button, radius)
        canvas.centred(art.sticker(pack.cover if pack else _ANY_PICTURE, style.px(76)), scene.center)
        for number, _level in enumerate(level for level in LEVELS if self._wins[level]):
            canvas.centred(
                art.star(style.px(24)), (scene.right - style.px(16), scene.y + style.px(16 + 22 * number))
            )
        name = Rect(inner.x, scene.bottom, inner.width, inner.bottom - scene.bottom + style.px(4))
        canvas.text(self.label, name, style.font(CAPTION), ink, "centre")


def pack_grid(shell: Shell, on_press: Callable[[str], object], chosen: str | None = None) -> Widget:
    """With a pack or "" `chosen`, it offers any theme too."""
    wins = wins_by_pack(shell.store.records.all())
    cards = [
        _ThemeCard(pack, wins.get(pack.name, Counter()), partial(on_press, pack.name), pack.name == chosen)
        for pack in offered_packs(shell)
    ]
    if chosen is not None:
        cards.insert(0, _ThemeCard(None, Counter(), partial(on_press, ""), not chosen))
    legend = Label(_("A star for each level solved: Easy, Intermediate and Hard."), CAPTION, "muted")
    return Column([Grid(cards, least_width=150, most=7), legend])


def theme_button(shell: Shell, chosen: str, on_choose: Callable[[str], object]) -> Widget:
    pack = find_pack(chosen, shell.word_language) if chosen else None
    title, picture = (pack.title, pack.cover) if pack else (_("Any theme"), _ANY_PICTURE)

    def browse() -> None:
        shell.scenes.push(PackPicker(shell, chosen, on_choose))

    return Button("theme", title, browse, "quiet", detail=_("Choose a theme"), picture=picture)


class PackPicker(Scene):
    def __init__(self, shell: Shell, chosen: str, on_choose: Callable[[str], object]) -> None:
        super().__init__(shell)
        self.title, self.first_focus = _("Choose a theme"), chosen or "any-theme"
        self._chosen, self._on_choose = chosen, on_choose

    @override
    def build(self) -> Widget:
        return self.framed(pack_grid(self.shell, self._choose, self._chosen), width=1240)

    def _choose(self, pack: str) -> None:
        self.shell.scenes.pop()
        self._on_choose(pack)
