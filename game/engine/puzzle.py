"""A puzzle and its inputs. These types are also its one serialised form: saves, files and codes."""

import re
from copy import replace
from typing import Annotated, Literal, Self

from msgspec import Meta, Struct

from game.engine.directions import LEVEL_DIRECTIONS, Cell, Cells, Direction, Level, PathRule
from game.engine.limits import MAX_SEED, MAX_SIDE

# What a grid holds where there is no cell: outside a shape, or left over on a tiled board.
BLANK = " "

# list: every word is placed or reported.  pack: a pool, from which words that fit are drawn.
# hunt: the targets are the dictionary words on the board.  imported: someone else's grid.
Kind = Literal["list", "pack", "hunt", "imported"]
Seed = Annotated[int, Meta(ge=0, le=MAX_SEED)]
Side = Annotated[int, Meta(ge=1, le=MAX_SIDE)]


class Entry(Struct, frozen=True, omit_defaults=True):
    """A word as it was typed. A secret word scores, but is neither listed nor needed to win."""

    word: str
    clue: str = ""
    secret: bool = False


class Spec(Struct, frozen=True, kw_only=True):
    """Everything that decides a board."""

    entries: tuple[Entry, ...] = ()
    kind: Kind = "list"
    seed: Seed = 0
    level: Level = "hard"
    path: PathRule = "line"
    # Without a size, a pack gets the standard one and a list gets one on which it all fits.
    rows: Side | None = None
    cols: Side | None = None
    # How many listed words to draw. Without it, a pack gives the standard number and a list gives all.
    draw: Annotated[int, Meta(ge=1)] | None = None
    # In place of the level's directions.
    directions: tuple[Direction, ...] = ()
    # A built-in shape by name, or a drawing in which "#" is a cell and "." is none.
    shape: str = ""
    mask: tuple[str, ...] = ()
    message: str = ""
    language: str = "en"
    plain: bool = False
    # These two change how a board is shown, never what it holds.
    title: str = ""
    lower_case: bool = False

    @property
    def permitted(self) -> tuple[Direction, ...]:
        """The directions in which a straight word may run."""
        return self.directions or LEVEL_DIRECTIONS[self.level]

    def choosing(self, **choices: object) -> Self:
        """Chosen directions would override a new level and rule out snakes, so either choice drops them."""
        dropped = {"directions": ()} if choices.keys() & {"level", "path"} else {}
        return replace(self, **(dropped | choices))


class Target(Struct, frozen=True, omit_defaults=True):
    word: str
    letters: str
    cells: Cells
    clue: str = ""
    secret: bool = False

    @property
    def riddle(self) -> str:
        """Its clue with the word blanked out, as a teacher's example sentence needs."""
        word = r"\s+".join(map(re.escape, self.word.split()))
        return self.clue and re.sub(rf"(?<!\w){word}(?=(?:e?s)?(?!\w))", "____", self.clue, flags=re.I)


class Unplaced(Struct, frozen=True):
    word: str
    reason: str


class Puzzle(Struct, frozen=True, kw_only=True):
    grid: tuple[str, ...]
    targets: tuple[Target, ...]
    unplaced: tuple[Unplaced, ...] = ()
    # Where the hidden message lies, in reading order.
    message_cells: Cells = ()
    spec: Spec
    # The version of the generator that made the board; 0 if none did.
    generator: int = 0

    @property
    def rows(self) -> int:
        return len(self.grid)

    @property
    def cols(self) -> int:
        return len(self.grid[0])

    @property
    def listed(self) -> tuple[Target, ...]:
        """The targets that must be found to win."""
        return tuple(target for target in self.targets if not target.secret)

    def has(self, cell: Cell) -> bool:
        row, col = cell
        return 0 <= row < self.rows and 0 <= col < self.cols and self.grid[row][col] != BLANK

    def read(self, cells: Cells) -> str:
        return "".join([self.grid[row][col] for row, col in cells])

    def shown(self, letters: str) -> str:
        """Letters in the puzzle's case, one for one: str.lower alone would turn İ into two characters."""
        return "".join([letter.lower()[0] for letter in letters]) if self.spec.lower_case else letters
