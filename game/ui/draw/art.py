"""Images for sprites: SVG art, word pictures, letter tiles, stars and outlined lettering."""

import io
import math
import re
from functools import lru_cache
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.content.pictures import COLOUR_FONT, picture
from game.system.paths import ASSETS
from game.ui.asset_files import AssetFiles
from game.ui.draw import shapes, text
from game.ui.draw.canvas import Canvas, apply
from game.ui.draw.image_cache import image_cache
from game.ui.palette import INK, WHITE, Colour, shaded
from game.ui.style import Type

_SVG_ROOT = re.compile(r"<svg[^>]*>")
_EDGE_STAMPS = 16
_files = AssetFiles()


def rasterise(path: Path, size: tuple[int, int], part: pygame.FRect | None = None) -> Surface:
    """An SVG file, or the `part` of its view box, fitted into `size`. A damaged file gives an empty image."""

    def load(path: Path) -> Surface:
        source = path.read_text(encoding="utf-8")
        if part:
            root = '<svg viewBox="{} {} {} {}" width="{}" height="{}">'.format(*part, *size)
            source = _SVG_ROOT.sub(root, source, count=1)
        return shapes.in_window_order(pygame.image.load_sized_svg(io.BytesIO(source.encode()), size))

    return _files.open(path, load) or Surface((1, 1), pygame.SRCALPHA)


def load_picture(path: Path, size: tuple[int, int]) -> Surface:
    """A user's PNG, JPEG or SVG file, fitted into `size`. Raises pygame.error or OSError."""
    is_svg = path.suffix.lower() == ".svg"
    loaded = pygame.image.load_sized_svg(path, size) if is_svg else pygame.image.load(path)
    # Smooth scaling needs full colour, whatever the file holds.
    image = Surface(loaded.size, pygame.SRCALPHA)
    image.blit(loaded)
    width, height = image.get_rect().fit((0, 0), size).size
    return pygame.transform.smoothscale(image, (max(1, width), max(1, height)))


@lru_cache(maxsize=32)
def svg_body(path: Path) -> str:
    """The elements of an SVG file without its root, to be placed in another drawing."""
    source = _files.open(path, lambda path: path.read_text(encoding="utf-8")) or ""
    return _SVG_ROOT.sub("", source, count=1).replace("</svg>", "")


@image_cache
def svg(path: Path, size: int, tint: Colour = WHITE) -> Surface:
    """An SVG file whose longer side is `size` pixels."""
    return tinted(rasterise(path, (max(1, size),) * 2), tint)


def tinted(image: Surface, tint: Colour) -> Surface:
    """Multiplies the image by a colour, in place."""
    if tint != WHITE:
        image.fill(tint, special_flags=pygame.BLEND_RGB_MULT)
    return image


@image_cache
def sticker(picture_id: str, size: int) -> Surface:
    """A word's picture with a white edge, `size` pixels square."""
    edge = max(1.0, size / 32)
    glyph = _glyph(picture_id, round(size - 2 * edge) - 2)
    image, white = Surface((size, size), pygame.SRCALPHA), _in_one_colour(glyph, WHITE)
    place = glyph.get_rect(center=image.get_rect().center)
    angles = (math.tau * stamp / _EDGE_STAMPS for stamp in range(_EDGE_STAMPS))
    image.fblits((white, place.move(round(edge * math.cos(a)), round(edge * math.sin(a)))) for a in angles)
    image.blit(glyph, place, special_flags=pygame.BLEND_PREMULTIPLIED)
    return image


@image_cache
def silhouette(picture_id: str, size: int, colour: Colour) -> Surface:
    return _in_one_colour(_glyph(picture_id, size * 9 // 10), colour)


@image_cache
def tile(letter: str, size: int, fill: Colour, ink: Colour = INK) -> Surface:
    """A raised square tile with a letter on it."""
    image = Surface((size, size), pygame.SRCALPHA)
    # Clear pixels take the tile's colour, so that scaling and turning leave no dark fringe.
    image.fill((*fill, 0))
    canvas, face = Canvas(image.get_rect()), Rect(1, 1, size - 2, size - 2 - max(2, size // 12))
    canvas.box(face.move_to(bottom=size - 1), shaded(fill), size // 5)
    canvas.box(face, fill, size // 5)
    canvas.letter(letter, face.center, Type(size * 56 // 100, "extrabold"), ink)
    apply(canvas.ops, image)
    return image


def star(size: int, earned: bool = True) -> Surface:
    return svg(ASSETS / "sprites" / ("star-gold.svg" if earned else "star-empty.svg"), size)


def lettering(words: str, size: int, colour: Colour, outline: Colour) -> Surface:
    """One line of heavy, outlined text, which can be read over any backdrop."""
    return text.render(words, Type(size, "extrabold"), colour, outline=outline)[0]


def _glyph(picture_id: str, size: int) -> Surface:
    """With premultiplied alpha, as the colour font gives it."""

    def render(path: Path) -> Surface:
        image = text.load_font(path, size).render(picture(picture_id).char, True, "black")
        return image.subsurface(image.get_rect().clip(0, 0, size, size))

    if file := picture(picture_id).file:
        image = _files.open(file, lambda path: load_picture(path, (size, size)).premul_alpha())
        return image or Surface((1, 1), pygame.SRCALPHA)
    return _files.open(COLOUR_FONT, render) or Surface((1, 1), pygame.SRCALPHA)


def _in_one_colour(image: Surface, colour: Colour) -> Surface:
    copy = image.copy()
    copy.fill(WHITE, special_flags=pygame.BLEND_RGB_MAX)
    return tinted(copy, colour)
