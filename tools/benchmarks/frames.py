"""Frames in a real window on a virtual display, by the clock, beside a bare blit and flip of that window."""

import os
import tempfile
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import pygame

import tests.support.headless  # noqa: F401
from game.engine.moves import Select
from tests.support.driver import Game
from tests.support.x11 import Display
from tools.benchmarks.heavy_use import large_start
from tools.benchmarks.report import Row, duration, percentile, timed
from tools.benchmarks.scenes import FULL_HD, bare_flips, scene_rows

ULTRA_HD = (3840, 2160)
_DRAGS = 40


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name, Display(Path(name), (3900, 2200)) as display:
        display.start()
        os.environ.update(display.env)
        display.callback(pygame.quit)
        for size in (FULL_HD, ULTRA_HD):
            for side, words in ((15, 12), (40, 200)):
                yield from _dragging(Path(tempfile.mkdtemp(dir=name)), size, side, words)
        yield from scene_rows(Path(name))


def _dragging(folder: Path, size: tuple[int, int], side: int, words: int) -> Iterator[Row]:
    """Half of the words are already found, and every frame moves the selection to another cell."""
    game = Game(folder, size, large_start(side, words))
    for target in game.state.unfound[::2]:
        game.scene.session.play(Select(target.cells, at=game.scene.session.now))
    game.scene.refresh()
    game.wait(1)
    mouse, window, board = game.hand("mouse"), game.app.window, game.scene.board
    surface, ours, bare, late = window.get_surface(), [], [], 0
    for target in (game.state.unfound * _DRAGS)[:_DRAGS]:
        mouse.down(mouse.centre(target.cells[0]))
        for cell in target.cells[1:]:
            square = board.lattice.square(cell)
            before = pygame.image.tobytes(surface.subsurface(square), "RGB")
            ours.append(timed(partial(mouse.move, mouse.centre(cell))))
            late += pygame.image.tobytes(surface.subsurface(square), "RGB") == before
        bare += bare_flips(window, len(target.cells))
        mouse.down((0, 0), button=3)
    game.close()
    floor, where = median(bare), f"{side}×{side} at {size[1]}p"
    slow, limit = percentile(ours, 99), 0.008 if size == FULL_HD else 1 / 60
    measured = f"median {duration(median(ours))}, p99 {duration(slow)}; bare {duration(floor)}"
    yield Row(f"A frame while dragging, {where}", measured, duration(limit), slow <= limit)
    if (side, size) == (15, FULL_HD):
        yield Row(
            "Input to changed pixels", f"{late} of {len(ours)} moves were late", "the next frame", not late
        )
