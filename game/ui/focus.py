"""Which widget lies next in a direction."""

from collections.abc import Iterable

from pygame import Rect

from game.engine.directions import Direction
from game.ui.widgets.base import Widget


def nearest(start: Rect, direction: Direction, candidates: Iterable[tuple[Widget, Rect]]) -> Widget | None:
    ranked = [(cost, widget) for widget, rect in candidates if (cost := _cost(start, rect, direction))]
    return min(ranked, key=lambda pair: pair[0])[1] if ranked else None


def _cost(start: Rect, rect: Rect, direction: Direction) -> tuple[int, int] | None:
    down, right = direction
    if down:
        start, rect = (Rect(box.y, box.x, box.height, box.width) for box in (start, rect))
    ahead = rect.left - start.right if (down or right) > 0 else start.left - rect.right
    if ahead < 0:
        return None
    aside = max(0, rect.top - start.bottom + 1, start.top - rect.bottom + 1)
    # Up and down go to the next row wherever it lies, so that none is skipped; left and right keep to theirs.
    return ahead + aside * (1 if down else 4), abs(rect.centery - start.centery)
