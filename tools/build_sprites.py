"""Writes the game's sprites: `python -m tools.build_sprites`.

Each is an SVG on a 24-unit square, in `currentColor`, which the game tints and draws at the real pixel size.
"""

import io
import math
from pathlib import Path

import pygame

FOLDER = Path(__file__).resolve().parent.parent / "assets" / "sprites"


def line(path, width=2.6):
    return (
        f'<path d="{path}" fill="none" stroke="currentColor" stroke-width="{width}"'
        ' stroke-linecap="round" stroke-linejoin="round"/>'
    )


def solid(path):
    return line(path, 1.5).replace('fill="none"', 'fill="currentColor"')


def circle(x, y, radius):
    return (
        f"M{x - radius} {y}a{radius} {radius} 0 1 0 {2 * radius} 0a{radius} {radius} 0 1 0 {-2 * radius} 0Z"
    )


def star():
    corners = [(11 if n % 2 == 0 else 5.2, math.radians(36 * n - 90)) for n in range(10)]
    return "M" + "L".join(f"{12 + r * math.cos(a):.2f} {13 + r * math.sin(a):.2f}" for r, a in corners) + "Z"


HEART = "M12 21C7 17 2 13.5 2 8.5A5.3 5.3 0 0 1 12 6.3A5.3 5.3 0 0 1 22 8.5C22 13.5 17 17 12 21Z"

SPRITES = {
    "heart": solid(HEART),
    "heart-lost": line(HEART, 1.6),
    "star": solid(star()),
    "tick": line("M4 13L9.5 18.5L20 6", 3.6),
    "cross": line("M6 6L18 18M18 6L6 18", 3),
    "plus": line("M12 4V20M4 12H20", 3),
    "left": line("M15.5 4L7.5 12L15.5 20", 3.2),
    "right": line("M8.5 4L16.5 12L8.5 20", 3.2),
    "to-start": line("M5 4V20M18.5 4L10.5 12L18.5 20", 3.2),
    "to-end": line("M19 4V20M5.5 4L13.5 12L5.5 20", 3.2),
    "skip": line("M4 5L11 12L4 19M13 5L20 12L13 19", 3.2),
    "play": solid("M7 4L20 12L7 20Z"),
    "pause": solid("M6 4.5H9.5V19.5H6ZM14.5 4.5H18V19.5H14.5Z"),
    "bulb": solid(circle(12, 8.5, 6.5)) + solid("M8 12H16L14.5 16H9.5Z") + line("M9.8 20.5H14.2"),
    "flask": line("M8.5 2.5H15.5M10 3V9.5L4 19Q3.2 21.5 6 21.5H18Q20.8 21.5 20 19L14 9.5V3", 2)
    + solid("M7.5 15H16.5L19.5 21H4.5Z"),
    "pencil": solid("M3 21L4 16L14 6L18 10L8 20Z") + solid("M16.5 3.5L18 2L22 6L20.5 7.5Z"),
    "erase": line("M8.5 5H22V19H8.5L2 12ZM12 9L18 15M18 9L12 15", 2),
    "shift": line("M12 3L21 13H16V20H8V13H3Z", 2.2),
    "flame": solid("M12 2C13 7 19 9 19 15A7 7 0 0 1 5 15C5 12 7 10 7.5 8L10 11C11 9 10.5 5 12 2Z"),
    "snow": line("M12 2V22M3.3 7L20.7 17M20.7 7L3.3 17", 2.4),
    "folder": solid("M3 5.5H9L11.5 8.5H21V19H3Z"),
    "lock": solid("M5 11H19V21H5Z") + line("M8 11V7.5A4 4 0 0 1 16 7.5V11"),
    "player-1": solid("M12 3L22 20H2Z"),
    "player-2": solid("M4 4H20V20H4Z"),
    "player-3": solid("M12 1.5L22.5 12L12 22.5L1.5 12Z"),
    "player-4": line("M12 4V20M4 12H20", 6),
    "pad-cross": line("M5 5L19 19M19 5L5 19", 3),
    "pad-circle": line(circle(12, 12, 8.5), 3),
    "pad-square": line("M5 5H19V19H5Z", 3),
    "pad-triangle": line("M12 3.5L21 18.5H3Z", 3),
}  # fmt: skip


def app_icon():
    """A small board with two words found, in the dark theme's colours."""
    places = [(x, y) for x in (3.6, 9.4, 15.2) for y in (3.6, 9.4, 15.2)]
    tiles = "".join(
        f'<rect x="{x}" y="{y}" width="5.2" height="5.2" rx="1.3" fill="#3a3f86"/>' for x, y in places
    )
    capsules = {"#5eead4": "M6.2 17.8H17.8", "#ffd24a": "M6.2 6.2L17.8 17.8"}
    words = "".join(line(path, 4.4).replace("currentColor", colour) for colour, path in capsules.items())
    return f'<rect x="0.5" y="0.5" width="23" height="23" rx="5" fill="#1b1d45"/>{tiles}{words}'


def document(body):
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="24" height="24" viewBox="0 0 24 24">{body}</svg>\n'
    )


def main():
    FOLDER.mkdir(exist_ok=True)
    for name, body in SPRITES.items():
        (FOLDER / f"{name}.svg").write_text(document(body), encoding="utf-8")
    icon = pygame.image.load_sized_svg(io.BytesIO(document(app_icon()).encode()), (512, 512))
    pygame.image.save(icon, FOLDER / "app-icon.png")


if __name__ == "__main__":
    main()
