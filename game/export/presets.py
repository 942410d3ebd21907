"""Presets and the three levels: what each asks of a board, and the size that the words then need."""

import math
from copy import replace
from typing import NamedTuple

from game.engine.directions import FORWARDS, Direction, Level
from game.engine.limits import MAX_SIDE
from game.engine.puzzle import Entry, Spec
from game.engine.words import fold
from game.export.printing import Preset, Printing, Show

# The most rows or columns at which the letters are 28 points on either paper.
LARGE_PRINT_SIDE = 13
# With these, the board and its list share a page.
_LARGE_PRINT_ROWS, _LARGE_PRINT_WORDS = 11, 16
_FEWEST_IN_PART = 3
_SHORT_WORD = 4
# Letters for each cell: on a board where every word finds a place at once, and on a full one.
_ROOMY, _FULL = 0.5, 0.62
# Below this a shape is hard to recognise, and it has about half the cells of its square.
_SHAPE_SIDE, _SHAPE_SHARE = 12, 0.5


class Recipe(NamedTuple):
    # The board's side. An own list gets a larger one if it needs it.
    side: int
    # How many words a pack gives. An own list gives all of its words.
    words: int
    level: Level
    directions: tuple[Direction, ...] = ()
    lower_case: bool = False
    show: Show = "words"


PRESETS: dict[Preset, Recipe] = {
    "first-words": Recipe(7, 6, "easy", FORWARDS[:2], lower_case=True, show="words-and-pictures"),
    "class": Recipe(12, 12, "intermediate", FORWARDS),
    "challenge": Recipe(18, 20, "hard"),
    "large-print": Recipe(12, 9, "intermediate", FORWARDS),
}
THREE_LEVELS = (
    Recipe(9, 8, "easy", FORWARDS[:2]),
    Recipe(12, 8, "intermediate", FORWARDS),
    Recipe(15, 8, "hard"),
)


def with_preset(printing: Printing, preset: Preset | None) -> Printing:
    """The choices that come with a preset. Each may be changed afterwards."""
    recipe = PRESETS[preset] if preset else None
    return replace(
        printing,
        preset=preset,
        large_print=preset == "large-print",
        show=recipe.show if recipe else "words",
    )


def with_rules(spec: Spec, recipe: Recipe) -> Spec:
    """The spec with the recipe's level, directions and case."""
    directions = recipe.directions if spec.path == "line" else ()
    return replace(
        spec, level=recipe.level, directions=directions, lower_case=spec.lower_case or recipe.lower_case
    )


def sized(spec: Spec, recipe: Recipe, large_print: bool) -> list[Spec]:
    """The spec with a size, unless it has one. Large print shares a long list between several boards."""
    # Snakes have small boards of their own, which their tiling depends on.
    if spec.rows or spec.cols or spec.mask or spec.path == "snake":
        return [spec]
    if spec.kind == "pack" and not spec.draw and not spec.shape:
        most = PRESETS["large-print"].words if large_print else recipe.words
        spec = replace(spec, draw=min(recipe.words, most, sum(not each.secret for each in spec.entries)))
    parts = _parts(spec) if large_print and spec.kind == "list" and not spec.draw else [spec]
    return [_with_size(part, recipe, large_print) for part in parts]


def _with_size(spec: Spec, recipe: Recipe, large_print: bool) -> Spec:
    needed = math.ceil(math.sqrt(_letters(spec) / _ROOMY / _share_of_square(spec)))
    side = max(recipe.side, needed, _SHAPE_SIDE if spec.shape else 0)
    side = max(min(side, LARGE_PRINT_SIDE if large_print else MAX_SIDE), _longest(spec))
    # A wide board leaves room for the list on the same page.
    is_wide = large_print and not spec.shape and (0, 1) in spec.permitted and not _is_crowded(spec)
    return replace(spec, rows=min(side, _LARGE_PRINT_ROWS) if is_wide else side, cols=side)


def _is_crowded(spec: Spec) -> bool:
    return _letters(spec) > LARGE_PRINT_SIDE * _LARGE_PRINT_ROWS * _FULL * _share_of_square(spec)


def _parts(spec: Spec) -> list[Spec]:
    """The list in as few equal runs as fit large print. The last has the hidden message."""
    total = len(spec.entries)
    for count in range(max(1, math.ceil(total / _LARGE_PRINT_WORDS)), total + 1):
        parts = [
            replace(
                spec,
                entries=spec.entries[total * (number - 1) // count : total * number // count],
                message=spec.message if number == count else "",
            )
            for number in range(1, count + 1)
        ]
        if not any(_is_crowded(part) for part in parts if len(part.entries) > _FEWEST_IN_PART):
            return parts
    return [spec]


def _share_of_square(spec: Spec) -> float:
    return _SHAPE_SHARE if spec.shape else 1


def _letters(spec: Spec) -> int:
    """The most letters that one board has to hold. A pack can choose short words."""
    secrets = sum(_length(spec, entry) for entry in spec.entries if entry.secret)
    lengths = sorted((_length(spec, entry) for entry in spec.entries if not entry.secret), reverse=True)
    listed = _SHORT_WORD * (spec.draw or 0) if spec.kind == "pack" else sum(lengths[: spec.draw])
    return listed + secrets + len(fold(spec.message))


def _longest(spec: Spec) -> int:
    """The side that the longest word needs. A shape's longest line is shorter than its side."""
    needed = [entry for entry in spec.entries if entry.secret or spec.kind != "pack"]
    longest = max((_length(spec, entry) for entry in needed), default=0)
    return min(MAX_SIDE, longest * 5 // 4 if spec.shape else longest)


def _length(spec: Spec, entry: Entry) -> int:
    return len(fold(entry.word, spec.plain))
