"""Choosing the directions in which words may run, laid out as a compass."""

from copy import replace
from functools import partial

from pygame import Rect

from game.engine.directions import DIRECTION_NAMES, DIRECTIONS, FORWARDS, Direction
from game.scenes.studio.draft import Draft
from game.scenes.studio.intake import refuse
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.reasons import direction_name
from game.text.translation import _
from game.ui.draw.canvas import Canvas
from game.ui.palette import Colour
from game.ui.style import Type
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press
from game.ui.widgets.layout import Column, Grid, Spacer
from game.ui.widgets.tile import Tile


class _DirectionTile(Tile):
    def __init__(self, direction: Direction, on_press: Press, chosen: bool) -> None:
        super().__init__(DIRECTION_NAMES[direction], direction_name(direction).capitalize(), on_press, chosen)
        self._direction = direction

    def paint_picture(self, canvas: Canvas, square: Rect, colour: Colour) -> None:
        (down, right), pitch = self._direction, square.width // 3
        for step, letter in enumerate("ABC", -1):
            centre = square.centerx + step * right * pitch, square.centery + step * down * pitch
            canvas.letter(letter, centre, Type(pitch * 9 // 10, "semibold"), colour)


class DirectionPicker(Scene):
    first_focus = "forwards-only"

    def __init__(self, shell: Shell, draft: Draft) -> None:
        super().__init__(shell)
        self.title = _("Directions")
        self._draft = draft

    def build(self) -> Widget:
        spec = self._draft.spec
        presets = [
            Button(id, name, partial(self._preset, ways), "chosen" if spec.directions == ways else "normal")
            for id, name, ways in (
                ("forwards-only", _("Forwards only"), FORWARDS),
                ("the-levels", _("The level's"), ()),
            )
        ]
        compass = [
            _DirectionTile(way, partial(self._switch, way), way in spec.permitted) if any(way) else Spacer()
            for way in [(down, right) for down in (-1, 0, 1) for right in (-1, 0, 1)]
        ]
        done = Button("done", _("Done"), self.back, "primary")
        return self.framed(Column([Grid(presets, 180), Grid(compass, most=3, gap=8)]), done, width=600)

    def _preset(self, directions: tuple[Direction, ...]) -> None:
        self._draft.choose(replace(self._draft.spec, directions=directions))
        self.refresh()

    def _switch(self, direction: Direction) -> None:
        chosen = set(self._draft.spec.permitted) ^ {direction}
        if chosen:
            # In the table's order, so that the order of choosing does not change the board.
            self._preset(tuple([way for way in DIRECTIONS if way in chosen]))
        else:
            refuse(self.shell, _("Keep one direction"), _("words need at least one way to run"))
