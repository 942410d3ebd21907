"""What one-switch scanning offers on a page: its rows of widgets, and then the widgets in a row."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.engine.directions import Direction
from game.input.actions import Action, Command, Device, Step
from game.text.translation import _
from game.ui.page import Page
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Pressable
from game.ui.widgets.options import Stepper


class ScanItem(NamedTuple):
    """It either does something when chosen, or opens a level of further items."""

    rect: Rect
    # Shown beside the highlight, and spoken.
    label: str = ""
    # Called as the highlight arrives, to bring the item into view and have it spoken.
    visit: Callable[[], object] | None = None
    choose: Callable[[], object] | None = None
    items: Callable[[], Sequence[ScanItem]] | None = None
    # Whether scanning stays on it once it is chosen, as for an arrow that is pressed many times.
    repeats: bool = False


def page_items(
    page: Page, send: Callable[[Action], object], device: Device, without: Widget | None = None
) -> list[ScanItem]:
    """`send` gets the actions that a keyboard would have sent, so scenes need not know of scanning."""

    def press(widget: Widget, action: Action) -> None:
        page.move_focus(widget)
        send(action)

    def arrow(widget: Widget, rect: Rect, label: str, way: Direction) -> ScanItem:
        return ScanItem(rect, label, choose=partial(press, widget, Step(device, way, way)), repeats=True)

    def item_for(widget: Widget) -> ScanItem:
        rect, visit = page.visible_part(widget), partial(page.move_focus, widget)
        confirm = partial(press, widget, Command(device, "confirm"))
        if isinstance(widget, Stepper):
            arrows = [
                arrow(widget, widget.arrow(1), _("Next"), (0, 1)),
                arrow(widget, widget.arrow(-1), _("Previous"), (0, -1)),
            ]
        elif isinstance(widget, Pressable):
            return ScanItem(rect, visit=visit, choose=confirm)
        else:
            ways = {_("Down"): (1, 0), _("Right"): (0, 1), _("Up"): (-1, 0), _("Left"): (0, -1)}
            arrows = [arrow(widget, rect, label, way) for label, way in ways.items()]
        return ScanItem(
            rect, visit=visit, items=lambda: [*arrows, ScanItem(rect, _("Choose"), choose=confirm)]
        )

    widgets = [widget for widget in page.root.walk() if widget.focusable and widget is not without]
    return [_grouped(list(map(item_for, row))) for row in _rows(widgets)]


def _grouped(row: list[ScanItem]) -> ScanItem:
    first, *others = row
    if not others:
        return first
    return ScanItem(first.rect.unionall([item.rect for item in others]), visit=first.visit, items=lambda: row)


def _rows(widgets: list[Widget]) -> list[list[Widget]]:
    rows: list[list[Widget]] = []
    for widget in widgets:
        last, rect = rows[-1][-1].rect if rows else None, widget.rect
        if last and last.right <= rect.left and abs(last.centery - rect.centery) < min(last.h, rect.h) / 2:
            rows[-1].append(widget)
        else:
            rows.append([widget])
    return rows
