"""The choices that shape a printout."""

from typing import Literal

from msgspec import Struct

Paper = Literal["a4", "letter"]


class PrintOptions(Struct, frozen=True):
    paper: Paper = "a4"
    large_print: bool = False
    key: bool = True
