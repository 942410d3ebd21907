"""The options that say how to read a list, which `make`, `play` and `solve` share."""

from argparse import ArgumentParser, BooleanOptionalAction, Namespace
from collections.abc import Callable
from typing import get_args

from game.commands import values
from game.engine.limits import InputError
from game.readers.notes import Reading, Separator

_NUMBER = values.number_from(1, 1000)


def add_reading_options(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("reading a list (default: by its looks)").add_argument
    add(
        "--word-column",
        metavar="N|all",
        type=_column_or("all"),
        help="where the words are: 1 or A is the first",
    )
    add("--clue-column", metavar="N|none", type=_column_or("none"), help="where the clues are")
    add("--heading", action=BooleanOptionalAction, help="whether the first row names the columns")
    add("--title-row", action=BooleanOptionalAction, help="whether the first row is the title")
    add("--separator", choices=get_args(Separator), type=str.lower, help="what parts the cells of a line")
    add("--sheet", metavar="N", type=_NUMBER, help="which sheet of a workbook, of those that hold something")


def reading_of(args: Namespace) -> Reading:
    reading = Reading(**{name: getattr(args, name, None) for name in Reading.__struct_fields__})
    has_file = any(getattr(args, name, None) for name in ("words", "source", "grid"))
    if not has_file and reading != Reading(language=reading.language):
        raise InputError("the options for reading a list need one: add --words FILE")
    return reading


def _column_or(word: str) -> Callable[[str], int]:
    """Parses a column's number or letter. `word` stands for 0."""

    def column(text: str) -> int:
        if len(text) == 1 and text.isascii() and text.isalpha():
            return ord(text.upper()) - ord("A") + 1
        return 0 if text.lower() == word else _NUMBER(text)

    return column
