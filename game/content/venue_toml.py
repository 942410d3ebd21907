"""Reads the TOML files that a venue writes by hand, collecting every mistake in plain words."""

import re
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, get_args

import msgspec
from msgspec import Meta, Struct

from game.engine.limits import InputError, quoted
from game.readers.files import read_parsed
from game.text.translation import _, explain


class Mistakes:
    """Adds lines to a shared list, each starting with the file and the place in it."""

    def __init__(self, lines: list[str], place: object) -> None:
        self.lines, self._place = lines, place

    def add(self, mistake: str) -> None:
        self.lines.append(f"{self._place}: {mistake}")

    @contextmanager
    def caught(self) -> Iterator[None]:
        """Adds the InputError that the block raises, if any."""
        try:
            yield
        except InputError as error:
            self.add(explain(error))

    def within(self, place: str) -> Mistakes:
        return Mistakes(self.lines, f"{self._place}: {place}")


def read_table(path: Path, mistakes: Mistakes) -> dict[str, Any] | None:
    """None if the file is not TOML."""
    try:
        return read_parsed(path, _parse)
    except InputError as error:
        mistakes.lines.append(explain(error))
        return None


def valid_fields(
    table: dict[str, Any], schema: type[Struct], mistakes: Mistakes, section: str = ""
) -> dict[str, Any]:
    """The table's valid values. Each field's `Meta.description` says what an invalid one must be."""
    fields = {field.name: field for field in msgspec.structs.fields(schema)}
    for name in [name for name in table if name not in fields]:
        unknown = (
            _("there is no setting {name} under [{section}]: choose from {known}")
            if section
            else _("there is no setting {name}: choose from {known}")
        )
        mistakes.add(unknown.format(name=quoted(name), section=section, known=", ".join(fields)))
    valid = {}
    for name, field in fields.items():
        if name not in table and not field.required:
            continue
        value, (kind, *notes) = table.get(name), get_args(field.type)
        inner = next((each for each in (kind, *get_args(kind)) if _is_struct(each)), None)
        try:
            if inner and isinstance(value, dict):
                valid[name] = inner(**valid_fields(value, inner, mistakes, name))
            else:
                valid[name] = msgspec.convert(value, field.type)
        except msgspec.ValidationError:
            expected = next(note.description for note in notes if isinstance(note, Meta) and note.description)
            mistakes.add(_(expected).format(name=f"{section}.{name}" if section else name))
    return valid


def _is_struct(kind: object) -> bool:
    return isinstance(kind, type) and issubclass(kind, Struct)


def _parse(text: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        lines, at = text.rstrip().split("\n"), re.search(r"at line (\d+)", str(error))
        number = min(int(at[1]), len(lines)) if at else len(lines)
        raise InputError(
            'line {number}, {line}, cannot be read: write name = "text" in straight quotes,'
            " each name once, and / in paths",
            number=number,
            line=quoted(lines[number - 1].strip()),
        ) from error
