"""Repaints only the parts of the window in which a frame differs from the one before."""

from pygame import Rect, Surface

from game.ui.draw import shapes
from game.ui.draw.canvas import Box, DrawOp, apply
from game.ui.style import Style

# With more changes than this, one repaint round them all is cheaper than finding each one's marks.
_MOST_REGIONS = 48
# Among many changes, those this many pixels apart are repainted together.
_MANY_CHANGES, _NEAR = 150, 48


class Compositor:
    def __init__(self, style: Style) -> None:
        self._backdrop = shapes.backdrop(style.window, style.palette.backdrop)
        self._shown: set[DrawOp] | None = None

    def present(self, marks: list[DrawOp], surface: Surface, veil: float = 0) -> bool:
        """Whether any pixel changed. `veil` fades the frame into the backdrop, from 0 to 1."""
        shown = set(marks)
        whole = veil > 0 or self._shown is None
        changed = [] if whole or self._shown is None else [box for _, box, _ in shown ^ self._shown]
        regions = [surface.get_rect()] if whole else _merged(changed)
        boxes = [box for _, box, _ in marks]
        for region in regions:
            surface.set_clip(region)
            surface.blit(self._backdrop, region, region)
            apply([marks[index] for index in region.collidelistall(boxes)], surface)
        surface.set_clip(None)
        self._shown = None if veil else shown
        if veil:
            self._backdrop.set_alpha(round(255 * veil))
            surface.blit(self._backdrop)
            self._backdrop.set_alpha(None)
        return bool(regions)

    def forget(self) -> None:
        """For when the window's pixels can no longer be trusted."""
        self._shown = None


def _merged(boxes: list[Box]) -> list[Rect]:
    reach = _NEAR if len(boxes) > _MANY_CHANGES else 0
    regions: list[Rect] = []
    for box in boxes:
        region = Rect(box).inflate(reach, reach)
        while (touching := region.collidelist(regions)) >= 0:
            region.union_ip(regions.pop(touching))
        regions.append(region)
        if len(regions) > _MOST_REGIONS:
            return [region.unionall(boxes)]
    return regions
