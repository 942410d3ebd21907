"""Finding words on a grid: plain searches that show every step, and fast ones that agree with them."""

from game.engine.search.line import LineSearch, LineStep, find_word
from game.engine.search.many import find_all
from game.engine.search.snake import SnakeSearch, SnakeStep
from game.engine.search.solver import Effort, find_snake, pruned_effort, word_search
from game.engine.search.trace import Trace

__all__ = [
    "Effort",
    "LineSearch",
    "LineStep",
    "SnakeSearch",
    "SnakeStep",
    "Trace",
    "find_all",
    "find_snake",
    "find_word",
    "pruned_effort",
    "word_search",
]
