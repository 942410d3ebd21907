"""Builds the board for a user's list, and says in the interface's language what is wrong with the list."""

from copy import replace

from msgspec import Struct

from game.engine.generation import build
from game.engine.importing import faults, import_grid
from game.engine.limits import MAX_WORDS, InputError, quoted
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import Entry, Puzzle, Spec
from game.text.fonts import missing_script, require_drawable
from game.text.translation import explain


class ListCheck(Struct, frozen=True):
    # Without a puzzle, `refusal` says why.
    puzzle: Puzzle | None = None
    refusal: str = ""
    # Why each entry that is not on the board was left out.
    left_out: dict[Entry, str] = {}
    # Where someone else's grid falls short.
    warnings: tuple[str, ...] = ()


def check_list(
    spec: Spec, grid: tuple[str, ...] = (), on_progress: OnProgress = ignore_progress
) -> ListCheck:
    usable, left_out = _split_usable(spec)
    try:
        _check_count(len(usable), bool(left_out), takes_all=not spec.draw and not grid)
        spec = replace(spec, entries=usable)
        puzzle = import_grid(grid, spec, on_progress) if grid else build(spec, on_progress)
        reasons = {unplaced.word: explain(unplaced.error) for unplaced in puzzle.unplaced}
        left_out |= {entry: reasons[entry.word] for entry in usable if entry.word in reasons}
        if not puzzle.listed:
            raise InputError("none of the listed words fits: choose a larger size")
        require_drawable(puzzle)
    except InputError as error:
        return ListCheck(refusal=explain(error), left_out=left_out)
    warnings = tuple(map(explain, faults(puzzle, on_progress))) if grid else ()
    return ListCheck(puzzle, left_out=left_out, warnings=warnings)


def _check_count(usable: int, any_left_out: bool, takes_all: bool) -> None:
    if not usable and any_left_out:
        raise InputError("none of these words can be used")
    if not usable:
        raise InputError("there are no words yet")
    if usable > MAX_WORDS and takes_all:
        raise InputError(
            "a board holds {limit:,} words at most: under Options, choose how many are used", limit=MAX_WORDS
        )


def _split_usable(spec: Spec) -> tuple[tuple[Entry, ...], dict[Entry, str]]:
    """The entries that a board could hold and show, and the others with the reason."""
    usable: dict[str, Entry] = {}
    left_out = {}
    for entry in spec.entries:
        try:
            if script := missing_script(entry.word):
                raise InputError("the fonts cannot show {script}", script=script)
            if script := missing_script(entry.clue):
                raise InputError("the fonts cannot show {script}, which is in its clue", script=script)
            first = usable.setdefault(spec.letters_of(entry.word), entry)
            if first != entry:
                raise InputError("it has the same letters as {word}", word=quoted(first.word))
        except InputError as reason:
            left_out[entry] = explain(reason)
    return tuple(usable.values()), left_out
