"""What the demonstration shows, beat by beat, for each device and path rule."""

from itertools import pairwise
from typing import NamedTuple

from game.engine.directions import DIRECTION_NAMES, Cell, Cells, PathRule, step_between
from game.text.translation import _, pgettext
from game.ui.device_art import Hand

ROWS, COLS = 3, 6
_PATHS: dict[PathRule, Cells] = {
    "line": ((1, 1), (1, 2), (1, 3), (1, 4)),
    "snake": ((0, 2), (1, 2), (1, 3), (2, 3)),
}


class Beat(NamedTuple):
    caption: str
    cursor: Cell
    selected: Cells = ()
    # The control that is down: "confirm", a direction's name, or none.
    pressed: str = ""
    found: bool = False
    ms: int = 520
    # Whether a pointer stays down from the beat before.
    drags: bool = False
    # The cells that one-switch scanning has lit.
    lit: Cells = ()


def demo_grid(path: PathRule) -> tuple[str, ...]:
    # Translators: any friendly word of exactly four capital letters.
    word = dict(zip(_PATHS[path], pgettext("How to play", "STAR"), strict=False))
    # Translators: seven capital consonants that spell nothing.
    filler = pgettext("How to play", "KVQJZWG")
    return tuple(
        "".join(word.get((row, col), filler[(row * 4 + col) % len(filler)]) for col in range(COLS))
        for row in range(ROWS)
    )


def script(hand: Hand, path: PathRule, button: str, completes: bool) -> list[Beat]:
    """`button` names the Choose key. `completes` says whether two letters are enough to take a line."""
    cells = _PATHS[path]
    if hand in ("mouse", "touch"):
        tapping = _("Or tap its letters") if hand == "touch" else _("Or click its letters")
        return _dragging(cells) + _tapping(cells, tapping)
    if hand == "switch":
        return _scanning(cells, path)
    first = cells[0]
    caption = _("Move to its first letter")
    route = [(0, col) for col in range(first[1] + 1)] + [(row, first[1]) for row in range(1, first[0] + 1)]
    beats = [Beat(caption, route[0], ms=700)]
    beats += (Beat(caption, b, pressed=_way(a, b)) for a, b in pairwise(route))
    beats.append(Beat(_("Press {button}").format(button=button), first, cells[:1], "confirm", ms=1000))
    if path == "snake":
        caption = _("Step through its letters")
    else:
        caption = _("Take one step along it") if completes else _("Move to its last letter")
    walked = cells[:2] if completes and path == "line" else cells
    for count, cell in enumerate(walked[1:], 2):
        beats.append(Beat(caption, cell, cells[:count], _way(cells[count - 2], cell), ms=2100 // len(walked)))
    if path == "snake":
        return [*beats, _found(caption, cells)]
    return [
        *beats,
        _found(_("Press {button} again").format(button=button), cells)._replace(pressed="confirm"),
    ]


def _way(start: Cell, end: Cell) -> str:
    return DIRECTION_NAMES[step_between(start, end)]


def _found(caption: str, cells: Cells) -> Beat:
    return Beat(caption, cells[-1], cells, found=True, ms=1600)


def _dragging(cells: Cells) -> list[Beat]:
    caption = _("Drag along a word")
    beats = [Beat(caption, cells[0], ms=700)]
    for count, cell in enumerate(cells, 1):
        beats.append(Beat(caption, cell, cells[:count], "confirm", ms=320, drags=True))
    return [*beats, _found(caption, cells)]


def _tapping(cells: Cells, caption: str) -> list[Beat]:
    beats = [Beat(caption, cells[0])]
    for count, cell in enumerate(cells, 1):
        beats += (
            Beat(caption, cell, cells[: count - 1], ms=260),
            Beat(caption, cell, cells[:count], "confirm", ms=300),
        )
    return [*beats, _found(caption, cells)]


def _scanning(cells: Cells, path: PathRule) -> list[Beat]:
    first = row, col = cells[0]
    rows = [tuple((number, across) for across in range(COLS)) for number in range(row + 1)]
    stages: list[tuple[str, Cells, list[Cells]]] = [
        (_("Press on the word's row"), (), rows),
        (_("Press on its first letter"), (), [((row, across),) for across in range(col + 1)]),
    ]
    for count in range(1, len(cells) if path == "snake" else 2):
        stages.append((_("Press on its next letter"), cells[:count], [cells[count : count + 1]]))
    beats: list[Beat] = []
    for caption, selected, turns in stages:
        beats += (Beat(caption, first, selected, ms=700, lit=lit) for lit in turns)
        beats.append(beats[-1]._replace(pressed="confirm"))
    return [*beats, _found(caption, cells)]
