"""The album's cards: a picture, a hat or a set of tiles, over its name."""

from typing import override

from pygame import Rect

from game.content.rewards import Hat, TileSet
from game.content.world_words import AlbumEntry
from game.text.translation import _, ngettext
from game.ui.draw import art
from game.ui.draw.canvas import Canvas
from game.ui.palette import Colour, from_hex
from game.ui.scenery.mascot_art import mascot_image
from game.ui.widgets.buttons import Press
from game.ui.widgets.tile import Tile


class PictureCard(Tile):
    picture_height = 66

    def __init__(self, entry: AlbumEntry, is_found: bool, fact: str, on_press: Press) -> None:
        super().__init__(f"picture-{entry.picture.id}", entry.word if is_found else "?", on_press, False)
        self.entry, self._is_found, self._fact = entry, is_found, fact

    @property
    @override
    def spoken(self) -> str:
        return f"{self.label if self._is_found else _('Not found yet')}. {self._fact}"

    @override
    def paint_picture(self, canvas: Canvas, square: Rect, colour: Colour) -> None:
        id, size = self.entry.picture.id, square.height
        image = (
            art.sticker(id, size) if self._is_found else art.silhouette(id, size, self.style.palette.ghost)
        )
        canvas.centred(image, square.center)


class _ExtraCard(Tile):
    """Until it is open it shows how many stars it takes, and does nothing."""

    picture_height = 120

    def __init__(self, extra: Hat | TileSet, stars: int, chosen: bool, on_press: Press) -> None:
        self.is_open = stars >= extra.stars
        price = ngettext("{count} star", "{count} stars", extra.stars).format(count=extra.stars)
        super().__init__(
            extra.id, _(extra.name) if self.is_open else price, on_press if self.is_open else bool, chosen
        )

    @override
    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        if not self.is_open:
            style = self.style
            corner = self.rect.right - style.px(22), self.rect.y + style.px(22)
            canvas.icon("lock", corner, style.px(22), style.palette.muted)


class HatCard(_ExtraCard):
    @override
    def paint_picture(self, canvas: Canvas, square: Rect, colour: Colour) -> None:
        canvas.centred(mascot_image("idle", 0, square.height, self.id), square.center)


class TileSetCard(_ExtraCard):
    def __init__(self, extra: TileSet, stars: int, chosen: bool, on_press: Press) -> None:
        super().__init__(extra, stars, chosen, on_press)
        self._set = extra

    @override
    def paint_picture(self, canvas: Canvas, square: Rect, colour: Colour) -> None:
        palette, pitch = self.style.palette, square.height * 2 // 5
        canvas.box(square, from_hex(self._set.night_paper if palette.night else self._set.paper), pitch // 3)
        for number, letter in enumerate("ABCD"):
            tile = art.tile(letter, pitch, from_hex(self._set.ribbons[number]), palette.ink)
            canvas.image(
                tile, square.centerx + (number % 2 - 1) * pitch, square.centery + (number // 2 - 1) * pitch
            )
