"""The lab's course, from assets/lessons.toml."""

from copy import replace
from functools import cache
from typing import Literal

from msgspec import Struct

from game.content.data_files import WORDS, read_toml
from game.engine.directions import FORWARDS, Level
from game.engine.generation import build
from game.engine.languages import language as language_rules
from game.engine.puzzle import Entry, Puzzle, Spec
from game.system.paths import ASSETS

type ViewName = Literal["line", "snake", "race", "build"]
type PanelName = Literal["code", "stack", "tree", "chart"]
_BUILT_SIDE = 6


class Lesson(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    id: str
    title: str
    explanation: str
    task: str
    # A board, or the words that the generator makes one from.
    grid: tuple[str, ...] = ()
    words: tuple[str, ...] = ()
    word: str
    view: ViewName
    level: Level = "hard"
    # Cells to choose; a number to pick from `choices`; or a board to edit until it takes `goal` steps.
    asks: Literal["start", "match", "look", "head", "back", "room", "steps", "growth", "pruned-steps", "edit"]
    rounds: int = 20
    choices: tuple[int, ...] = ()
    goal: int = 0
    panels: tuple[PanelName, ...] = ()
    language: str = "en"

    def in_language(self, language: str) -> Lesson:
        """With that language's words. The board's letters are swapped, so the search takes the same steps."""
        own = _lesson_words(language)
        words = tuple(own.get(word, word) for word in self.words)
        if self.word not in own:
            return replace(self, words=words, language=language)
        word = own[self.word]
        spare = [letter for letter in language_rules(language).alphabet if letter not in word]
        swaps = {
            letter: letter if letter in spare else spare[ord(letter) % len(spare)]
            for letter in "".join(self.grid)
        } | dict(zip(self.word, word, strict=True))
        grid = tuple("".join(map(swaps.__getitem__, row)) for row in self.grid)
        return replace(self, grid=grid, word=word, language=language)

    def filled_in(self, text: str) -> str:
        """The explanation or the task, with the word and its letters in place."""
        word = self.word
        return text.format(word=word, first=word[:1], second=word[1:2], most=word[:-1])

    def puzzle(self) -> Puzzle:
        if self.words:
            entries = tuple(map(Entry, self.words))
            return build(
                Spec(entries=entries, rows=_BUILT_SIDE, directions=FORWARDS[:2], language=self.language)
            )
        spec = Spec(kind="imported", level=self.level, path="line" if self.view == "line" else "snake")
        return Puzzle(grid=self.grid, targets=(), spec=spec)


@cache
def lessons() -> tuple[Lesson, ...]:
    return read_toml(ASSETS / "lessons.toml", dict[str, tuple[Lesson, ...]])["lesson"]


@cache
def _lesson_words(language: str) -> dict[str, str]:
    path = WORDS / language / "lessons.toml"
    return read_toml(path, dict[str, str]) if path.exists() else {}
