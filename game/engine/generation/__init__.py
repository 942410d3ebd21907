"""Making boards that are findable, clean, free of copies, repeatable and fair.

`builder` checks a spec (`request`) and runs `attempts` at it. In each, a `board` of `lines` or `snakes` takes
the words, by `packing` (with a `beam` if crowded) or `tiling`. Then `repair` adds the `filler` and removes
rude words and copies.
"""

from game.engine.generation.builder import GENERATOR_VERSION, build, generate
from game.engine.generation.shapes import SHAPES
from game.engine.generation.sizes import standard_size
from game.engine.generation.steps import EMPTY, HIDDEN, BuildStep

__all__ = [
    "EMPTY",
    "GENERATOR_VERSION",
    "HIDDEN",
    "SHAPES",
    "BuildStep",
    "build",
    "generate",
    "standard_size",
]
