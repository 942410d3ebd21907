"""A puzzle as it is printed."""

from typing import NamedTuple

from game.content.clues import pack_of, picture_of
from game.content.packs import Pack
from game.engine.puzzle import Puzzle, Spec


class Sheet(NamedTuple):
    puzzle: Puzzle
    # From 1 to 3 in a set of three levels, and otherwise 0.
    stars: int = 0

    @property
    def pack(self) -> Pack | None:
        return pack_of(self.puzzle.spec)


def outline_of(word: str, spec: Spec) -> str:
    """The id of the outline picture that shows the word, or an empty string."""
    picture = picture_of(word, spec)
    return picture.id if picture and not picture.file else ""
