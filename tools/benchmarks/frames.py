"""Frames in a real window on a virtual display, by the clock, beside a bare blit and flip of that window."""

import os
import random
import tempfile
import time
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from statistics import median

import pygame

import tests.support.headless  # noqa: F401
from game.app import RATE
from game.engine import generate
from game.engine.moves import Select
from game.engine.state import Start
from game.storage.dictionary import load_dictionary
from tests.support.driver import Game
from tests.support.tours import every_tour
from tests.support.x11 import Display
from tools.benchmarks.report import Row, duration, percentile

FULL_HD, ULTRA_HD = (1920, 1080), (3840, 2160)
_DRAGS = 40


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name, Display(Path(name), (3900, 2200)) as display:
        display.start()
        os.environ.update(display.env)
        display.callback(pygame.quit)
        for size in (FULL_HD, ULTRA_HD):
            for side, words in ((15, 12), (40, 200)):
                yield from _dragging(Path(tempfile.mkdtemp(dir=name)), size, side, words)
        yield from _scenes(Path(name))


def _timed(work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _dragging(folder: Path, size: tuple[int, int], side: int, words: int) -> Iterator[Row]:
    """Half of the words are already found, and every frame moves the selection to another cell."""
    listed = random.sample([word for word in load_dictionary().common if len(word) <= 10], words)
    game = Game(folder, size, Start("relaxed", generate(listed, side, side, seed=random.getrandbits(32))))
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
            ours.append(_timed(partial(mouse.move, mouse.centre(cell))))
            late += pygame.image.tobytes(surface.subsurface(square), "RGB") == before
        picture = surface.copy()
        bare += [_timed(lambda picture=picture: (surface.blit(picture), window.flip())) for _ in target.cells]
        mouse.down((0, 0), button=3)
    game.close()
    floor, where = median(bare), f"{side}×{side} at {size[1]}p"
    middle, worst = median(ours) / floor, percentile(ours, 99) / floor
    measured = f"median {middle:.2f}×, p99 {worst:.1f}× the bare {duration(floor)}"
    yield Row(f"A frame while dragging, {where}", measured, "1.5× and 4×", middle <= 1.5 and worst <= 4)
    if (side, size) == (15, FULL_HD):
        yield Row(
            "Input to changed pixels", f"{late} of {len(ours)} moves were late", "the next frame", not late
        )


class _Stopwatch:
    """Sorts a game's frames: those that bring a new scene or deal a new board, and the rest."""

    def __init__(self) -> None:
        self.drawing: dict[str, list[float]] = defaultdict(list)
        self.opening: dict[str, list[float]] = defaultdict(list)
        self.saving: list[float] = []

    def watch(self, game: Game) -> None:
        frame, paint, write, did = game.app.frame, game.stage.paint, game.stage.store.saves.write, set()

        def subject() -> tuple:
            puzzle = getattr(getattr(game.scene, "state", None), "puzzle", None)
            return game.scene, puzzle and puzzle.grid

        shown = subject()

        def timed_frame(ms: float) -> None:
            nonlocal shown
            did.clear()
            took = _timed(partial(frame, ms))
            before, shown = shown, subject()
            if shown != before:
                self.opening[game.showing].append(took)
                return
            if "save" in did:
                self.saving.append(took)
            if "paint" in did:
                self.drawing[game.showing].append(took)

        game.app.frame = timed_frame
        game.stage.paint = lambda canvas: (did.add("paint"), paint(canvas))[1]
        game.stage.store.saves.write = lambda *save: (did.add("save"), write(*save))[1]
        game.wait = lambda seconds: [game.frame() for _ in range(round(seconds * RATE))]


def _scenes(folder: Path) -> Iterator[Row]:
    stopwatch = _Stopwatch()
    for _, game, stops in every_tour(folder, FULL_HD):
        stopwatch.watch(game)
        for _ in stops:
            game.wait(1.5)
    busiest = sorted((percentile(times, 99), name) for name, times in stopwatch.drawing.items())
    yield _slowest(f"p99 of drawn frames at 1080p, in each of {len(busiest)} scenes", busiest, 0.008)
    saving = percentile(stopwatch.saving, 99)
    yield Row(
        f"p99 of {len(stopwatch.saving)} frames that save", duration(saving), "under 8 ms", saving < 0.008
    )
    openings = sorted((max(times), name) for name, times in stopwatch.opening.items())
    yield _slowest("Opening a scene or a board, imports included", openings, 0.05)


def _slowest(work: str, times: list[tuple[float, str]], limit: float) -> Row:
    worst = ", ".join(f"{name.strip('_')} {duration(took)}" for took, name in times[:-4:-1])
    over = sum(took >= limit for took, _ in times)
    return Row(work, f"{over} over; slowest: {worst}", f"under {limit * 1000:.0f} ms", not over)
