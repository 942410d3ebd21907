"""The command line. A command is imported only once it is chosen, so that each starts quickly."""

import argparse
import io
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import NoReturn

from game import TITLE, __version__
from game.commands import BAD_INPUT, PROGRAM
from game.commands.console import abandon_output, tell
from game.engine.limits import InputError
from game.text.translation import explain, use_language

_COMMANDS = {
    "play": "open straight on a board",
    "make": "write a puzzle as text, JSON, CSV, PDF or SVG",
    "solve": "find words in a grid",
    "packs": "list the themed packs of words",
    "journey": "list the Journey's levels, with their stars",
    "records": "list the finished games",
    "venue": "check a kiosk's file or a venue's folder",
    "counts": "print a kiosk's daily counts as CSV",
}
# What a shell reports for a program ended by Ctrl+C, and by a pipe that closed.
_INTERRUPTED = 130
_PIPE_CLOSED = 141


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise InputError("{problem} (see {program} --help)", problem=message, program=self.prog)


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    use_language(None)
    try:
        status = _run(_main_parser().parse_args(argv))
        print(end="", flush=True)
    except InputError as error:
        tell(explain(error))
        return BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:
        abandon_output()
        return _PIPE_CLOSED
    return status


def _main_parser() -> _Parser:
    parser = _Parser(
        prog=PROGRAM,
        usage="%(prog)s [OPTIONS] [COMMAND ...]",
        description=f"{TITLE}. With no command, it opens the game.",
        epilog="commands, each with its own --help:\n"
        + "\n".join(f"  {name:<9} {summary}" for name, summary in _COMMANDS.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("--version", action="version", version=f"{TITLE} {__version__}")
    _add_fullscreen(parser)
    _add_data_dir(parser)
    parser.add_argument("--kiosk", action="store_true", help="run unattended in a public place")
    parser.add_argument("--kiosk-config", type=Path, metavar="FILE", help="run as a kiosk set up by FILE")
    parser.add_argument("--self-test", action="store_true", help="check that this installation works")
    parser.add_argument("command", nargs="?", help=argparse.SUPPRESS)
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help=argparse.SUPPRESS)
    return parser


def _add_fullscreen(parser: _Parser) -> None:
    parser.add_argument("--fullscreen", action="store_true", help="fill the screen")


def _add_data_dir(parser: _Parser) -> None:
    parser.add_argument("--data-dir", type=Path, metavar="DIR", help="keep saves, records and settings here")


def _run(args: argparse.Namespace) -> int:
    kiosk = args.kiosk or args.kiosk_config is not None
    if args.command is not None:
        if args.command not in _COMMANDS:
            raise InputError(
                "there is no command {name}: choose from {names}",
                name=repr(args.command),
                names=", ".join(_COMMANDS),
            )
        if kiosk or args.self_test:
            option = "--kiosk" if kiosk else "--self-test"
            raise InputError("{option} cannot be used with a command", option=option)
        return _run_command(args)
    if args.self_test:
        from game.commands import self_test

        return self_test.run()
    from game.commands import window

    return window.run(
        data_dir=args.data_dir, fullscreen=args.fullscreen, kiosk=kiosk, kiosk_config=args.kiosk_config
    )


def _run_command(args: argparse.Namespace) -> int:
    # A parser of its own, since argparse's subcommands cannot take words on both sides of an option.
    parser = _Parser(prog=f"{PROGRAM} {args.command}", description=_COMMANDS[args.command])
    _add_data_dir(parser)

    def parsed() -> argparse.Namespace:
        return parser.parse_intermixed_args(args.arguments, args)

    match args.command:
        case "play":
            from game.commands import play

            _add_fullscreen(parser)
            play.add_arguments(parser)
            return play.run(parsed())
        case "make":
            from game.commands import make

            make.add_arguments(parser)
            return make.run(parsed())
        case "solve":
            from game.commands import solve

            solve.add_arguments(parser)
            return solve.run(parsed())
        case "packs":
            from game.commands import packs

            parsed()
            return packs.run()
        case "venue":
            from game.commands import venue

            parser.add_argument("path", type=Path, metavar="FILE_OR_FOLDER")
            return venue.run(parsed().path)
        case "counts":
            from game.commands import counts

            return counts.run(parsed().data_dir)
        case "journey":
            from game.commands import journey

            parser.add_argument("--format", choices=("text", "json"), default="text")
            return journey.run(parsed().format, args.data_dir)
        case _:
            from game.commands import records

            parser.add_argument("--format", choices=("text", "json"), default="text")
            return records.run(parsed().format, args.data_dir)
