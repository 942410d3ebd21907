"""A puzzle and its inputs. These types are also its one serialised form: saves, files and codes."""

import re
from copy import replace
from itertools import cycle
from typing import Annotated, Literal

from msgspec import Meta, Struct

from game.engine.directions import LEVEL_DIRECTIONS, Cell, Cells, Direction, Level, PathRule
from game.engine.limits import MAX_SEED, MAX_SIDE, InputError
from game.engine.reasons import as_error
from game.engine.words import fold, letters_of, small_letters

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
    # Sets the rude list, casing, plain letters and filler. With none, every rude list applies.
    language: str = ""
    plain: bool = False
    title: str = ""
    lower_case: bool = False
    # These two do not change the board. The pack settles the pictures, and the world unless one is named.
    pack: str = ""
    world: str = ""

    @property
    def permitted(self) -> tuple[Direction, ...]:
        """The directions in which a straight word may run."""
        return self.directions or LEVEL_DIRECTIONS[self.level]

    @property
    def typed_message_words(self) -> list[str]:
        """The hidden message word by word. Unlike a listed word's note, its text in brackets counts."""
        return [word for word in re.split(r"[\s()\[\]]+", self.message) if any(map(str.isalnum, word))]

    @property
    def message_words(self) -> list[str]:
        """The hidden message word by word, as board letters."""
        folded = (fold(self._cased(word), self.plain, self.language) for word in self.typed_message_words)
        return [letters for word in folded if (letters := "".join(filter(str.isalpha, word)))]

    def letters_of(self, word: str) -> str:
        """A word's letters on this board. Raises InputError, with the reason alone, if it has none."""
        return letters_of(self._cased(word), self.plain, self.language)

    def _cased(self, text: str) -> str:
        # Capitals write ß as SS. Among small letters it keeps one cell, as in the list.
        return text.replace("ß", "ẞ") if self.lower_case else text

    def with_rules(self, level: Level, path: PathRule) -> Spec:
        """The spec with this level and path rule, and without any chosen directions."""
        return replace(self, level=level, path=path, directions=())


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
    reason: str  # in English

    @property
    def error(self) -> InputError:
        """The reason in a form that can be translated."""
        return as_error(self.reason)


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

    @property
    def message_step(self) -> int:
        """The hidden message is every so-manyth of the letters that no word uses, in reading order."""
        used = {cell for target in self.targets for cell in target.cells}
        cells = ((row, col) for row in range(self.rows) for col in range(self.cols))
        unused = [cell for cell in cells if self.has(cell) and cell not in used]
        return unused.index(self.message_cells[0]) + 1 if self.message_cells else 1

    def shown(self, letters: str) -> str:
        """Letters in the puzzle's case, one for one. A whole target is spelt as its word is."""
        if not self.spec.lower_case:
            return letters
        typed = next((target.word for target in self.targets if target.letters == letters), "")
        return small_letters(letters, self.spec.language, typed)

    @property
    def shown_grid(self) -> tuple[str, ...]:
        """The rows in the puzzle's case, with each word spelt as it was typed: ς or σ, ı or i."""
        if not self.spec.lower_case:
            return self.grid
        spelt: dict[Cell, str] = {}
        texts = [(target.word, target.cells) for target in self.targets]
        for typed, cells in [*texts, (" ".join(self.spec.typed_message_words), self.message_cells)]:
            spelt.update(zip(cells, small_letters(self.read(cells), self.spec.language, typed), strict=True))
        # Filler takes the same forms in turn, or a ς would show where a word ends.
        forms: dict[str, set[str]] = {}
        for (row, col), small in spelt.items():
            forms.setdefault(self.grid[row][col], set()).add(small)
        turns = {letter: cycle(sorted(smalls)) for letter, smalls in forms.items()}
        return tuple(
            "".join(
                spelt.get((row, col)) or (next(turns[letter]) if letter in turns else usual[col])
                for col, letter in enumerate(letters)
            )
            for row, letters in enumerate(self.grid)
            for usual in [small_letters(letters, self.spec.language)]
        )
