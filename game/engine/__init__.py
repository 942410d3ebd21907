"""The rules of the game, free of pygame, clocks and files."""

from game.engine.generation import generate
from game.engine.search import find_all, find_word, word_search

__all__ = ["find_all", "find_word", "generate", "word_search"]
