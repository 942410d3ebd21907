"""The messages in the game's source and data."""

import ast
import tomllib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from babel.messages import Catalog
from babel.messages.extract import extract_from_file

ROOT = Path(__file__).resolve().parents[2]
SOURCE = ROOT / "game"

# Each function that takes a message, and which of its arguments are the context ("c") and the texts.
_KEYWORDS = {"_": (1,), "N_": (1,), "InputError": (1,), "ngettext": (1, 2), "pgettext": ((1, "c"), 2)}
# The data files that hold text for the catalogue, and its fields.
_DATA = ("levels.toml", "rewards.toml", "lessons.toml")
_DATA_FIELDS = ("name", "title", "explanation", "task")


@cache
def extract(source: Path = SOURCE) -> Catalog:
    template = Catalog()
    for path in sorted(source.rglob("*.py")):
        found = extract_from_file("python", path, _KEYWORDS, ["Translators:"], strip_comment_tags=True)
        for line, text, comments, context in found:
            place = path.relative_to(source.parent).as_posix(), line
            template.add(text, locations=[place], auto_comments=comments, context=context)
    for path in sorted(source.parent.glob("assets/**/*.toml")):
        for text in (
            _data_texts(tomllib.loads(path.read_text(encoding="utf-8"))) if path.name in _DATA else ()
        ):
            template.add(text, locations=[(path.relative_to(source.parent).as_posix(), 1)])
    return template


def _data_texts(tables: dict[str, list[dict[str, object]]]) -> Iterator[str]:
    rows = (row for rows in tables.values() for row in rows)
    return (str(row[field]) for row in rows for field in _DATA_FIELDS if field in row)


def unextractable(source: Path = SOURCE) -> Iterator[str]:
    """Names each call whose message is put together as it runs, so that no catalogue can hold it."""
    for path in sorted(source.rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_bytes())):
            match node:
                case ast.Call(func=ast.Name(id=name), args=arguments) if name in _KEYWORDS:
                    if any(map(_is_put_together, arguments[: len(_KEYWORDS[name])])):
                        place = f"{path.relative_to(source.parent).as_posix()}:{node.lineno}"
                        yield f"{place}: the message of {name}() is not one literal"


def _is_put_together(argument: ast.expr) -> bool:
    match argument:
        case ast.JoinedStr() | ast.BinOp() | ast.Call(func=ast.Attribute(value=ast.Constant())):
            return True
        case ast.IfExp(body=first, orelse=second):
            return any(isinstance(each, ast.Constant) or _is_put_together(each) for each in (first, second))
    return False
