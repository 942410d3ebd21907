"""Finds what is cut off, overlapping, too small or too faint on the screen as it stands."""

from itertools import combinations
from typing import NamedTuple
from unittest.mock import patch

import pygame

from game.ui.draw import text
from game.ui.draw.canvas import Canvas, PaintCache, apply
from game.ui.palette import contrast
from game.ui.style import SMALL
from game.ui.widgets.scroll import Scroll

# Window size, theme and text size.
VIEWS = [
    ((800, 480), "dark", 100),
    ((1280, 800), "light", 100),
    ((1080, 1920), "contrast", 100),
    ((600, 800), "dark", 150),
    ((800, 600), "contrast", 200),
    ((1920, 1080), "dark", 200),
    ((1080, 1920), "light", 200),
]


class Written(NamedTuple):
    words: str
    given: pygame.Rect
    taken: pygame.Rect
    shown: pygame.Rect
    size: int
    lines: tuple
    colour: tuple
    outline: tuple | None
    ops_before: int


class Recorder(Canvas):
    def __init__(self, bounds):
        super().__init__(bounds)
        self.written = []

    def text(self, words, rect, type, colour, align="left", outline=None):
        before = len(self.ops)
        taken = super().text(words, rect, type, colour, align, outline)
        fitted, lines = text.fit(words, type, max(1, rect.width), rect.height)
        if words.strip():
            entry = Written(
                words, rect, taken, taken.clip(self.clip), fitted.size, lines, colour, outline, before
            )
            self.written.append(entry)
        return taken


def faults(game):
    """Everything wrong with the present screen, scrolled to its top and to its bottom."""
    found = list(_widget_faults(game))
    scrolls = [widget for widget in game.scene.page.root.walk() if isinstance(widget, Scroll)]
    offsets = [scroll.offset for scroll in scrolls]
    for way in (-1, 1) if any(scroll.overflow for scroll in scrolls) else (-1,):
        for scroll in scrolls:
            scroll.scroll_by(way * scroll.overflow)
        found += _text_faults(game)
    for scroll, offset in zip(scrolls, offsets, strict=True):
        scroll.scroll_by(offset - scroll.offset)
    return list(dict.fromkeys(found))


def _widget_faults(game):
    style, page = game.shell.style, game.scene.page
    window = pygame.Rect((0, 0), style.window)
    scrolled = {w for s in page.root.walk() if isinstance(s, Scroll) for w in s.children[0].walk()}
    for widget in page.root.walk():
        name = widget.id or type(widget).__name__
        if widget not in scrolled and widget.rect and not window.contains(widget.rect):
            yield f"{name} runs off the window"
        if widget.focusable and min(widget.rect.size) < style.px(44) and widget.id != "words":
            yield f"{name} is too small to touch"
        if widget.focusable and not widget.spoken:
            yield f"{name} has nothing to say"
    if page.focus is None or not page.visible_part(page.focus):
        yield "the focus cannot be seen"


def recorded(game):
    canvas = Recorder(pygame.Rect((0, 0), game.shell.style.window))
    # Cached operations would hide their text from the recorder.
    with patch.object(PaintCache, "paint", lambda memo, canvas, look, painter: painter(canvas)):
        game.shell.world_view.paint(canvas, 0, [])
        game.scene.paint(canvas)
    return canvas


def _text_faults(game):
    style, canvas = game.shell.style, recorded(game)
    surface, painted = pygame.Surface(style.window), 0
    for entry in canvas.written:
        apply(canvas.ops[painted : entry.ops_before], surface)
        painted = entry.ops_before
        if "".join("".join(entry.lines).split()) != "".join(entry.words.split()):
            yield f"{entry.words!r} is cut short"
        if entry.taken.width > entry.given.width + 1:
            yield f"{entry.words!r} is wider than its place"
        # Text may shrink to fit, but enlarged text must still come out larger than it began.
        if entry.size < min(style.font(SMALL).size * 0.72, style.px(SMALL.size) * 1.1):
            yield f"{entry.words!r} is shrunk to {entry.size} px"
        if entry.shown:
            ratio = contrast(entry.colour, entry.outline or tuple(surface.get_at(entry.shown.center))[:3])
            if ratio < (7 if style.palette.outline else 4.5):
                yield f"{entry.words!r} has a contrast of {ratio:.1f}"
    for first, second in combinations(canvas.written, 2):
        if min(first.shown.clip(second.shown).size) > 2:
            yield f"{first.words!r} overlaps {second.words!r}"
