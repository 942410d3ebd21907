"""Lays out one well with its gauges, or two for a duel."""

from typing import NamedTuple, override

from pygame import Rect

from game.scenes.play.layout import below_pill, place_pill
from game.scenes.play.modes.cascade.well_view import ASPECT
from game.ui.style import GAP
from game.ui.widgets.base import Widget

_WIDEST_COLUMN = 400
_LEAST_COLUMN = 190
_POWERS_HEIGHT = 92


class WellParts(NamedTuple):
    well: Widget
    score: Widget
    combo: Widget
    powers: Widget
    wave: Widget
    words: Widget


def _fitted_well(area: Rect) -> Rect:
    width = min(area.width, int(area.height * ASPECT))
    return Rect(0, 0, width, int(width / ASPECT)).move_to(midbottom=area.midbottom)


def _stack(area: Rect, gap: int, *rows: tuple[Widget, int]) -> Rect:
    """Places widgets from the top down, each at its height. Returns what is left of the area."""
    y = area.y
    for widget, height in rows:
        widget.place(area.move_to(y=y, height=height))
        y += height + gap
    return area.move_to(y=y, height=max(0, area.bottom - y))


class SoloLayout(Widget):
    """The well stands between the score and the words, or on a tall screen, beside the words."""

    def __init__(
        self, parts: WellParts, pill: Widget, stage: Widget, habitat: Widget, prompts: Widget
    ) -> None:
        super().__init__()
        self._parts, self._pill, self._stage, self._habitat, self._prompts = (
            parts,
            pill,
            stage,
            habitat,
            prompts,
        )
        self.children = [habitat, stage, *parts, pill, prompts]

    @override
    def place(self, rect: Rect) -> None:
        self.rect = rect
        (self._place_portrait if self.style.portrait else self._place_landscape)(rect)
        place_pill(self._pill, self._parts.well.rect, self._parts.well.rect.width)

    def _place_landscape(self, rect: Rect) -> None:
        style, parts, gap = self.style, self._parts, self.style.px(22)
        well = _fitted_well(below_pill(self._pill, rect).inflate(-2 * style.px(_LEAST_COLUMN + 60), 0))
        parts.well.place(well)
        width = min(style.text_px(_WIDEST_COLUMN), well.x - rect.x - gap)
        left, right = (Rect(x, rect.y, width, rect.height) for x in (well.x - gap - width, well.right + gap))
        rows = (parts.score, parts.score.height_for(width)), (parts.combo, style.px(150))
        rest = _stack(left, gap * 2 // 3, *rows, (parts.powers, style.px(_POWERS_HEIGHT)))
        self._stage.place(rest)
        prompts = right.move_to(height=self._prompts.height_for(width), bottom=right.bottom)
        self._prompts.place(prompts)
        rest = _stack(
            right.move_to(height=prompts.y - right.y), gap // 2, (parts.wave, parts.wave.height_for(width))
        )
        rest = _stack(rest, 0, (parts.words, rest.height * (9 if style.large_text else 7) // 10))
        self._habitat.place(rest)

    def _place_portrait(self, rect: Rect) -> None:
        style, parts, gap = self.style, self._parts, self.style.px(GAP)
        half = (rect.width - 2 * gap) // 2
        height = max(parts.score.height_for(half), parts.wave.height_for(half))
        parts.score.place(Rect(rect.x, rect.y, half, height))
        parts.wave.place(Rect(rect.right - half, rect.y, half, height))
        prompts = rect.move_to(height=self._prompts.height_for(rect.width), bottom=rect.bottom)
        self._prompts.place(prompts)
        top = rect.y + height + self._pill.height_for(half)
        room = prompts.y - top - style.px(_POWERS_HEIGHT) - 3 * gap
        well = _fitted_well(Rect(rect.x, top, rect.width - style.px(_LEAST_COLUMN + 30), room)).move_to(
            x=rect.x, y=top
        )
        parts.well.place(well)
        side = Rect(well.right + gap, top, rect.right - well.right - gap, well.height)
        parts.words.place(_stack(side, gap, (parts.combo, style.px(130))))
        below = Rect(rect.x, well.bottom + 2 * gap, well.width, prompts.y - well.bottom - 2 * gap)
        self._stage.place(_stack(below, gap, (parts.powers, style.px(_POWERS_HEIGHT))))
        self._habitat.place(below.move_to(x=side.x, width=side.width))


class DuelLayout(Widget):
    """Each player has half of the screen: side by side, or on a tall screen, one above the other."""

    def __init__(self, sides: list[WellParts], pill: Widget, pause: Widget) -> None:
        super().__init__()
        self._sides, self._pill, self._pause = sides, pill, pause
        self.children = [*(part for side in sides for part in side), pause, pill]

    @override
    def place(self, rect: Rect) -> None:
        self.rect, style, gap = rect, self.style, self.style.px(GAP)
        button = Rect(0, 0, self._pause.width_wanted() or 0, self._pause.height_for(rect.width))
        if style.portrait:
            half = rect.move_to(height=(rect.height - button.height) // 2 - gap)
            halves, button.midright = (half.move_to(bottom=rect.bottom), half), rect.midright
        else:
            half = rect.move_to(width=rect.width // 2 - gap)
            halves, button.midtop = (half, half.move_to(right=rect.right)), rect.midtop
        self._pause.place(button)
        for player, (parts, area) in enumerate(zip(self._sides, halves, strict=True)):
            self._place_side(
                parts, area, mirrored=player == 1 and not style.portrait, inset=button.width // 2
            )
        pill = Rect(0, 0, rect.width // 2, self._pill.height_for(rect.width))
        below_scores = pill.move_to(midtop=(rect.centerx, self._sides[0].score.rect.bottom))
        self._pill.place(pill.move_to(center=rect.center) if style.portrait else below_scores)

    def _place_side(self, parts: WellParts, area: Rect, mirrored: bool, inset: int) -> None:
        style, gap = self.style, self.style.px(GAP)
        head = area.move_to(width=area.width - inset, height=parts.score.height_for(area.width))
        parts.score.place(head.move(inset if mirrored else 0, 0))
        below = area.move_to(y=head.bottom + gap, height=area.height - head.height - gap)
        well = _fitted_well(below.move_to(width=below.width - style.px(_LEAST_COLUMN) - gap))
        column = below.move_to(width=min(below.width - well.width - gap, style.px(_WIDEST_COLUMN)))
        if mirrored:
            well.x, column.x = below.x, below.x + well.width + gap
        else:
            well.right, column.right = below.right, below.right - well.width - gap
        parts.well.place(well)
        powers = column.move_to(height=style.px(60), bottom=column.bottom - gap // 2)
        parts.powers.place(powers)
        above = column.move_to(height=powers.y - column.y - 2 * gap)
        rows = (parts.wave, parts.wave.height_for(column.width)), (parts.combo, style.px(76))
        parts.words.place(_stack(above, gap, *rows))
