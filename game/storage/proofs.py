"""The board that one of the player's own lists gives, and all that is wrong with it."""

from msgspec import Struct
from msgspec.structs import replace

from game.engine.generation import build
from game.engine.importing import faults, import_with_options
from game.engine.limits import MAX_WORDS, InputError, quoted
from game.engine.pulse import Pulse, no_pulse
from game.engine.puzzle import Entry, Puzzle, Spec
from game.engine.words import letters_of
from game.fonts import missing_script, require_drawable
from game.storage.own_packs import OwnPack


class Proof(Struct, frozen=True):
    # Without a puzzle, `refusal` says why.
    puzzle: Puzzle | None = None
    refusal: str = ""
    # Why each entry that is not on the board was left out.
    left_out: dict[Entry, str] = {}
    # Where someone else's grid falls short.
    warnings: tuple[str, ...] = ()


def make_proof(pack: OwnPack, pulse: Pulse = no_pulse) -> Proof:
    usable, left_out = _sift(pack.spec)
    try:
        if not usable:
            raise InputError("none of these words can be used" if left_out else "there are no words yet")
        if len(usable) > MAX_WORDS and not pack.spec.draw and not pack.grid:
            raise InputError(
                f"a board holds {MAX_WORDS:,} words at most: under Options, choose how many are used"
            )
        spec = replace(pack.spec, entries=usable)
        puzzle = import_with_options(pack.grid, spec, pulse) if pack.grid else build(spec, pulse)
        reasons = {unplaced.word: unplaced.reason for unplaced in puzzle.unplaced}
        left_out |= {entry: reasons[entry.word] for entry in usable if entry.word in reasons}
        if not puzzle.listed:
            raise InputError("none of the listed words fits: choose a larger size")
        require_drawable(puzzle)
    except InputError as error:
        return Proof(refusal=str(error), left_out=left_out)
    return Proof(puzzle, left_out=left_out, warnings=tuple(faults(puzzle, pulse)) if pack.grid else ())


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
