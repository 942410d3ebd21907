"""One player's cursor and half-made selection. It reports gestures; the engine decides what they mean."""

from game.engine.puzzle import Puzzle
from game.input.selection.base import Selection, Spot
from game.input.selection.line import LineSelection
from game.input.selection.snake import SnakeSelection

__all__ = ["Selection", "Spot", "selection_for"]


def selection_for(puzzle: Puzzle) -> Selection:
    return SnakeSelection(puzzle) if puzzle.spec.path == "snake" else LineSelection(puzzle)
