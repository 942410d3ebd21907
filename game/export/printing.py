"""The choices that shape a printout. Each of the player's lists remembers its own."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.engine.series import MAX_COUNT

Format = Literal["text", "json", "csv", "pdf", "svg"]
Paper = Literal["a4", "letter"]
# Width and height in points.
PAPERS: dict[Paper, tuple[float, float]] = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}


class PrintOptions(Struct, frozen=True):
    """How each sheet looks."""

    paper: Paper = "a4"
    large_print: bool = False
    key: bool = True


class Printing(PrintOptions, frozen=True, kw_only=True):
    """With how many sheets there are, and in what kind of file."""

    format: Format = "pdf"
    count: Annotated[int, Meta(ge=1, le=MAX_COUNT)] = 1
