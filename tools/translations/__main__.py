"""Works on the catalogues in assets/locale: `python -m tools.translations`. See docs/languages.md."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from babel import UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.pofile import write_po

from game.text.languages import CATALOGUES
from tools.translations import catalogues, checks, worklist
from tools.translations.messages import extract, unextractable


def main(argv: Sequence[str] | None = None) -> int:
    args = _parser().parse_args(argv)
    problems: list[str] = []
    match args.command:
        case "extract":
            write_po(sys.stdout.buffer, extract(), width=110)
        case "update":
            for path in _paths(args.languages):
                _save(path, catalogues.updated(path, extract()))
        case "missing":
            catalogue = catalogues.updated(_path(args.language), extract())
            messages = [each for each in catalogue if each.id] if args.all else _unfinished(catalogue)
            messages = [each for each in messages if each.locations[0][0].startswith(args.under)]
            print(*worklist.listing(messages[: args.limit], catalogue), sep="\n")
        case "merge":
            catalogue = catalogues.updated(_path(args.language), extract())
            for file in args.files:
                problems += worklist.merge(file.read_text(encoding="utf-8"), catalogue)
            _save(_path(args.language), catalogue)
        case "check":
            problems += unextractable()
            problems += [fault for path in _paths(args.languages) for fault in checks.faults(path, extract())]
    for problem in problems:
        print(problem, file=sys.stderr)
    return 1 if problems else 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("python -m tools.translations", description=__doc__)
    command = parser.add_subparsers(dest="command", required=True).add_parser
    command("extract", help="print every message as a .pot template")
    update = command("update", help="create or update catalogues from the source, and compile them")
    update.add_argument("languages", nargs="*", help="by default, all that exist")
    missing = command("missing", help="print the missing and faulty translations as a file to fill in")
    missing.add_argument("language")
    missing.add_argument("--under", default="", metavar="PATH", help="only from this file or folder")
    missing.add_argument("--limit", type=int, metavar="N", help="only the first N")
    missing.add_argument("--all", action="store_true", help="finished translations too, for review")
    merge = command("merge", help="put filled-in files into a catalogue, and compile it")
    merge.add_argument("language")
    merge.add_argument("files", nargs="+", type=Path)
    check = command("check", help="list faulty translations, and messages that cannot be extracted")
    check.add_argument("languages", nargs="*", help="by default, all that exist")
    return parser


def _path(language: str) -> Path:
    return CATALOGUES / f"{language}.po"


def _paths(languages: list[str]) -> list[Path]:
    return [_path(language) for language in languages] or sorted(CATALOGUES.glob("*.po"))


def _unfinished(catalogue: Catalog) -> list[Message]:
    return [message for message in catalogue if message.id and checks.fault_in(message, catalogue)]


def _save(path: Path, catalogue: Catalog) -> None:
    catalogues.save(path, catalogue)
    print(f"{path.name}: {len(_unfinished(catalogue))} of {len(catalogue)} messages are left to translate")


if __name__ == "__main__":
    sys.stdout.reconfigure(encoding="utf-8")
    try:
        sys.exit(main())
    except (OSError, ValueError, UnknownLocaleError) as error:
        sys.exit(str(error))
