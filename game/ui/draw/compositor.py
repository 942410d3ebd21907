"""Repaints only the parts of the window in which a frame differs from the one before."""

from pygame import Rect, Surface

from game.ui.draw.canvas import Box, DrawOp, apply

# With more changes than this, one repaint round them all is cheaper than finding each one's operations.
_MOST_REGIONS = 48
# Among many changes, those this many pixels apart are repainted together.
_MANY_CHANGES, _NEAR = 150, 48


class Compositor:
    def __init__(self) -> None:
        self._shown: set[DrawOp] | None = None

    def present(self, ops: list[DrawOp], surface: Surface) -> bool:
        """Returns whether any pixel changed. The first operation must cover the surface."""
        before, self._shown = self._shown, set(ops)
        changed = [ops[0][1]] if before is None else [box for _, box, _ in self._shown ^ before]
        regions = _merged(changed)
        boxes = [box for _, box, _ in ops]
        for region in regions:
            surface.set_clip(region)
            apply([ops[index] for index in region.collidelistall(boxes)], surface)
        surface.set_clip(None)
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
