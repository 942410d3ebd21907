"""The board that one of the player's own lists gives, and all that is wrong with it."""

from copy import replace

from msgspec import Struct

from game.engine.generation import build
from game.engine.importing import faults, import_with_options
from game.engine.limits import MAX_WORDS, InputError, quoted
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import Entry, Puzzle, Spec
from game.engine.words import letters_of
from game.text.fonts import missing_script, require_drawable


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
    usable, left_out = _sift(spec)
    try:
        if not usable:
            raise InputError("none of these words can be used" if left_out else "there are no words yet")
        if len(usable) > MAX_WORDS and not spec.draw and not grid:
            raise InputError(
                f"a board holds {MAX_WORDS:,} words at most: under Options, choose how many are used"
            )
        spec = replace(spec, entries=usable)
        puzzle = import_with_options(grid, spec, on_progress) if grid else build(spec, on_progress)
        reasons = {unplaced.word: unplaced.reason for unplaced in puzzle.unplaced}
        left_out |= {entry: reasons[entry.word] for entry in usable if entry.word in reasons}
        if not puzzle.listed:
            raise InputError("none of the listed words fits: choose a larger size")
        require_drawable(puzzle)
    except InputError as error:
        return ListCheck(refusal=str(error), left_out=left_out)
    return ListCheck(puzzle, left_out=left_out, warnings=tuple(faults(puzzle, on_progress)) if grid else ())


def _sift(spec: Spec) -> tuple[tuple[Entry, ...], dict[Entry, str]]:
    """The entries that a board could hold and show, and the others with the reason."""
    usable: dict[str, Entry] = {}
    left_out = {}
    for entry in spec.entries:
        try:
            for text, where in ((entry.word, ""), (entry.clue, ", which is in its clue")):
                if script := missing_script(text):
                    raise InputError(f"the fonts cannot show {script}{where}")
            first = usable.setdefault(letters_of(entry.word, spec.plain), entry)
            if first != entry:
                raise InputError(f"it has the same letters as {quoted(first.word)}")
        except InputError as reason:
            left_out[entry] = str(reason)
    return tuple(usable.values()), left_out
