"""JSON objects that carry their format's version, and the migrations between versions."""

from collections.abc import Callable, Sequence
from typing import Annotated, Any

import msgspec

from game.engine.limits import InputError

# Turns a JSON object of one format into the next format. The first of a list turns format 1 into 2.
type Migration = Callable[[dict[str, Any]], dict[str, Any]]


class NewerFormat(InputError):
    pass


class _Header(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


def newest_format(migrations: Sequence[Migration]) -> int:
    return len(migrations) + 1


def encode_versioned(value: msgspec.Struct, migrations: Sequence[Migration] = ()) -> bytes:
    return msgspec.json.encode({"format": newest_format(migrations)} | msgspec.to_builtins(value))


def decode_versioned[T](content: bytes, schema: type[T], migrations: Sequence[Migration] = ()) -> T:
    """Decodes any format up to the newest. Raises InputError, saying what is wrong with the content."""
    try:
        format = msgspec.json.decode(content, type=_Header).format
        require_known(format, newest_format(migrations))
        if steps := migrations[format - 1 :]:
            return msgspec.convert(_migrate(msgspec.json.decode(content), steps), schema)
        return msgspec.json.decode(content, type=schema)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(str(error)[:120]) from None
    except RecursionError:
        raise InputError("it is nested too deeply") from None


def require_known(format: int, newest: int) -> None:
    if format > newest:
        raise NewerFormat("it was made by a newer version of Word Search Studio")


def _migrate(stored: dict[str, Any], steps: Sequence[Migration]) -> dict[str, Any]:
    # Migrations run before validation, so a damaged file can trip one up.
    try:
        for step in steps:
            stored = step(stored) | {"format": stored["format"] + 1}
    except LookupError, TypeError, AttributeError, ValueError:
        raise InputError("it does not match the format that it names") from None
    return stored
