"""Checking a spec, and turning its entries into letters."""

from typing import NamedTuple

from game.engine.directions import DIRECTIONS, LEVELS, PATH_RULES
from game.engine.generation.shapes import CELL, NO_CELL, SHAPES, drawing_size
from game.engine.limits import MAX_SEED, MAX_SIDE, MAX_WORDS, InputError, check_length, quoted
from game.engine.puzzle import Entry, Spec
from game.engine.rude import rude_words
from game.engine.words import fold, letters_of


class Request(NamedTuple):
    spec: Spec
    # The usable entries by their letters, in the order given.
    entries: dict[str, Entry]
    # Why each of the others cannot be used, by the word as typed.
    unusable: dict[str, str]
    message: str


def is_tiled(spec: Spec) -> bool:
    return spec.path == "snake" and spec.level == "hard"


def read_request(spec: Spec) -> Request:
    check_options(spec)
    if spec.kind not in ("list", "pack"):
        raise InputError(f"a board of the kind {quoted(str(spec.kind))} is not made from a list of words")
    if not spec.entries:
        raise InputError("there are no words to place")
    entries: dict[str, Entry] = {}
    unusable: dict[str, str] = {}
    for entry in spec.entries:
        if entry.clue:
            check_length(entry.clue, f"the clue for {quoted(entry.word)}")
        try:
            letters = letters_of(entry.word, spec.plain)
        except InputError as reason:
            if entry.secret and spec.kind == "pack":
                raise InputError(f"the secret word {quoted(entry.word)} cannot be placed: {reason}") from None
            unusable[entry.word] = str(reason)
        else:
            # A word that is both listed and secret is no secret.
            if letters not in entries or (entries[letters].secret and not entry.secret):
                entries[letters] = entry
    _check_count(spec, entries)
    return Request(spec, entries, unusable, _message_letters(spec))


def check_options(spec: Spec) -> None:
    """Raise InputError for any option, the words apart, that is out of range or at odds with another."""
    _check_choice("level", spec.level, LEVELS)
    _check_choice("path rule", spec.path, PATH_RULES)
    _check_number("the seed", spec.seed, 0, MAX_SEED)
    rude_words(spec.language)
    for name, side in (("the number of rows", spec.rows), ("the number of columns", spec.cols)):
        if side is not None:
            _check_number(name, side, 1, MAX_SIDE)
    if spec.draw is not None:
        _check_number("the number of words to draw", spec.draw, 1, MAX_WORDS)
    if spec.directions:
        _check_directions(spec)
    if spec.shape:
        _check_choice("shape", spec.shape, SHAPES)
    if spec.mask:
        _check_mask(spec)
    if spec.message and is_tiled(spec):
        raise InputError("a tiled board has no leftover cells for a hidden message: choose another level")
    check_length(spec.title, "the title")


def _check_choice(name: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InputError(f"unknown {name} {quoted(str(value))}: choose from {', '.join(choices)}")


def _check_number(name: str, value: int, least: int, most: int) -> None:
    if not isinstance(value, int) or not least <= value <= most:
        raise InputError(f"{name} must be a whole number from {least} to {most:,}, not {value!r}")


def _check_directions(spec: Spec) -> None:
    if spec.path == "snake":
        raise InputError("directions apply only to straight words: snakes turn as they go")
    for direction in spec.directions:
        if direction not in DIRECTIONS:
            raise InputError(f"{direction} is not one of the eight directions")
    if len(set(spec.directions)) < len(spec.directions):
        raise InputError("a direction is named twice")


def _check_mask(spec: Spec) -> None:
    if spec.shape:
        raise InputError("give either a shape or a drawing, not both")
    rows, cols = drawing_size(spec.mask)
    if max(rows, cols) > MAX_SIDE:
        raise InputError(f"the drawing is {rows}×{cols}; the limit is {MAX_SIDE}×{MAX_SIDE}")
    marks = set("".join(spec.mask))
    if strays := marks - {CELL, NO_CELL}:
        raise InputError(
            f'the drawing holds {quoted(min(strays))}: use "{CELL}" for a cell and "{NO_CELL}" for none'
        )
    if CELL not in marks:
        raise InputError(f'the drawing has no cells: mark them with "{CELL}"')


def _check_count(spec: Spec, entries: dict[str, Entry]) -> None:
    secrets = sum([entry.secret for entry in entries.values()])
    listed = len(entries) - secrets
    if secrets and not listed:
        raise InputError("every word is secret: at least one must be listed")
    count = secrets + min(listed, spec.draw or (listed if spec.kind == "list" else 1))
    if count > MAX_WORDS:
        raise InputError(f"there are {count:,} words; the limit for one board is {MAX_WORDS:,}")


def _message_letters(spec: Spec) -> str:
    if not spec.message:
        return ""
    folded = fold(spec.message, spec.plain)
    if digit := next(filter(str.isdigit, folded), ""):
        raise InputError(f"the hidden message has a digit ({digit}): spell numbers out")
    letters = "".join(filter(str.isalpha, folded))
    if not letters:
        raise InputError("the hidden message has no letters")
    return letters
