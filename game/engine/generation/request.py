"""Checking a spec, and turning its entries into letters."""

from typing import NamedTuple

from game.engine.directions import check_directions, check_level, check_path
from game.engine.generation.shapes import CELL, NO_CELL, SHAPES, drawing_size
from game.engine.languages import check_language
from game.engine.limits import MAX_SEED, MAX_SIDE, MAX_WORDS, InputError, check_clue, check_title, quoted
from game.engine.puzzle import Entry, Spec
from game.engine.words import small_letters


class Request(NamedTuple):
    spec: Spec
    # The usable entries by their letters, in the order given.
    entries: dict[str, Entry]
    # Why each of the others cannot be used, by the word as typed.
    unusable: dict[str, str]
    message: str
    message_words: list[str]
    # Each word's small letters, but only if two words could need different ones in a shared cell.
    smalls: dict[str, str]


def is_tiled(spec: Spec) -> bool:
    return spec.path == "snake" and spec.level == "hard"


def read_request(spec: Spec) -> Request:
    check_options(spec)
    if spec.kind not in ("list", "pack"):
        raise InputError(
            "a board of the kind {kind} is not made from a list of words", kind=quoted(str(spec.kind))
        )
    if not spec.entries:
        raise InputError("there are no words to place")
    entries: dict[str, Entry] = {}
    unusable: dict[str, str] = {}
    for entry in spec.entries:
        if entry.clue:
            check_clue(entry.word, entry.clue)
        try:
            letters = spec.letters_of(entry.word)
        except InputError as reason:
            if entry.secret and spec.kind == "pack":
                raise secret_refused(entry, reason) from None
            unusable[entry.word] = str(reason)
        else:
            # A word that is both listed and secret is no secret.
            if letters not in entries or (entries[letters].secret and not entry.secret):
                entries[letters] = entry
    _check_count(spec, entries)
    message_words = _message_words(spec) if spec.message else []
    smalls = _smalls(spec, entries) if spec.lower_case else {}
    return Request(spec, entries, unusable, "".join(message_words), message_words, smalls)


def secret_refused(entry: Entry, reason: InputError) -> InputError:
    return InputError(
        "the secret word {word} cannot be placed: {reason}", word=quoted(entry.word), reason=reason
    )


def check_options(spec: Spec) -> None:
    """Raises InputError for any option, the words apart, that is out of range or at odds with another."""
    check_level(spec.level)
    check_path(spec.path)
    check_language(spec.language)
    check_title(spec.title)
    _check_numbers(spec)
    if spec.directions:
        _check_directions(spec)
    if spec.shape and spec.shape not in SHAPES:
        raise InputError(
            "unknown shape {shape}: choose from {choices}",
            shape=quoted(str(spec.shape)),
            choices=", ".join(SHAPES),
        )
    if spec.mask:
        _check_mask(spec)
    if spec.message and is_tiled(spec):
        raise InputError("a tiled board has no leftover cells for a hidden message: choose another level")


def _check_numbers(spec: Spec) -> None:
    if not isinstance(spec.seed, int) or not 0 <= spec.seed <= MAX_SEED:
        raise InputError(
            "the seed must be a whole number from 0 to {limit:,}, not {value!r}",
            limit=MAX_SEED,
            value=spec.seed,
        )
    if not _is_count(spec.rows, MAX_SIDE):
        raise InputError(
            "the number of rows must be a whole number from 1 to {limit}, not {value!r}",
            limit=MAX_SIDE,
            value=spec.rows,
        )
    if not _is_count(spec.cols, MAX_SIDE):
        raise InputError(
            "the number of columns must be a whole number from 1 to {limit}, not {value!r}",
            limit=MAX_SIDE,
            value=spec.cols,
        )
    if not _is_count(spec.draw, MAX_WORDS):
        raise InputError(
            "the number of words to draw must be a whole number from 1 to {limit:,}, not {value!r}",
            limit=MAX_WORDS,
            value=spec.draw,
        )


def _is_count(value: int | None, most: int) -> bool:
    return value is None or (isinstance(value, int) and 1 <= value <= most)


def _check_directions(spec: Spec) -> None:
    if spec.path == "snake":
        raise InputError("directions apply only to straight words: snakes turn as they go")
    check_directions(spec.directions)
    if len(set(spec.directions)) < len(spec.directions):
        raise InputError("a direction is named twice")


def _check_mask(spec: Spec) -> None:
    if spec.shape:
        raise InputError("give either a shape or a drawing, not both")
    rows, cols = drawing_size(spec.mask)
    if max(rows, cols) > MAX_SIDE:
        raise InputError(
            "the drawing is {rows}×{cols}; the limit is {limit}×{limit}", rows=rows, cols=cols, limit=MAX_SIDE
        )
    marks = set("".join(spec.mask))
    if strays := marks - {CELL, NO_CELL}:
        raise InputError(
            'the drawing holds {mark}: use "#" for a cell and "." for none', mark=quoted(min(strays))
        )
    if CELL not in marks:
        raise InputError('the drawing has no cells: mark them with "#"')


def _check_count(spec: Spec, entries: dict[str, Entry]) -> None:
    secrets = sum([entry.secret for entry in entries.values()])
    listed = len(entries) - secrets
    if secrets and not listed:
        raise InputError("every word is secret: at least one must be listed")
    count = secrets + min(listed, spec.draw or (listed if spec.kind == "list" else 1))
    if count > MAX_WORDS:
        raise InputError(
            "there are {count:,} words; the limit for one board is {limit:,}", count=count, limit=MAX_WORDS
        )


def _message_words(spec: Spec) -> list[str]:
    if digit := next(filter(str.isdigit, spec.message), ""):
        raise InputError("the hidden message has a digit ({digit}): spell numbers out", digit=digit)
    if not (words := spec.message_words):
        raise InputError("the hidden message has no letters")
    return words


def _smalls(spec: Spec, entries: dict[str, Entry]) -> dict[str, str]:
    smalls = {word: small_letters(word, spec.language, entry.word) for word, entry in entries.items()}
    return smalls if len(set("".join(smalls.values()))) > len(set("".join(smalls))) else {}
