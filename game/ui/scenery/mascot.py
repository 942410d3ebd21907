"""The mascot as a widget."""

from typing import override

from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite
from game.ui.scenery.mascot_art import HEIGHT, WIDTH, Pose, mascot_image
from game.ui.widgets.base import Widget

_THINKS_AFTER_MS = 14_000


class Mascot(Widget):
    """Holds a pose, falls asleep when the player is away, and can react for a moment.

    Keep one from build to build, so that a reaction is not cut short. `height` is in units.
    """

    def __init__(self, height: int = 160, pose: Pose = "idle", faces_left: bool = False) -> None:
        super().__init__()
        self.pose, self.faces_left, self._height = pose, faces_left, height
        self._reaction: Pose = pose
        self._reacted_at = self._reacts_until = 0.0

    def react(self, pose: Pose, ms: float = 1300) -> None:
        if hasattr(self, "style"):
            self._reaction, self._reacted_at = pose, self.style.clock.ms
            self._reacts_until = self._reacted_at + ms

    @property
    def shown_pose(self) -> Pose:
        clock = self.style.clock
        if clock.ms < self._reacts_until:
            return self._reaction
        if self.pose != "idle":
            return self.pose
        return "asleep" if clock.drowsy else "thinking" if clock.idle_ms > _THINKS_AFTER_MS else "idle"

    @override
    def width_wanted(self) -> int:
        return self.style.px(self._height * WIDTH / HEIGHT)

    @override
    def height_for(self, width: int) -> int:
        return min(self.style.px(self._height), width * HEIGHT // WIDTH)

    @override
    def paint(self, canvas: Canvas) -> None:
        style, height = self.style, min(self.height_for(self.rect.width), self.rect.height)
        if height > 0:
            ms = style.clock.ms - self._reacted_at if style.motion else 0
            image = mascot_image(self.shown_pose, ms, height, style.hat)
            centre = self.rect.centerx, self.rect.bottom - height / 2
            Sprite(
                image, centre, mirrored=self.faces_left and self.shown_pose not in ("asleep", "thinking")
            ).paint(canvas)
