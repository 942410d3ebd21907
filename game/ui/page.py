"""A laid-out tree of widgets, with the one model of focus that every device works through."""

import math
from collections.abc import Callable

from pygame import Rect

from game.engine.directions import Direction
from game.input.actions import Action, Command, Point, Pointer, Step, Wheel
from game.ui.draw.canvas import Canvas
from game.ui.focus import nearest
from game.ui.style import Style
from game.ui.widgets.base import Widget
from game.ui.widgets.scroll import Scroll

# A press that moves further than this, in units, is a scroll and not a tap.
_TAP_SLOP = 14
_WHEEL_NOTCH = 70


class Page:
    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self._play_sound = play_sound
        self.root = Widget()
        self.focus: Widget | None = None
        self.cards: list[Widget] = []
        self._focusable: list[Widget] = []
        self._scrolls: list[Scroll] = []
        self._scroll_of: dict[Widget, Scroll] = {}
        self._hovered: Widget | None = None
        self._pressed: Widget | None = None
        self._dragged: Scroll | None = None
        self._origin: Point = (0, 0)
        self._last_y = 0

    def show(self, root: Widget, style: Style, bounds: Rect, focus_id: str = "") -> None:
        """Takes a new tree. Focus, scrolling and a press under way carry over, by id."""
        old_place = self._focusable.index(self.focus) if self.focus in self._focusable else 0
        old_scrolls = self._scrolls
        offsets = [scroll.offset for scroll in old_scrolls]
        self.root, widgets = root, list(root.walk())
        for widget in widgets:
            widget.style = style
            for child in widget.children:
                child.on_card = widget.on_card or widget.is_card
        root.place(bounds)
        self.cards = [widget for widget in widgets if widget.is_card and not widget.on_card]
        self._scrolls = [widget for widget in widgets if isinstance(widget, Scroll)]
        self._scroll_of = {widget: scroll for scroll in self._scrolls for widget in scroll.children[0].walk()}
        self._focusable = [widget for widget in widgets if widget.focusable]
        for scroll, offset in zip(self._scrolls, offsets, strict=False):
            scroll.scroll_by(offset)
        if self._dragged:
            self._dragged = dict(zip(old_scrolls, self._scrolls, strict=False)).get(self._dragged)
        self._hover(self._successor(self._hovered))
        self._press(self._successor(self._pressed))
        kept = self.find(focus_id) or self._successor(self.focus)
        self.focus = kept or next(iter(self._focusable[min(old_place, len(self._focusable) - 1) :]), None)
        if focus_id or not kept:
            self._reveal_focus()

    @property
    def holds_pointer(self) -> bool:
        return bool(self._pressed or self._dragged)

    def find(self, id: str) -> Widget | None:
        return next((widget for widget in self._focusable if id and widget.id == id), None)

    def visible_part(self, widget: Widget) -> Rect:
        scroll = self._scroll_of.get(widget)
        return widget.rect.clip(scroll.viewport) if scroll else widget.rect

    def paint(self, canvas: Canvas) -> None:
        self.root.paint(canvas)
        if self.focus:
            scroll = self._scroll_of.get(self.focus)
            with canvas.clipped(scroll.viewport if scroll else canvas.clip):
                self.focus.paint_focus(canvas)

    def handle(self, action: Action) -> None:
        match action:
            case Pointer():
                self._point(action)
            case Wheel():
                scroll = self._scroll_at(action.position) or next(
                    (s for s in self._scrolls if s.overflow), None
                )
                if scroll:
                    scroll.scroll_by(round(-action.notches * scroll.style.px(_WHEEL_NOTCH)))
            case Step() if self.focus:
                self._step(self.focus, action.straight)
            case Command(name="confirm") if self.focus:
                self._reveal_focus()
                self._play_sound("press")
                self.focus.activate()
            case Command(name="next" | "previous") if self.focus:
                place = self._focusable.index(self.focus) + (1 if action.name == "next" else -1)
                self.move_focus(self._focusable[place % len(self._focusable)])

    def move_focus(self, widget: Widget) -> None:
        if widget is not self.focus:
            self._play_sound("move")
        self.focus = widget
        self._reveal_focus()

    def let_go(self) -> None:
        self._press(None)
        self._hover(None)
        self._dragged = None

    def _successor(self, widget: Widget | None) -> Widget | None:
        return widget if widget in self._focusable else self.find(widget.id) if widget else None

    def _reveal_focus(self) -> None:
        if self.focus and (scroll := self._scroll_of.get(self.focus)):
            scroll.reveal(self.focus.focus_rect)

    def _step(self, focus: Widget, direction: Direction) -> None:
        if focus.step(direction):
            self.move_focus(focus)
            self._play_sound("move")
            return
        scroll = self._scroll_of.get(focus)
        neighbours = [widget for widget in self._focusable if widget is not focus]
        inside = [(w, w.rect) for w in neighbours if scroll and self._scroll_of.get(w) is scroll]
        target = nearest(focus.rect, direction, inside)
        # Text past the last control is scrolled into view before focus leaves.
        if target is None and scroll and scroll.step(direction):
            return
        outside = [
            (w, self._in_view(w)) for w in neighbours if not scroll or self._scroll_of.get(w) is not scroll
        ]
        target = target or nearest(self._in_view(focus), direction, outside)
        if target:
            self.move_focus(target)

    def _in_view(self, widget: Widget) -> Rect:
        """Where it is, or for one that is scrolled away, the edge at which it would come in."""
        scroll = self._scroll_of.get(widget)
        return widget.rect.clamp(scroll.rect).clip(scroll.rect) if scroll else widget.rect

    def _scroll_at(self, position: Point) -> Scroll | None:
        return next((s for s in self._scrolls if s.overflow and s.viewport.collidepoint(position)), None)

    def _point(self, pointer: Pointer) -> None:
        position = pointer.position
        under = next((w for w in self._focusable if self.visible_part(w).collidepoint(position)), None)
        if pointer.phase == "hover":
            self._hover(under)
            return
        if pointer.phase == "press":
            self._press(under)
            self._origin, self._last_y = position, position[1]
            self._dragged = None if under and under.grabs_pointer else self._scroll_at(position)
        pressed = self._pressed
        if pressed and pressed.grabs_pointer:
            self.focus = pressed
            pressed.point(pointer)
        elif self._dragged and (
            not pressed or math.dist(position, self._origin) > self.root.style.px(_TAP_SLOP)
        ):
            self._press(None)
            self._dragged.scroll_by(self._last_y - position[1])
            self._last_y = position[1]
        elif pointer.phase == "release" and pressed and pressed is under:
            self.focus = pressed
            self._play_sound("press")
            pressed.tap(position)
        if pointer.phase in ("release", "cancel"):
            self._press(None)
            self._dragged = None

    def _hover(self, widget: Widget | None) -> None:
        if self._hovered:
            self._hovered.hovered = False
        self._hovered = widget
        if widget:
            widget.hovered = True

    def _press(self, widget: Widget | None) -> None:
        if self._pressed:
            self._pressed.pressed = False
        self._pressed = widget
        if widget:
            widget.pressed = True
