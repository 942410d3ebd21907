"""The combo ring, the wait for the next wave, and the power-up buttons."""

import math
from collections.abc import Callable
from typing import override

from pygame import Rect

from game.engine.cascade import pace
from game.engine.modes.cascade.side import PowerUp
from game.engine.modes.cascade.supply import has_more_waves
from game.scenes.play.modes.cascade import well_art
from game.scenes.play.modes.cascade.narration import POWER_NAMES, POWER_NOTES
from game.scenes.play.modes.cascade.player import Player
from game.text.translation import _, ngettext
from game.ui.draw import art, text
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite
from game.ui.palette import WHITE, blend
from game.ui.prompts import Glyph
from game.ui.style import CAPTION, RADIUS, TITLE, Type
from game.ui.tween import Timer, hop, wave
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Press, Pressable
from game.ui.widgets.labels import paint_bar

_ARC_DEGREES = 6


class ComboRing(Widget):
    """The multiplier, inside a ring that drains until the combo lapses."""

    def __init__(self, player: Player) -> None:
        super().__init__()
        self._player = player
        self.pop = Timer(260)

    @property
    @override
    def spoken(self) -> str:
        return _("Combo {count}").format(count=self._player.side.combo_at(self._player.now))

    @override
    def update(self, ms: float) -> bool:
        return self.pop.update(ms)

    @override
    def paint(self, canvas: Canvas) -> None:
        style, palette, side = self.style, self.style.palette, self._player.side
        diameter, centre, combo = min(self.rect.size), self.rect.center, side.combo_at(self._player.now)
        dark, stroke = well_art.well_colour(palette), max(3, diameter // 12)
        colour = palette.capsule(1) if combo == pace.MAX_COMBO else palette.accent if combo else WHITE
        canvas.disc(centre, diameter, dark)
        canvas.disc(centre, diameter - stroke * 2 // 3, blend(dark, WHITE, 0.16), stroke)
        if combo:
            draining = side.combo_until is not None and side.stack.words
            left = ((side.combo_until or 0) - self._player.now) / pace.combo_ms(side.combo) if draining else 1
            degrees = math.ceil(360 * left / _ARC_DEGREES) * _ARC_DEGREES
            canvas.centred(well_art.arc(diameter - stroke * 2 // 3, stroke, degrees, colour), centre)
        has_caption = diameter >= style.px(120)
        figure = art.lettering(f"×{max(1, combo)}", diameter * 36 // 100, colour, dark)
        scale = 1 + 0.35 * hop(self.pop.progress) if style.motion else 1
        Sprite(figure, (centre[0], centre[1] - (diameter // 12 if has_caption else 0)), scale).paint(canvas)
        if has_caption:
            caption = Rect(0, centre[1] + diameter // 9, diameter * 3 // 5, diameter // 5)
            canvas.text(_("Combo"), caption.move_to(centerx=centre[0]), style.font(CAPTION), WHITE, "centre")


class WaveMeter(Widget):
    """The wave's number or the goal, over a bar that fills until the next wave lands."""

    def __init__(self, player: Player, titled: bool = True) -> None:
        super().__init__()
        self._player, self._titled = player, titled

    @property
    @override
    def spoken(self) -> str:
        return ". ".join(filter(None, (self._title, self._note)))

    @property
    def _title(self) -> str:
        side, options = self._player.side, self._player.setup.options
        if options.goal_words:
            left = options.goal_words - side.words
            return ngettext("{count} word to go", "{count} words to go", left).format(count=left)
        if options.goal_waves:
            return _("Wave {number} of {total}").format(number=side.wave, total=options.goal_waves)
        return _("Wave {number}").format(number=side.wave)

    @property
    def _note(self) -> str:
        side, setup = self._player.side, self._player.setup
        if not has_more_waves(setup, side):
            return _("Empty the well!")
        if setup.options.timed:
            return ""
        sentence = ngettext("Next wave after {count} find", "Next wave after {count} finds", side.finds_left)
        return sentence.format(count=side.finds_left) if side.finds_left else _("Here it comes!")

    def _heights(self) -> tuple[int, int, int]:
        style, options = self.style, self._player.setup.options
        title = text.line_height(style.font(TITLE)) + style.px(6) if self._titled else 0
        has_note = self._titled and (options.goal_waves or not options.timed)
        return title, style.px(16), text.line_height(style.font(CAPTION)) + style.px(6) if has_note else 0

    @override
    def height_for(self, width: int) -> int:
        return sum(self._heights())

    @override
    def paint(self, canvas: Canvas) -> None:
        style, palette, player = self.style, self.style.palette, self._player
        title, height, note = self._heights()
        bar = self.rect.move_to(y=self.rect.y + title, height=height)
        if title:
            self.paint_text(
                canvas, self._title, self.rect.move_to(height=title - style.px(6)), style.font(TITLE)
            )
        if note:
            self.paint_text(canvas, self._note, bar.move_to(y=bar.bottom, height=note), style.font(CAPTION))
        dark, side = well_art.well_colour(palette), player.side
        share = (
            side.waited(player.now, player.setup.options.timed) if has_more_waves(player.setup, side) else 0
        )
        fill = (
            well_art.ice_colour(palette)
            if player.is_frozen
            else palette.alarm
            if side.queue
            else palette.accent
        )
        canvas.box(bar, palette.outline or dark, height)
        paint_bar(canvas, bar.inflate(-style.px(6), -style.px(6)), share, fill, dark)


class PowerButton(Pressable):
    """Shows how many are held, the key that uses it, and for the next to be earned, how near that is."""

    def __init__(self, player: Player, power: PowerUp, use: Press, glyph: Callable[[], Glyph | None]) -> None:
        super().__init__(f"{power}-{player.number}", _(POWER_NAMES[power]), use, "normal")
        self._player, self.power, self._glyph = player, power, glyph
        self.focusable = not player.is_computer

    @property
    def _count(self) -> int:
        return self._player.side.held.count(self.power)

    @property
    @override
    def spoken(self) -> str:
        held = ngettext("You have {count}", "You have {count}", self._count).format(count=self._count)
        return f"{_(POWER_NOTES[self.power])}. {held}"

    @override
    def paint(self, canvas: Canvas) -> None:
        style, palette, side, count = self.style, self.style.palette, self._player.side, self._count
        dark = well_art.well_colour(palette)
        if count:
            self.paint_surface(canvas, well_art.tile_colour(palette))
        else:
            canvas.box(self.rect, dark, style.px(RADIUS))
            canvas.box(self.rect, palette.outline or blend(dark, WHITE, 0.25), style.px(RADIUS), style.px(2))
        face = self.face.inflate(-style.px(8), -style.px(10))
        caption = text.line_height(style.font(CAPTION)) if face.height > style.px(64) else 0
        picture = face.move_to(height=face.height - caption)
        image = well_art.power_image(self.power, min(picture.size) - style.px(4))
        # When the well is about to overflow, those that could save it wave for attention.
        is_urgent = count and self.power != "torch" and self._player.danger == 1 and style.motion
        angle = round(3 * wave(self._player.now / 450)) * 4 if is_urgent else 0
        Sprite(image, picture.center, 1, angle, 1 if count else 0.5).paint(canvas)
        if caption:
            words = face.move_to(y=picture.bottom, height=caption)
            canvas.text(self.label, words, style.font(CAPTION), palette.ink if count else WHITE, "centre")
        if side.next_power == self.power:
            bar = Rect(0, 0, face.width - style.px(16), style.px(10)).move_to(center=self.rect.midbottom)
            canvas.box(bar.inflate(style.px(4), style.px(4)), dark, bar.height)
            share = side.charges % pace.CHARGES_PER_POWER / pace.CHARGES_PER_POWER
            paint_bar(canvas, bar, share, palette.accent, blend(dark, WHITE, 0.3))
        if count > 1:
            self._paint_badge(canvas, Glyph(f"×{count}", capsule=0), self.rect.right - style.px(12))
        if glyph := self._glyph():
            self._paint_badge(canvas, glyph, self.rect.x + style.px(12))

    def _paint_badge(self, canvas: Canvas, glyph: Glyph, x: int) -> None:
        style, palette = self.style, self.style.palette
        font, height = Type(style.px(CAPTION.size), "extrabold"), style.px(28)
        width = height if glyph.icon else max(height, text.width_of(glyph.name, font) + style.px(10))
        badge = Rect(0, 0, width, height).move_to(center=(x, self.rect.y))
        canvas.box(badge.inflate(style.px(4), style.px(4)), palette.ink, height)
        canvas.box(badge, WHITE if glyph.capsule is None else palette.capsule(glyph.capsule), height)
        if glyph.icon:
            canvas.icon(glyph.icon, badge.center, height * 2 // 3, palette.ink)
        else:
            canvas.text(glyph.name, badge, font, palette.ink, "centre")
