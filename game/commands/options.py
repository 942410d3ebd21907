"""The puzzle options that `make` and `play` share, so that both give the same board for the same options."""

import os
from argparse import Action, ArgumentParser, Namespace
from collections import Counter
from collections.abc import Collection, Sequence
from copy import replace
from typing import Any, override

from game.commands import SUCCESS, WORD_MISSING, values
from game.commands.console import progress, tell
from game.commands.reading import add_reading_options, reading_of
from game.commands.words import gather_words, tell_notes
from game.content import catalog
from game.engine.directions import LEVELS, PATH_RULES, Level, PathRule
from game.engine.generation import SHAPES
from game.engine.importing import faults, import_grid
from game.engine.languages import LANGUAGES
from game.engine.limits import MAX_SEED, MAX_WORDS, InputError, quoted
from game.engine.puzzle import Entry, Puzzle, Spec
from game.engine.series import build_series
from game.engine.words import fold
from game.readers.files import read_parsed
from game.readers.notes import Reading, WordList
from game.text.translation import N_, _, explain


class _NoteSource(Action):
    """Stores the value, and adds it to `sources` so that a repeated option is seen."""

    @override
    def __call__(self, parser: ArgumentParser, args: Namespace, value: Any, flag: str | None = None) -> None:
        setattr(args, self.dest, value)
        args.sources = [*args.sources, (self.dest, value)]


# No option has a default here, so that one which was given can be told from one which was not.
_SOURCES: dict[str, dict[str, Any]] = {
    "--words": {
        "metavar": "FILE",
        "action": _NoteSource,
        "help": "your own list: text, CSV or TSV; - is standard input",
    },
    "--pack": {"metavar": "NAME", "action": _NoteSource, "help": "a themed pack (default: any)"},
    "--daily": {
        "metavar": "YYYY-MM-DD",
        "nargs": "?",
        "const": True,
        "type": values.day,
        "help": "the daily puzzle (default: today's, by UTC)",
    },
}
_FLAG = {"action": "store_const", "const": True}
_OPTIONS: dict[str, dict[str, Any]] = {
    "--seed": {"metavar": "N", "type": values.number_from(0, MAX_SEED), "help": "repeats a board exactly"},
    "--level": {"choices": LEVELS, "type": str.lower, "help": "default: hard"},
    "--path": {"choices": PATH_RULES, "type": str.lower, "help": "how words run (default: line)"},
    "--size": {"metavar": "N|ROWSxCOLS", "type": values.size, "help": "default: one that fits the words"},
    "--language": {
        "choices": LANGUAGES,
        "type": str.lower,
        "help": "the words' language: its packs, capitals and rude words",
    },
    "--title": {"metavar": "TEXT", "type": values.text, "help": "default: the list's or pack's own"},
    "--directions": {
        "metavar": "NAMES",
        "type": values.directions,
        "help": "forwards, or such as right,down",
    },
    "--draw": {"metavar": "N", "type": values.number_from(1, MAX_WORDS), "help": "use only N of the words"},
    "--secret": {"metavar": "WORD", "type": values.text, "action": "append", "help": "add an unlisted word"},
    "--message": {"metavar": "TEXT", "type": values.text, "help": "hide this in the leftover cells"},
    "--lower-case": {**_FLAG, "help": "show small letters"},
    "--plain": {**_FLAG, "help": "drop accents from the letters"},
    "--shape": {"metavar": "NAME|FILE", "help": f"a text drawing, or one of: {', '.join(SHAPES)}"},
    "--grid": {"metavar": "FILE", "help": "use this grid, and look for your words in it"},
}
NEED_A_NEW_GRID = (
    "--pack",
    "--daily",
    "--seed",
    "--size",
    "--draw",
    "--message",
    "--shape",
    "--directions",
    "--plain",
)


_CONFLICT = N_("{option} cannot be used with {other}")
ALREADY_MADE = N_("{option} cannot be used with {other}: the board is already made")


def add_puzzle_options(parser: ArgumentParser) -> None:
    parser.set_defaults(sources=[])
    group = parser.add_argument_group("puzzle options")
    for flag, settings in (_SOURCES | _OPTIONS).items():
        group.add_argument(flag, **settings)
    group.add_argument(
        "--journey", metavar="ID", type=str.lower, help="a level of the Journey, such as reef-7"
    )
    add_reading_options(parser)


def given(args: Namespace) -> list[str]:
    """The puzzle options that were used."""
    return [flag for flag in _SOURCES | _OPTIONS if getattr(args, flag[2:].replace("-", "_")) is not None]


def refuse(args: Namespace, flags: Collection[str], other: str = "", message: str = _CONFLICT) -> None:
    """Raises InputError if any of `flags` was given. `message` is marked with N_."""
    for flag in given(args):
        if flag in flags:
            raise InputError(message, option=flag, other=other)


def choose_spec(args: Namespace, typed: Sequence[str] = (), opened: WordList | None = None) -> Spec:
    """What the options ask for. Also settles args.daily and args.pack, which records are kept under."""
    return _with_options(_source(args, typed, opened), args)


def _source(args: Namespace, typed: Sequence[str], opened: WordList | None) -> Spec:
    for name, uses in Counter(name for name, _value in args.sources).items():
        if uses > 1:
            raise InputError("--{name} can be given only once, except in make --book", name=name)
    if [args.words, args.grid, args.shape].count("-") > 1:
        raise InputError("only one file can come from standard input")
    level: Level = args.level or "hard"
    path: PathRule = args.path or "line"
    seed = catalog.fresh_seed() if args.seed is None else args.seed
    if own := gather_words(typed, args.words, reading_of(args), opened, bool(args.plain)):
        refuse(args, ("--pack", "--daily"), message=N_("{option} cannot be used with your own words"))
        return Spec(
            entries=own.entries,
            title=own.title,
            seed=seed,
            level=level,
            path=path,
            language=args.language or "",
        )
    if args.grid is not None:
        raise InputError("--grid needs your own words to look for: add --words FILE")
    language = args.language or "en"
    if args.daily:
        refuse(
            args,
            ("--pack", "--seed"),
            message=N_("{option} cannot be used with --daily: the date chooses it"),
        )
        args.daily = catalog.today() if args.daily is True else args.daily
        args.pack = catalog.daily_pack(args.daily, language=language)
        return catalog.daily_spec(args.daily, level, path, language=language)
    args.pack = (
        catalog.any_pack(seed, language=language)
        if args.pack is None
        else catalog.find_pack(args.pack, language).name
    )
    return catalog.pack_spec(args.pack, seed, level, path, language)


def _with_options(source: Spec, args: Namespace) -> Spec:
    rows, cols = args.size or (None, None)
    shape, mask = _shape(args.shape)
    return replace(
        source,
        entries=_with_secrets(source.entries, args.secret or []),
        rows=rows,
        cols=cols,
        draw=args.draw,
        directions=args.directions or (),
        shape=shape,
        mask=mask,
        message=args.message or "",
        plain=bool(args.plain),
        title=source.title if args.title is None else args.title,
        lower_case=bool(args.lower_case),
    )


def make_boards(spec: Spec, args: Namespace, count: int = 1) -> list[Puzzle]:
    if args.grid is None:
        with progress(_("Making boards")) as on_progress:
            return build_series(spec, count, on_progress)
    refuse(args, NEED_A_NEW_GRID, "--grid", ALREADY_MADE)
    if count > 1:
        raise InputError("--count cannot be used with --grid: there is only one board")
    from game.readers.detect import read_grid_and_words
    from game.readers.opening import open_file

    sheet = open_file(args.grid, read_grid_and_words, Reading(language=args.language))
    tell_notes(sheet.words.notes)
    return [import_board(sheet.grid, spec)]


def import_board(grid: Sequence[str], spec: Spec) -> Puzzle:
    with progress(_("Checking the grid")) as on_progress:
        puzzle = import_grid(grid, spec, on_progress)
        found = faults(puzzle, on_progress)
    for fault in found:
        tell(_("warning: {problem}").format(problem=explain(fault)))
    return puzzle


def report_unplaced(puzzles: Sequence[Puzzle]) -> int:
    """Name each word that was left out, once. Returns the exit status."""
    counts = Counter(unplaced for puzzle in puzzles for unplaced in puzzle.unplaced)
    for unplaced, count in counts.items():
        some = _('"{word}" was not placed on {count} of {total} boards: {reason}')
        message = some if count < len(puzzles) else _('"{word}" was not placed: {reason}')
        tell(
            message.format(
                word=unplaced.word, count=count, total=len(puzzles), reason=explain(unplaced.error)
            )
        )
    return WORD_MISSING if counts else SUCCESS


def _with_secrets(entries: tuple[Entry, ...], secrets: Sequence[str]) -> tuple[Entry, ...]:
    """The entries with the secret words added. One that was listed becomes secret."""
    if not secrets:
        return entries
    hidden = set(map(fold, secrets))
    listed = [entry for entry in entries if fold(entry.word) not in hidden]
    return (*listed, *(Entry(word, secret=True) for word in secrets))


def _shape(typed: str | None) -> tuple[str, tuple[str, ...]]:
    """A built-in shape's name, or else a drawing."""
    if typed is None or typed.lower() in SHAPES:
        return (typed or "").lower(), ()
    if typed != "-" and not os.path.lexists(typed):
        raise InputError(
            "there is no shape or file called {name}: choose from {shapes}",
            name=quoted(typed),
            shapes=", ".join(SHAPES),
        )
    from game.readers.grids import parse_mask

    return "", read_parsed(typed, parse_mask)
