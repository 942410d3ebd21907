"""Puzzles to print, and the boxes that a laid-out page's text occupies."""

from collections import defaultdict
from functools import cache
from itertools import combinations, islice, product
from typing import NamedTuple

from reportlab.pdfbase.ttfonts import TTFont

from game.engine.generation import build
from game.engine.puzzle import Entry, Puzzle, Spec, Target
from game.engine.words import fold
from game.export.layout import lay_out
from game.export.page_elements import Fill, Line, Text
from game.export.sheets import Sheet

# Shares of the font size that letters reach above and below the baseline.
REACH_UP, REACH_DOWN = 0.95, 0.25
UNPRINTABLE_EDGE = 24

CLUE = "A long-winded clue that wanders on, well past the end of any one line, before it reaches its point. "
ENTRIES = (
    Entry("rainbow"),
    Entry("t-shirt"),
    Entry("ice cream", clue="A cold treat"),
    Entry("zebra", secret=True),
)


def made(entries=ENTRIES, **spec):
    entries = tuple(Entry(entry) if isinstance(entry, str) else entry for entry in entries)
    puzzle = build(Spec(entries=entries, **spec))
    assert not puzzle.unplaced
    return puzzle


def crammed(rows, cols, count, length=5, clue="", **spec):
    """Words of wide letters laid end to end: any size at once, with no generator to wait for."""
    words = ["".join(word) for word in islice(product("mwqdghob", repeat=length), count)]
    per_row = cols // length
    targets = tuple(
        Target(
            word,
            fold(word),
            tuple((index // per_row, index % per_row * length + step) for step in range(length)),
            clue,
        )
        for index, word in enumerate(words)
    )
    lines = ("".join(words[row * per_row : (row + 1) * per_row]) for row in range(rows))
    return Puzzle(
        grid=tuple(line.upper().ljust(cols, "W") for line in lines), targets=targets, spec=Spec(**spec)
    )


def pages_of(puzzles, options, *on_progress):
    return lay_out([Sheet(puzzle) for puzzle in puzzles], options, *on_progress)


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float
    text: str


def texts_on(page):
    return [mark for _, _, band in page.bands for mark in band.marks if isinstance(mark, Text)]


@cache
def font_of(face):
    """The font file itself, as the PDF library reads it."""
    return TTFont(face.name, str(face.path))


def boxes_on(page):
    return [
        Box(
            x + mark.x,
            y + mark.y - mark.size * REACH_UP,
            x + mark.x + font_of(mark.face).stringWidth(mark.text, mark.size),
            y + mark.y + mark.size * REACH_DOWN,
            mark.text,
        )
        for x, y, band in page.bands
        for mark in band.marks
        if isinstance(mark, Text)
    ]


def overlaps(boxes, tile=8):
    tiles = defaultdict(list)
    for box in boxes:
        for across in range(int(box.left // tile), int(box.right // tile) + 1):
            for down in range(int(box.top // tile), int(box.bottom // tile) + 1):
                tiles[across, down].append(box)
    return [
        (a, b)
        for neighbours in tiles.values()
        for a, b in combinations(neighbours, 2)
        if a.left < b.right and b.left < a.right and a.top < b.bottom and b.top < a.bottom
    ]


def assert_tidy(page):
    boxes = boxes_on(page)
    points = [(box.left, box.top) for box in boxes] + [(box.right, box.bottom) for box in boxes]
    for left, top, band in page.bands:
        paths = [mark.path for mark in band.marks if isinstance(mark, Line | Fill)]
        points += [(left + x, top + y) for path in paths for step in path for x, y in step]
    assert all(UNPRINTABLE_EDGE < x < page.width - UNPRINTABLE_EDGE for x, _ in points)
    assert all(UNPRINTABLE_EDGE < y < page.height - UNPRINTABLE_EDGE for _, y in points)
    assert overlaps(boxes) == []


def words_on(pages):
    return " ".join(text.text for page in pages for text in texts_on(page))
