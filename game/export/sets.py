"""Makes the sheets of one printout from its lists: a single sheet, a class set, three levels or a book."""

from collections.abc import Callable, Iterator, Sequence
from copy import replace
from typing import NamedTuple

from game.content.clues import riddle_of
from game.engine.limits import InputError, quoted
from game.engine.progress import OnProgress, ignore_progress
from game.engine.puzzle import Entry, Puzzle, Spec
from game.engine.rng import Rng
from game.engine.series import MAX_COUNT, build_series
from game.engine.words import fold
from game.export.presets import LARGE_PRINT_SIDE, PRESETS, THREE_LEVELS, Recipe, sized, with_rules
from game.export.printing import Printing, Show
from game.export.prompts import prompts
from game.export.sheets import Sheet, outline_of
from game.text.translation import _

# A pack with fewer words than this for the chosen kind of clue cannot make a sheet of them.
_FEWEST_CLUES = 4
_WORDS_NAMED = 6


class Source(NamedTuple):
    """One list or pack. A preset's rules are in its spec already, so that other choices can override them."""

    spec: Spec
    # A board that is made already. It is printed unless the choices call for others.
    board: Puzzle | None = None


def can_remake(spec: Spec) -> bool:
    """Only a board that came with its list can be made again in other ways."""
    return bool(spec.entries) and spec.kind in ("list", "pack")


def check_total(total: int) -> None:
    if total > MAX_COUNT:
        raise InputError("that is {total} boards; the limit is {limit}", total=total, limit=MAX_COUNT)


def make_sheets(
    sources: Sequence[Source], printing: Printing, on_progress: OnProgress = ignore_progress
) -> list[Sheet]:
    """`printing.count` different boards for each source, and for each of its levels or parts."""
    plans = [(spec, source, stars) for source in sources for spec, stars in _specs(source, printing)]
    check_total(total := len(plans) * printing.count)
    sheets: list[Sheet] = []

    def on_series_progress(done: float) -> None:
        on_progress((len(sheets) + done * printing.count) / total)

    for spec, (_spec, board), stars in plans:
        if board and (not can_remake(spec) or (printing.count == 1 and spec == board.spec)):
            series = [board]
        else:
            series = build_series(spec, printing.count, on_series_progress)
        sheets.extend(Sheet(puzzle, stars) for puzzle in series)
    return sheets


def shortfalls(sheets: Sequence[Sheet], printing: Printing) -> Iterator[str]:
    """A sentence for each way in which the sheets fall short of what was chosen."""
    if printing.large_print and any(max(s.puzzle.rows, s.puzzle.cols) > LARGE_PRINT_SIDE for s in sheets):
        yield _("The letters may be under 28 points, as the board is larger than {side}×{side}.").format(
            side=LARGE_PRINT_SIDE
        )
    if printing.show in ("pictures", "riddles"):
        given = {
            each.text: None
            for sheet in sheets
            for each in prompts(sheet, printing.show)
            if each.kind == "word"
        }
        if given:
            words = ", ".join(list(given)[:_WORDS_NAMED]) + ("…" if len(given) > _WORDS_NAMED else "")
            yield _("Words with no picture or riddle are listed as they are: {words}").format(words=words)


def _specs(source: Source, printing: Printing) -> Iterator[tuple[Spec, int]]:
    """Each spec to build, with its stars."""
    if not can_remake(source.spec):
        yield source.spec, 0
    elif printing.three_levels:
        spec = _one_list(_suited(source, printing.show, THREE_LEVELS[0]))
        for stars, recipe in enumerate(THREE_LEVELS, 1):
            yield from (
                (part, stars) for part in sized(with_rules(spec, recipe), recipe, printing.large_print)
            )
    elif printing.preset or printing.large_print:
        recipe = PRESETS[printing.preset or "large-print"]
        yield from (
            (part, 0) for part in sized(_suited(source, printing.show, recipe), recipe, printing.large_print)
        )
    else:
        is_drawn = source.board and source.spec.kind == "pack" and printing.count == 1
        yield source.spec if is_drawn else _suited(source, printing.show), 0


def _suited(source: Source, show: Show, recipe: Recipe | None = None) -> Spec:
    """Narrows the words to draw from to those that suit the sheet. A list used whole stays whole."""
    spec = source.spec
    if spec.kind != "pack" and not spec.draw:
        return spec
    wanted = spec.draw or (recipe.words if recipe else _FEWEST_CLUES)
    words = [entry for entry in spec.entries if not entry.secret]
    if show in ("pictures", "riddles"):
        clue_of = outline_of if show == "pictures" else riddle_of
        # Two words with the same picture would be the same clue.
        clued = {clue_of(entry.word, spec): entry for entry in reversed(words)}
        suited = [entry for clue, entry in clued.items() if clue]
        if spec.kind == "pack" and len(suited) < _FEWEST_CLUES:
            raise InputError(
                "too few words of {title} have that kind of clue: choose another theme, or list the words",
                title=quoted(spec.title),
            )
        words = suited if spec.kind == "pack" or len(suited) >= wanted else words
    if recipe:
        words = _preferring(words, wanted, lambda entry: len(fold(entry.word)) <= recipe.side)
    if show == "words-and-pictures":
        words = _preferring(words, wanted, lambda entry: bool(outline_of(entry.word, spec)))
    kept = set(words)
    entries = tuple(entry for entry in spec.entries if entry.secret or entry in kept)
    return replace(spec, entries=entries)


def _preferring(entries: list[Entry], wanted: int, suits: Callable[[Entry], bool]) -> list[Entry]:
    """Those that suit, or all of them if too few do."""
    suited = list(filter(suits, entries))
    return suited if len(suited) >= wanted else entries


def _one_list(spec: Spec) -> Spec:
    """Draws the words once, so that all three levels have the same ones."""
    count = spec.draw or (THREE_LEVELS[0].words if spec.kind == "pack" else None)
    if count is None:
        return spec
    drawn = set(Rng(spec.seed).shuffled([entry for entry in spec.entries if not entry.secret])[:count])
    entries = tuple(entry for entry in spec.entries if entry.secret or entry in drawn)
    return replace(spec, entries=entries, kind="list", draw=None)
