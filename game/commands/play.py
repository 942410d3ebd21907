"""The `play` command."""

import os
from argparse import ArgumentParser, Namespace

from game.commands import options
from game.commands.reading import reading_of
from game.commands.words import tell_notes
from game.content import catalog
from game.engine.cascade.setup import Options
from game.engine.limits import InputError, check_fits_screen
from game.engine.modes import MODES, offered_modes
from game.engine.puzzle import Puzzle
from game.engine.state import Run, Start
from game.readers.notes import PuzzleSource, Reading
from game.readers.opening import open_file, open_text
from game.readers.puzzle_file import holds_code
from game.storage.saves import check_playable
from game.text.fonts import require_drawable
from game.text.translation import N_, _, current_language

# The options that a mode still takes when it brings its own words, by where they come from.
_OWN_WORDS = {
    "packs": ("--seed", "--level", "--path", "--language"),
    "worlds": ("--seed", "--level", "--language"),
    "dictionary": ("--seed", "--level", "--path", "--size", "--lower-case"),
}


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source", nargs="?", metavar="FILE_OR_CODE", help="a puzzle file, code, sheet or list"
    )
    parser.add_argument("--mode", choices=offered_modes(), type=str.lower, help="default: classic")
    parser.add_argument("--untimed", action="store_true", help="in Cascade, waves come only after finds")
    options.add_puzzle_options(parser)


def run(args: Namespace) -> int:
    if args.journey and (args.mode or args.source or args.untimed):
        raise InputError("--journey cannot be used with a mode or a file: the level has its own")
    args.mode = args.mode or next(iter(MODES))
    mode = MODES[args.mode]
    if args.untimed and (mode.words != "worlds" or 1 not in mode.players):
        raise InputError("--untimed can be used only with --mode cascade")
    if args.journey:
        from game.commands import journey

        start = journey.start_for(args)
    else:
        start = _start_without_list(args) if mode.words in _OWN_WORDS else _start_with_list(args)
    status = options.report_unplaced([start.puzzle])
    check_playable(start.puzzle)
    require_drawable(start.puzzle)
    from game.commands import window

    return window.run(data_dir=args.data_dir, fullscreen=args.fullscreen, start=start) or status


def _start_without_list(args: Namespace) -> Start:
    if args.source:
        raise InputError(
            "a file or code cannot be used with --mode {mode}, which makes its own boards", mode=args.mode
        )
    why = N_("{option} cannot be used with --mode {other}, which makes its own boards")
    options.refuse(args, set(options.given(args)) - set(_OWN_WORDS[MODES[args.mode].words]), args.mode, why)
    check_fits_screen(*args.size or (0, 0))
    spec = options.choose_spec(args)
    if MODES[args.mode].words == "worlds":
        return _cascade_start(args, Run(spec.seed, spec.level))
    return catalog.start_for(args.mode, spec)


def _cascade_start(args: Namespace, run: Run) -> Start:
    from game.content.cascade import cascade_start
    from game.content.world_words import worlds_with_words

    if args.language and not worlds_with_words(args.language):
        raise InputError("Cascade has no words in the language {code}", code=args.language)
    language = args.language or current_language()
    return cascade_start(run, language, Options(timed=not args.untimed), mode=args.mode)


def _start_with_list(args: Namespace) -> Start:
    opened = _open(args.source, reading_of(args)) if args.source else None
    if isinstance(opened, Puzzle):
        options.refuse(args, options.given(args), _("a puzzle file or code"), options.ALREADY_MADE)
        return Start(args.mode, opened)
    check_fits_screen(*args.size or (0, 0))
    grid = opened.grid if opened else ()
    if grid:
        options.refuse(args, ("--grid", *options.NEED_A_NEW_GRID), _("a sheet"), options.ALREADY_MADE)
    if opened and not opened.words.entries and args.words is None:
        tell_notes(opened.words.notes)
        raise InputError("this grid has no list of words: add --words FILE")
    pack_named = args.pack is not None
    spec = options.choose_spec(args, opened=opened.words if opened else None)
    puzzle = options.import_board(grid, spec) if grid else options.make_boards(spec, args)[0]
    any_pack = bool(args.pack) and not (pack_named or args.daily)
    return Start(args.mode, puzzle, pack=args.pack or "", daily=args.daily, any_pack=any_pack)


def _open(source: str, reading: Reading) -> Puzzle | PuzzleSource:
    is_code = holds_code(source) and not os.path.lexists(source)
    return open_text(source) if is_code else open_file(source, open_text, reading)
