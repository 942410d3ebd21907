"""Colours, and the contrast between them."""

import colorsys
from copy import replace
from functools import lru_cache

from msgspec import Struct

from game.content.rewards import rewards
from game.storage.settings import ThemeName

Colour = tuple[int, int, int]
WHITE = (255, 255, 255)


def rgb(value: int) -> Colour:
    return value >> 16, value >> 8 & 255, value & 255


def blend(first: Colour, second: Colour, share: float) -> Colour:
    """`share` of the way from the first colour to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue


def contrast(first: Colour, second: Colour) -> float:
    """The WCAG 2 contrast ratio, from 1 to 21."""
    darker, lighter = sorted((_luminance(first), _luminance(second)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(colour: Colour) -> float:
    shares = (channel / 255 for channel in colour)
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in shares)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def from_hex(colour: str) -> Colour:
    """From #rrggbb."""
    return rgb(int(colour[1:], 16))


@lru_cache(maxsize=256)
def shaded(colour: Colour) -> Colour:
    """A darker, richer shade, for the lip under a card, button or tile."""
    hue, saturation, value = colorsys.rgb_to_hsv(*colour)
    if not saturation:
        return shaded(CREAM) if value > 200 else blend(colour, (0, 0, 0), 0.4)
    shade = colorsys.hsv_to_rgb(hue, min(1, saturation + 0.2), value * (0.85 if value > 150 else 0.62))
    red, green, blue = map(round, shade)
    return red, green, blue


INK, CREAM = rgb(0x1C2540), rgb(0xFFF8E7)
# Mint, pink, sky, orange, lime, periwinkle, lilac, coral. The first four are also the players'.
CAPSULES = tuple(map(rgb, (0x7FE3C0, 0xFFA3C0, 0x8FD0FF, 0xFFC077, 0xC3EA6E, 0xB4BEFF, 0xDDB3FF, 0xFFB0A0)))


class Palette(Struct, frozen=True, kw_only=True):
    # A plain colour in place of the worlds' backdrops.
    backdrop: Colour | None = None
    night: bool = False
    # A card; a well sunk in a card; a track or key cap; and an ordinary button.
    panel: Colour
    tile: Colour
    button: Colour
    face: Colour
    # Text on any of those four.
    text: Colour
    muted: Colour
    highlight: Colour
    danger: Colour
    # Bright fills, which all take `ink` as their text.
    accent: Colour = rgb(0xFFCE3D)
    alarm: Colour = rgb(0xFF8E9B)
    capsules: tuple[Colour, ...] = CAPSULES
    ink: Colour = INK
    # The present world's dark colour. It takes white text, and outlines text on the backdrop.
    deep: Colour = INK
    # A venue's accent that is too dark for `ink` fills the main buttons, under white lettering.
    dark_accent: Colour | None = None
    # Drawn round panels and buttons where their fill does not set them apart.
    outline: Colour | None = None

    # Under a board's letters, if the player's tile set has a colour of its own.
    board: Colour | None = None

    @property
    def paper(self) -> Colour:
        return self.board or self.panel

    @property
    def ghost(self) -> Colour:
        """For the outline of a picture that is still to find."""
        return blend(self.tile, self.muted, 0.35)

    def capsule(self, number: int) -> Colour:
        return self.capsules[number % len(self.capsules)]

    def strong(self, fill: Colour) -> Colour:
        """A bright fill, deepened if need be until a thin mark of it shows on a tile."""
        return fill if contrast(fill, self.tile) >= 3 else blend(shaded(shaded(fill)), self.ink, 0.25)


PALETTES: dict[ThemeName, Palette] = {
    "light": Palette(
        panel=CREAM,
        tile=rgb(0xF6EBCE),
        button=rgb(0xEBDCB4),
        face=WHITE,
        text=INK,
        muted=rgb(0x4A5370),
        highlight=rgb(0x1454A8),
        danger=rgb(0xA31433),
    ),
    "dark": Palette(
        night=True,
        panel=rgb(0x222858),
        tile=rgb(0x2D346C),
        button=rgb(0x384080),
        face=rgb(0x384080),
        text=rgb(0xFFF8E7),
        muted=rgb(0xC6CAEE),
        highlight=rgb(0xFFD24A),
        danger=rgb(0xFFB3BE),
    ),
    "contrast": Palette(
        backdrop=rgb(0),
        panel=rgb(0),
        tile=rgb(0x181818),
        button=rgb(0x202020),
        face=rgb(0x202020),
        text=WHITE,
        muted=rgb(0xE4E4E4),
        highlight=rgb(0xFFE600),
        danger=rgb(0xFFB3BC),
        accent=rgb(0xFFE600),
        ink=rgb(0),
        deep=rgb(0x202020),
        outline=rgb(0xA8A8A8),
    ),
}


def with_tile_set(palette: Palette, id: str) -> Palette:
    """High contrast keeps its own colours."""
    chosen = next((each for each in rewards().tile_sets if each.id == id), None) if id else None
    if chosen is None or palette.outline:
        return palette
    board = from_hex(chosen.night_paper if palette.night else chosen.paper)
    return replace(palette, board=board, capsules=tuple(map(from_hex, chosen.ribbons)))
