"""The choices that shape a printout. Each of the player's lists remembers its own."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.engine.limits import MAX_TEXT
from game.engine.series import MAX_COUNT

Format = Literal["text", "json", "csv", "pdf", "svg"]
Paper = Literal["a4", "letter"]
Preset = Literal["first-words", "class", "challenge", "large-print"]
# What the list gives for each word.
Show = Literal["words", "words-and-pictures", "pictures", "riddles", "first-letters", "lengths"]
_Text = Annotated[str, Meta(max_length=MAX_TEXT)]

# Width and height in points.
PAPERS: dict[Paper, tuple[float, float]] = {"a4": (595.28, 841.89), "letter": (612.0, 792.0)}
PAGE_FORMATS = ("pdf", "svg")
# The two borders that are not a world's id. AUTO is the pack's world, or Meadow without a pack.
AUTO, PLAIN = "auto", "plain"


class PrintOptions(Struct, frozen=True):
    """How the pages look."""

    paper: Paper = "a4"
    large_print: bool = False
    key: bool = True
    border: str = PLAIN
    show: Show = "words"
    # In place of the usual ones. An empty text leaves them out.
    instructions: _Text | None = None
    # A book's title, or else every sheet's, in place of the puzzle's own.
    title: _Text = ""
    book: bool = False


class Printing(PrintOptions, frozen=True, kw_only=True):
    """PrintOptions, with which boards are made and the kind of file that they go into."""

    format: Format = "pdf"
    count: Annotated[int, Meta(ge=1, le=MAX_COUNT)] = 1
    preset: Preset | None = None
    three_levels: bool = False
