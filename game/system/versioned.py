"""JSON objects that say which version of their format they are in."""

from typing import Annotated, TypeVar

import msgspec

from game.engine.limits import InputError

T = TypeVar("T")

# Of everything in the data folder. A change to any stored type raises it, and comes with a migration.
FORMAT = 1


class NewerFormat(InputError):
    pass


class _Header(msgspec.Struct):
    format: Annotated[int, msgspec.Meta(ge=1)]


def decode_versioned[T](content: bytes, schema: type[T], newest: int = FORMAT) -> T:
    """Raises InputError, saying how the content falls short."""
    try:
        require_known(msgspec.json.decode(content, type=_Header).format, newest)
        return msgspec.json.decode(content, type=schema)
    except (msgspec.DecodeError, UnicodeDecodeError) as error:
        raise InputError(f"{error!s:.120}") from None
    except RecursionError:
        raise InputError("it is nested too deeply") from None


def require_known(format: int, newest: int) -> None:
    if format > newest:
        raise NewerFormat("it was made by a newer version of Word Search Studio")
