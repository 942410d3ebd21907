"""Finding words on a grid: plain searches that show every step, and fast ones that agree with them."""

from game.engine.search.line import LineSearch, LineStep, find_word
from game.engine.search.many import find_all
from game.engine.search.solver import find_snake, word_search

__all__ = ["LineSearch", "LineStep", "find_all", "find_snake", "find_word", "word_search"]
