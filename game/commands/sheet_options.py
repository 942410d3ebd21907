"""The options of `make` that choose which sheets are made and how they look."""

from argparse import ArgumentParser, Namespace
from copy import copy, replace
from typing import get_args

from game.commands import options, values
from game.content.packs import world_pack_name
from game.content.world_words import worlds_with_words
from game.engine.limits import InputError
from game.engine.puzzle import Spec
from game.engine.series import MAX_COUNT
from game.export.presets import PRESETS, with_preset, with_rules
from game.export.printing import AUTO, PAGE_FORMATS, PAPERS, PLAIN, Format, Printing, Show
from game.export.sets import Source


def add_sheet_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("sheets").add_argument
    add("--preset", choices=PRESETS, type=str.lower, help="a board and list to suit the reader")
    add("--count", metavar="N", type=values.number_from(1, MAX_COUNT), default=1, help="N different boards")
    add("--three-levels", action="store_true", help="the same words on an easy, a middling and a hard board")
    add("--book", action="store_true", help="with a cover and contents; --pack and --words may be repeated")
    add("--show", choices=get_args(Show), type=str.lower, help="what the list gives (default: words)")
    add(
        "--border",
        metavar="WORLD",
        type=str.lower,
        help=f"such as reef, or {PLAIN} (default: the pack's world)",
    )
    add("--instructions", metavar="TEXT", type=values.text, help="in place of the usual ones")
    add("--paper", choices=PAPERS, type=str.lower, default="a4", help="default: a4")
    add("--large-print", action="store_true", help="letters of 28 points, on a board sized to allow them")


def choose_sources(args: Namespace) -> list[Source]:
    """The one list or pack, or a book's chapters in the order given. A book with none has every world."""
    _refuse_conflicts(args)
    if not args.book:
        return [_source(args, args.word)]
    chapters = args.sources
    if not (chapters or args.word or args.daily):
        chapters = [("pack", world_pack_name(world)) for world in worlds_with_words()]
    if [value for _name, value in chapters].count("-") > 1:
        raise InputError("only one file can come from standard input")
    sources = [_source(_chapter(args, **{name: value}), []) for name, value in chapters]
    return [*sources, _source(_chapter(args), args.word)] if args.word or not sources else sources


def choose_printing(args: Namespace, format: Format, sources: list[Source]) -> Printing:
    if args.book and format not in PAGE_FORMATS:
        raise InputError("a book is a PDF or SVG files: add --output book.pdf")
    # On standard output a key would be a second SVG file.
    usual_key = format == "pdf" or (format == "svg" and args.output != "-")
    printing = with_preset(Printing(), args.preset)
    usual_border = AUTO if args.preset or args.book or args.three_levels or sources[0].spec.pack else PLAIN
    if args.border not in (None, AUTO, PLAIN):
        from game.export.borders import load_border

        load_border(args.border)
        if args.large_print or printing.large_print:
            raise InputError("--border cannot be used with large print, which needs the whole page")
    return replace(
        printing,
        format=format,
        count=args.count,
        three_levels=args.three_levels,
        book=args.book,
        title=(args.title or "") if args.book else "",
        show=args.show or printing.show,
        border=args.border or usual_border,
        instructions=args.instructions,
        paper=args.paper,
        large_print=args.large_print or printing.large_print,
        key=usual_key if args.key is None else args.key,
    )


def _refuse_conflicts(args: Namespace) -> None:
    if args.three_levels:
        options.refuse(args, ("--level", "--directions", "--size", "--grid"), "--three-levels")
        if args.preset:
            raise InputError("--preset cannot be used with --three-levels")
    if args.preset:
        options.refuse(args, ("--grid",), "--preset", options.ALREADY_MADE)
    if args.book:
        options.refuse(args, ("--grid",), "--book")


def _chapter(args: Namespace, pack: str | None = None, words: str | None = None) -> Namespace:
    """The options for one chapter. --title names the book, so the chapter keeps its own."""
    chapter = copy(args)
    chapter.pack, chapter.words, chapter.sources, chapter.title = pack, words, [], None
    return chapter


def _source(args: Namespace, typed: list[str]) -> Source:
    spec = options.choose_spec(args, typed)
    return Source(_with_preset_rules(spec, args) if args.preset else spec)


def _with_preset_rules(spec: Spec, args: Namespace) -> Spec:
    """Options that were given win over the preset."""
    preset = with_rules(spec, PRESETS[args.preset])
    if args.level or args.directions:
        return replace(preset, level=spec.level, directions=spec.directions)
    return preset
