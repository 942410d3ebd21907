"""The controls under the board: a scrubber, and a row of buttons."""

from functools import partial
from typing import Any

from pygame import Rect

from game.engine.directions import Direction
from game.input.actions import Pointer
from game.input.repeat import INTERVAL_MS
from game.scenes.lab.picture import MATCHING
from game.scenes.lab.playback import Playback
from game.scenes.lab.view import View
from game.text.translation import _
from game.text.wording import number_text
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.style import CAPTION, SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press
from game.ui.widgets.labels import paint_bar
from game.ui.widgets.layout import Grid, Row

_KNOB = 20
_SINGLE_STEPS = 8
# At its fastest, a held direction crosses the whole trace in this many repeats.
_FEWEST_REPEATS = 30


class Momentum:
    """A tap of left or right moves one step. Held, it soon moves further with each repeat."""

    def __init__(self) -> None:
        self._repeats, self._idle_ms = 0, 0.0

    def update(self, ms: float) -> None:
        self._idle_ms += ms

    def stride(self, extent: int) -> int:
        self._repeats = self._repeats + 1 if self._idle_ms < 1.3 * INTERVAL_MS else 0
        self._idle_ms = 0
        doublings = max(0, self._repeats - _SINGLE_STEPS) // 2
        return max(1, min(1 << doublings, extent // _FEWEST_REPEATS))


class Scrubber(Widget):
    id = "position"
    focusable = grabs_pointer = True

    def __init__(self, playback: Playback, view: View[Any], index: int, momentum: Momentum) -> None:
        super().__init__()
        self._playback, self._view, self._index, self._momentum = playback, view, index, momentum
        length = number_text(view.extent) + ("+" if view.total is None else "")
        caption = _("Working… {number}") if playback.seeking else _("Step {number} of {total}")
        self.caption = caption.format(number=number_text(index + 1), total=length)

    @property
    def spoken(self) -> str:
        # It leaves out the position, or every step of a playing trace would be read out.
        return _("Position. Left and right step through")

    @property
    def track(self) -> Rect:
        style = self.style
        track = self.rect.inflate(-2 * style.px(_KNOB), 0)
        return track.move_to(height=style.px(8), centery=self.rect.bottom - style.px(15))

    def height_for(self, width: int) -> int:
        return text.line_height(self.style.font(SMALL)) + self.style.px(29)

    def activate(self) -> None:
        self._playback.toggle()

    def step(self, direction: Direction) -> bool:
        if direction[1]:
            self._playback.step(direction[1] * self._momentum.stride(self._view.extent))
        return direction[1] != 0

    def point(self, pointer: Pointer) -> None:
        if pointer.phase in ("press", "drag"):
            share = (pointer.position[0] - self.track.x) / self.track.width
            self._playback.head_for(round(min(1, share) * (self._view.extent - 1)))

    def paint(self, canvas: Canvas) -> None:
        style, palette, track = self.style, self.style.palette, self.track
        last = max(1, self._view.extent - 1)
        above = Rect(track.x, self.rect.y + style.px(2), track.width, text.line_height(style.font(SMALL)))
        canvas.text(self.caption, above, style.font(SMALL), palette.muted)
        paint_bar(
            canvas, track, self._index / last, palette.strong(palette.capsule(MATCHING)), palette.button
        )
        for index in self._view.landmarks:
            tick = Rect(0, 0, max(2, style.px(2)), style.px(16))
            canvas.fill(
                tick.move_to(center=(track.x + track.width * index // last, track.centery)), palette.highlight
            )
        canvas.disc(
            (track.x + track.width * self._index // last, track.centery), style.px(_KNOB), palette.text
        )


def tools(playback: Playback, view: View[Any], next_speed: Press, *, large_text: bool) -> Widget:
    near, far = view.jumps
    toggle = "pause" if playback.playing else "cross" if playback.seeking else "play"
    speed = playback.speed.label
    buttons = [
        Button("restart", "", partial(playback.go_to, 0), icon="to-start", name=_("Restart")),
        Button("step-back", "", partial(playback.step, -1), icon="left", name=_("Step back")),
        Button("play", "", playback.toggle, "primary", icon=toggle, name=playback.action_name),
        Button("step-forward", "", partial(playback.step, 1), icon="right", name=_("Step forward")),
        Button("near", "", partial(playback.go_to_next, view.is_landmark), icon="skip", name=_(near)),
        Button("far", "", playback.go_to_end, icon="to-end", name=_(far)),
        Button("speed", speed, next_speed, type=CAPTION, name=f"{_('Speed')} {speed}"),
    ]
    if large_text:
        return Grid(buttons, least_width=36, gap=4)
    return Row(buttons, gap=4, shares=(1, 1, 1.3, 1, 1, 1, 1.8))
