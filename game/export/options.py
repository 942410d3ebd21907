"""The choices that shape a printout."""

from typing import Literal

from msgspec import Struct

Paper = Literal["a4", "letter"]
# Width and height in points.
PAPERS = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}


class PrintOptions(Struct, frozen=True):
    paper: Paper = "a4"
    large_print: bool = False
    key: bool = True
