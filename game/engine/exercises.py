"""What a learner can be asked about a search. Every answer is read from the search's own steps."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import batched, islice
from typing import NamedTuple

from game.engine.directions import Cell
from game.engine.generation import BuildStep
from game.engine.progress import OnProgress, ignore_progress
from game.engine.search.line import LineStep
from game.engine.search.snake import SnakeSearch, SnakeStep

MOST_MEASURED = 300_000


class Question(NamedTuple):
    """The learner sees the step at `shown`, chooses a cell, and then sees the step at `reveal`."""

    shown: int
    answers: frozenset[Cell]
    reveal: int


def snake_questions(steps: Iterable[SnakeStep], asks: str) -> Iterator[Question]:
    shown = 0
    for index, step in islice(enumerate(steps), 1, None):
        moves_head = bool(step.path) and step.event in ("start", "advance", "step back")
        if asks == "look" and step.direction and step.event != "edge":
            yield Question(index - 1, frozenset([step.cell]), index)
        elif asks == "back" and moves_head and step.event == "step back":
            yield Question(index - 1, frozenset(step.path[-1:]), index)
        elif (asks, step.event) == ("start", "start") or (asks == "head" and moves_head):
            yield Question(shown, frozenset(step.path[-1:]), index)
            shown = index


def match_question(steps: Iterable[LineStep]) -> Question:
    index, last = deque(enumerate(steps), maxlen=1)[0]
    return Question(0, frozenset([last.start]), index)


def room_questions(steps: Sequence[BuildStep]) -> Iterator[Question]:
    for index, step in enumerate(steps):
        if step.kind == "consider" and step.cells:
            yield Question(index - 1, frozenset(step.cells), index)


def snake_steps(grid: Sequence[str], word: str, on_progress: OnProgress = ignore_progress) -> int:
    """How many steps plain backtracking takes, counted up to MOST_MEASURED."""
    count = 0
    for batch in batched(islice(SnakeSearch(grid, word).steps(), MOST_MEASURED), 200, strict=False):
        count += len(batch)
        on_progress(0)
    return count


def shortened(word: str, length: int) -> str:
    """The word cut to a length. It keeps its last letter, which is what makes a worst case fail."""
    return word[: length - 1] + word[-1]


def nearest_choice(choices: Sequence[int], measured: float) -> int:
    """The choice nearest to `measured` by ratio, since the choices differ by orders of magnitude."""
    return min(choices, key=lambda choice: max(choice / measured, measured / choice))
