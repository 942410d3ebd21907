"""What the generator does, as a list."""

from game.engine.generation import build


def build_steps(spec):
    steps = []
    build(spec, watch=steps.append)
    return steps
