"""What is under study: a board and a word. It is a value, so no change to it can reach a game."""

from copy import replace

from msgspec import Struct

from game.content import catalog
from game.engine.directions import Cell, Level, PathRule
from game.engine.generation import GENERATOR_VERSION, build
from game.engine.puzzle import Puzzle, Spec
from game.engine.words import fold
from game.text.translation import _

_FIRST_SEED = 28
# Small enough to follow a search from end to end.
_FIRST_SIDE = 8


class Bench(Struct, frozen=True):
    puzzle: Puzzle
    word: str
    # What a new seed or size starts from, even while the board is one that no seed gives.
    recipe: Spec
    # The board as it was before its letters were edited.
    unedited: Puzzle | None = None
    # The last edited board that another took the place of.
    set_aside: Bench | None = None

    @property
    def words(self) -> list[str]:
        return [target.word for target in self.puzzle.listed]

    @property
    def letters(self) -> str:
        return fold(self.word, self.puzzle.spec.plain, self.puzzle.spec.language)

    @property
    def why_not_generated(self) -> str:
        """Why the generator cannot make this board again; "" if it can."""
        puzzle = self.puzzle
        if self.unedited:
            return _("Its letters have been edited, so no seed gives it.")
        if puzzle.spec.kind == "hunt":
            return _("It is a Hunt, whose words are whatever the dictionary finds on it.")
        if puzzle.spec.kind == "imported" or not puzzle.generator:
            return _("It was imported, so no seed gives it.")
        if puzzle.generator != GENERATOR_VERSION:
            return _("Another version of the generator made it.")
        return ""

    def followed_by(self, other: Bench) -> Bench:
        """No seed would bring edited letters back, so they are set aside."""
        return replace(other, set_aside=replace(self, set_aside=None) if self.unedited else self.set_aside)

    def with_board(self, puzzle: Puzzle) -> Bench:
        """A newly generated board. A typed word stays, and so does a listed one that is listed again."""
        fresh = self.followed_by(Bench(puzzle, _first_word(puzzle), puzzle.spec))
        typed = self.word not in self.words
        return replace(fresh, word=self.word) if typed or self.word in fresh.words else fresh

    def with_rules(self, level: Level, path: PathRule) -> Bench:
        """The same letters, searched under other rules."""
        puzzle = replace(self.puzzle, spec=self.puzzle.spec.with_rules(level, path))
        return replace(self, puzzle=puzzle, recipe=self.recipe.with_rules(level, path))

    def with_letters(self, letters: dict[Cell, str]) -> Bench:
        grid = tuple(
            "".join(letters.get((row, col), old) for col, old in enumerate(line))
            for row, line in enumerate(self.puzzle.grid)
        )
        if grid == self.puzzle.grid:
            return self
        return replace(self, puzzle=replace(self.puzzle, grid=grid), unedited=self.unedited or self.puzzle)

    def without_edit(self, cell: Cell) -> Bench:
        original = (self.unedited or self.puzzle).grid
        bench = self.with_letters({cell: original[cell[0]][cell[1]]})
        return bench.without_edits() if bench.puzzle.grid == original else bench

    def without_edits(self) -> Bench:
        puzzle = self.unedited or self.puzzle
        spec = puzzle.spec
        recipe = replace(self.recipe, level=spec.level, path=spec.path, directions=spec.directions)
        return replace(self, puzzle=puzzle, recipe=recipe, unedited=None)


def bench_for(puzzle: Puzzle | None, packs: tuple[str, ...], language: str) -> Bench:
    """A game's own board, or without one, the playground's."""
    if puzzle and puzzle.spec.kind in ("list", "pack") and puzzle.spec.entries:
        return Bench(puzzle, _first_word(puzzle), puzzle.spec)
    spec = puzzle.spec if puzzle else Spec(seed=_FIRST_SEED)
    recipe = catalog.pack_spec(
        catalog.any_pack(spec.seed, packs, language), spec.seed, spec.level, spec.path, language
    )
    recipe = replace(recipe, rows=_FIRST_SIDE, cols=_FIRST_SIDE)
    puzzle = puzzle or build(recipe)
    return Bench(puzzle, _first_word(puzzle), recipe)


def _first_word(puzzle: Puzzle) -> str:
    """The longest, which has most room for near misses."""
    return max((target.word for target in puzzle.listed), key=len, default="word")
