"""One-switch play: a highlight moves over the scene's items, and the Choose key or button takes one."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from game.input.actions import Action, Command, Pointer, Step, Typed
from game.shell.scan_items import ScanItem
from game.text.translation import _
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.palette import WHITE
from game.ui.style import RADIUS, STRONG

if TYPE_CHECKING:
    from game.shell.shell import Shell

# After any other input, such as a helper's, the controls work as usual for this long.
STANDS_ASIDE_MS = 5_000
# An inner level is left after this many passes with no press. The top level then waits for a press.
_INNER_PASSES, _TOP_PASSES = 2, 6
# The first item after a press is held this much longer, since the player cannot see it coming.
_FIRST_DWELL = 1.5


class Scanner:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        # The index of the highlighted item at each open level. Items are made anew, as scenes are rebuilt.
        self._path = [0]
        self._wait_ms = self._aside_ms = 0.0
        self._passes = 0
        self._visited = False

    @property
    def item(self) -> ScanItem | None:
        """The highlighted item."""
        level = self._level() if self._active else ()
        return level[self._path[-1] % len(level)] if level else None

    def restart(self, path: Sequence[int] = (0,)) -> None:
        self._path, self._passes, self._visited = list(path), 0, False
        self._wait_ms = _FIRST_DWELL * self._shell.settings.scan_ms

    def handle(self, action: Action) -> bool:
        """Returns whether the action was the switch."""
        is_switch = action in (Command(action.device, "confirm"), Typed(action.device, " "))
        if not (is_switch and self._active):
            pressed = isinstance(action, Pointer) and action.phase == "press"
            if pressed or isinstance(action, Step | Typed):
                self._aside_ms = STANDS_ASIDE_MS
                self.restart()
            return False
        item, path = self.item, self._path
        if item is None:
            return False
        if self._resting:
            self.restart()
        elif item.items:
            self.restart([*path, 0])
            self._shell.sounds.play("press")
        elif item.choose:
            self.restart(path if item.repeats else (0,))
            item.choose()
        else:
            self.restart(path[:-1])
            self._shell.sounds.play("back")
        return True

    def update(self, ms: float) -> bool:
        """Returns whether the highlight moved."""
        self._aside_ms -= ms
        if not self._active or self._resting:
            return False
        self._wait_ms -= ms
        if self._visited and self._wait_ms > 0:
            return False
        if self._visited:
            self._advance()
        self._visited = True
        if item := self.item:
            self._shell.speech.say(self._label(item))
            if item.visit:
                item.visit()
        return True

    def paint(self, canvas: Canvas) -> None:
        if not (item := self.item):
            return
        style, palette = self._shell.style, self._shell.style.palette
        edge, band = max(1, style.px(2)), max(3, style.px(5))
        ring, radius = (
            item.rect.inflate(2 * band, 2 * band),
            min(style.px(RADIUS), item.rect.height // 3) + band,
        )
        canvas.box(ring.inflate(2 * edge, 2 * edge), palette.ink, radius + edge, band + 2 * edge)
        canvas.box(ring, palette.accent, radius, band)
        if label := self._label(item):
            font = style.font(STRONG)
            tag = Rect(0, 0, text.width_of(label, font) + style.px(36), text.line_height(font) + style.px(14))
            tag = tag.move_to(midbottom=ring.midtop).clamp(canvas.clip)
            canvas.box(tag.inflate(2 * edge, 2 * edge), WHITE, tag.height)
            canvas.box(tag, palette.deep, tag.height)
            canvas.text(label, tag, font, WHITE, "centre")

    @property
    def _active(self) -> bool:
        return bool(self._shell.settings.scan_ms) and self._aside_ms <= 0

    @property
    def _resting(self) -> bool:
        return self._passes >= _TOP_PASSES

    def _label(self, item: ScanItem) -> str:
        return _("Press the switch to go on") if self._resting else item.label

    def _advance(self) -> None:
        self._wait_ms, count = self._shell.settings.scan_ms, len(self._level())
        self._path[-1] += 1
        if self._path[-1] >= count:
            self._path[-1], self._passes = 0, self._passes + 1
        if len(self._path) > 1 and self._passes >= _INNER_PASSES:
            self._path, self._passes = self._path[:-1], 0

    def _level(self) -> Sequence[ScanItem]:
        """The innermost open level. An inner one begins with a way back, which undoes a wrong press."""
        level = self._shell.scene.scan_items()
        for index in self._path[:-1]:
            if index >= len(level) or not (items := level[index].items):
                return level
            level = [ScanItem(level[index].rect, _("Back")), *items()]
        return level
