"""Reads the data files that ship with the game, naming the file and field of any mistake."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import msgspec

from game.engine.limits import InputError
from game.system.paths import ASSETS

type HexColour = Annotated[str, msgspec.Meta(pattern="^#[0-9a-fA-F]{6}$")]

WORDS = ASSETS / "words"  # holds a folder for each language


def mistake_in(path: Path, reason: object) -> InputError:
    return InputError("{file}: {reason}", file=path, reason=reason)


def read_toml[T](path: Path, schema: type[T]) -> T:
    return _read(path, lambda data: msgspec.toml.decode(data, type=schema))


def read_json[T](path: Path, schema: type[T]) -> T:
    return _read(path, lambda data: msgspec.json.decode(data, type=schema))


def _read[T](path: Path, decode: Callable[[bytes], T]) -> T:
    try:
        return decode(path.read_bytes())
    except OSError as error:
        raise mistake_in(path, error.strerror) from None
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise mistake_in(path, error) from None


def convert_field[T](path: Path, field: str, value: object, schema: type[T]) -> T:
    """Validates one value of a table with free keys, because msgspec's own message leaves the key out."""
    try:
        return msgspec.convert(value, schema)
    except msgspec.ValidationError as error:
        raise mistake_in(path, f"{field}: {error}") from None
