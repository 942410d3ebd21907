"""The button at the bottom of a tall screen that moves every scene within reach."""

from collections.abc import Callable

from pygame import Rect

from game.input.actions import Action, Pointer
from game.text.translation import _
from game.ui.draw.canvas import Canvas
from game.ui.page import Page
from game.ui.style import MARGIN, Style
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.layout import Centred, Column

_MASTHEAD_HEIGHT = 260


class ReachBar:
    """It lies outside the scenes, so it is in the same place on all of them. Keys and pads do not need it."""

    def __init__(self, on_press: Callable[[], object], play_sound: Callable[[str], None]) -> None:
        self._on_press = on_press
        self._page, self._above = Page(play_sound), Page(play_sound)
        self.button: Widget | None = None

    def height(self, style: Style) -> int:
        return self._page.root.rect.height + style.px(MARGIN) if self.button else 0

    def lay_out(self, style: Style, masthead: Widget) -> None:
        """`masthead` fills the space that lowered scenes leave above them."""
        width, height = style.window
        self.button = None
        if height <= width:
            return
        label = _("Use the whole screen") if style.lowered else _("Lower the screen")
        self.button = Button("reach", label, self._on_press, "quiet", picture="wheelchair")
        self.button.style = style
        root, margin = Centred(self.button, 360), style.px(MARGIN)
        place = Rect(margin, 0, width - 2 * margin, 0)
        place.height = self.button.height_for(min(place.width, style.text_px(360)))
        self._page.show(root, style, place.move_to(bottom=height - margin))
        spare = Rect(margin, 0, place.width, height - self.height(style) - style.area[1])
        fits = style.lowered and spare.height > style.text_px(_MASTHEAD_HEIGHT)
        self._above.show(Centred(masthead, 800, _MASTHEAD_HEIGHT) if fits else Column([]), style, spare)

    def take(self, action: Action) -> bool:
        """Handles a press on the button and the rest of that gesture. Returns whether it did."""
        if not (self.button and isinstance(action, Pointer)):
            return False
        starts = action.phase == "press" and self.button.rect.collidepoint(action.position)
        if taken := starts or (self.holds_pointer and action.phase != "press"):
            self._page.handle(action)
        return bool(taken)

    @property
    def holds_pointer(self) -> bool:
        return self._page.holds_pointer

    def paint(self, canvas: Canvas) -> None:
        if self.button:
            self._above.root.paint(canvas)
            self._page.root.paint(canvas)
