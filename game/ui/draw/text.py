"""Measuring, wrapping and rendering text. Every Type here is in pixels."""

from functools import lru_cache
from pathlib import Path

import pygame

from game.text.fonts import font_file, split_at_breaks, visible
from game.ui.palette import Colour
from game.ui.style import Type

_LINE_SPACING = 1.28
_CAP_HEIGHT = 0.7
_SMALLEST_PX = 9


@lru_cache(maxsize=48)
def load_font(file: Path, size: int, outline: int = 0) -> pygame.Font:
    font = pygame.Font(file, max(1, size))
    font.outline = outline
    return font


@lru_cache(maxsize=512)
def _font(text: str, type: Type) -> pygame.Font:
    return load_font(font_file(text, type.weight), type.size)


def line_height(type: Type) -> int:
    return round(type.size * _LINE_SPACING)


@lru_cache(maxsize=2048)
def width_of(text: str, type: Type) -> int:
    return _font("" if text.isascii() else text, type).size(visible(text))[0]


@lru_cache(maxsize=600)
def render(
    text: str, type: Type, colour: Colour, alongside: str = "", outline: Colour | None = None
) -> tuple[pygame.Surface, int]:
    """The text, and how far down it a capital's middle is. Its face is one that covers `alongside` too."""
    font = _font(text + alongside, type)
    try:
        image = font.render(visible(text), True, colour)
    except pygame.error:  # Text of no width, such as a lone accent.
        image = pygame.Surface((0, 0))
    # An accent that rises above the ascent makes the image taller at the top.
    rise = 0 if text.isascii() else max([box[3] for box in font.metrics(visible(text)) if box], default=0)
    middle = max(font.get_ascent(), rise) - round(type.size * _CAP_HEIGHT / 2)
    if outline is None or not image.width:
        return image, middle
    width = outline_width(type)
    thick = load_font(font_file(text + alongside, type.weight), type.size, width)
    outlined = thick.render(visible(text), True, outline)
    outlined.blit(image, (width, width))
    return outlined, middle + width


def outline_width(type: Type) -> int:
    return max(2, round(type.size**0.75 / 3.4))


@lru_cache(maxsize=1024)
def fit(text: str, type: Type, width: int, height: int | None = None) -> tuple[Type, tuple[str, ...]]:
    """The text in lines, made smaller only if a word is too wide or the lines are too tall for the space."""
    widest = max((width_of(word, type) for word in split_at_breaks(text)), default=0)
    size = type.size if widest <= width else max(type.size * 3 // 5, type.size * width // widest - 1)
    while True:
        fitted = Type(size, type.weight)
        lines = [line for paragraph in text.split("\n") for line in _wrap(paragraph, fitted, width)]
        room = len(lines) if height is None else max(1, height // max(1, line_height(fitted)))
        if len(lines) <= room and (height is None or size <= height or size <= _SMALLEST_PX):
            return fitted, tuple(lines)
        if size <= _SMALLEST_PX:
            return fitted, (*lines[: room - 1], lines[room - 1][:-2] + "…")
        size = max(_SMALLEST_PX, min(size - 1, size * 15 // 16))


def forget() -> None:
    """Frees what was rendered for a size or theme that is gone."""
    for cached in (load_font, _font, width_of, render, fit):
        cached.cache_clear()


def _wrap(paragraph: str, type: Type, width: int) -> list[str]:
    lines = [""]
    for word in split_at_breaks(paragraph):
        joined = f"{lines[-1]} {word}".lstrip()
        if width_of(joined, type) <= width:
            lines[-1] = joined
            continue
        if lines[-1]:
            lines.append("")
        if width_of(word, type) <= width:
            lines[-1] = word
            continue
        for char in word:
            if lines[-1] and width_of(lines[-1] + char, type) > width:
                lines.append("")
            lines[-1] += char
    return lines
