"""Colours, and the contrast between them."""

from msgspec import Struct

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


# Mint, pink, sky, orange, lime, periwinkle, lilac, coral. The first four are also the players'.
CAPSULES = tuple(map(rgb, (0x5EEAD4, 0xFF9EC4, 0x7DD3FC, 0xFDBA74, 0xBEF264, 0xA5B4FC, 0xE4B0FF, 0xFFA9A0)))


class Palette(Struct, frozen=True, kw_only=True):
    # The backdrop's top-left corner, middle and bottom-right corner.
    backdrop: tuple[Colour, Colour, Colour]
    panel: Colour
    tile: Colour
    button: Colour
    # Text on any of the above.
    text: Colour
    muted: Colour
    highlight: Colour
    danger: Colour
    # Bright fills, which all take `ink` as their text.
    accent: Colour = rgb(0xFFD24A)
    alarm: Colour = rgb(0xFF8E9B)
    capsules: tuple[Colour, ...] = CAPSULES
    ink: Colour = rgb(0x10122B)
    # A venue's accent that is too dark for `ink` fills the main buttons, under white lettering.
    dark_accent: Colour | None = None
    # Drawn round panels and buttons where their fill does not set them apart.
    outline: Colour | None = None

    def capsule(self, number: int) -> Colour:
        return self.capsules[number % len(self.capsules)]

    def strong(self, fill: Colour) -> Colour:
        """A bright fill, deepened if need be until a thin mark of it shows on a tile."""
        return fill if contrast(fill, self.tile) >= 3 else blend(fill, self.ink, 0.45)


PALETTES: dict[ThemeName, Palette] = {
    "dark": Palette(
        backdrop=(rgb(0x1D1554), rgb(0x10122B), rgb(0x0B2336)),
        panel=rgb(0x1B1D45),
        tile=rgb(0x262A5A),
        button=rgb(0x313573),
        text=rgb(0xF4F4FF),
        muted=rgb(0xB6BAE2),
        highlight=rgb(0xFFD24A),
        danger=rgb(0xFFA3B0),
    ),
    "light": Palette(
        backdrop=(rgb(0xE4DFFC), rgb(0xF1F0FA), rgb(0xDBEFF3)),
        panel=rgb(0xFFFFFF),
        tile=rgb(0xEEEEF9),
        button=rgb(0xD5D7F5),
        text=rgb(0x171938),
        muted=rgb(0x484C78),
        highlight=rgb(0x4B33BE),
        danger=rgb(0xA31433),
    ),
    "contrast": Palette(
        backdrop=(rgb(0), rgb(0), rgb(0)),
        panel=rgb(0),
        tile=rgb(0x181818),
        button=rgb(0x202020),
        text=rgb(0xFFFFFF),
        muted=rgb(0xE4E4E4),
        highlight=rgb(0xFFE600),
        danger=rgb(0xFFB3BC),
        accent=rgb(0xFFE600),
        ink=rgb(0),
        outline=rgb(0xA8A8A8),
    ),
}
