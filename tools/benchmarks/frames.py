"""Frames in a real window on a virtual display, by the clock, beside a bare blit and flip of that window."""

import os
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
from game.engine.moves import Select
from tests.support.driver import Game
from tests.support.tours import every_tour
from tests.support.x11 import Display
from tools.benchmarks.heavy_use import heavy_tour, large_start, store_records, store_unfinished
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
        yield from _heavy_use(Path(name) / "heavy")


def _timed(work) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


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

    def follow(self, game: Game, stops: Iterator[str]) -> None:
        self._watch(game)
        for _ in stops:
            game.wait(1.5)

    def rows(self, walk: str) -> Iterator[Row]:
        busiest = sorted((percentile(times, 99), name) for name, times in self.drawing.items())
        yield _slowest(f"{walk}: p99 of drawn frames, in each of {len(busiest)} scenes", busiest, 0.008)
        saving = percentile(self.saving, 99)
        work = f"{walk}: p99 of {len(self.saving)} frames that save"
        yield Row(work, duration(saving), "under 8 ms", saving < 0.008)
        openings = sorted((max(times), name) for name, times in self.opening.items())
        yield _slowest(f"{walk}: opening a scene or a board", openings, 0.05)

    def _watch(self, game: Game) -> None:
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
        game.finish_jobs = partial(_run_until_idle, game)


def _run_until_idle(game: Game) -> None:
    """Jobs get only the time between frames, and their results arrive in a frame, as they do in play."""
    clock = pygame.Clock()
    game.frame()
    while game.stage.jobs.busy:
        clock.tick(RATE)
        game.frame()


def _scenes(folder: Path) -> Iterator[Row]:
    stopwatch = _Stopwatch()
    for _, game, stops in every_tour(folder, FULL_HD):
        stopwatch.follow(game, stops)
    yield from stopwatch.rows("Every screen")


def _heavy_use(folder: Path) -> Iterator[Row]:
    store_records(folder, 10_000)
    store_unfinished(folder, 200)
    stopwatch, game = _Stopwatch(), Game(folder, FULL_HD)
    stopwatch.follow(game, heavy_tour(game))
    game.close()
    yield from stopwatch.rows("Heavy use")


def _slowest(work: str, times: list[tuple[float, str]], limit: float) -> Row:
    worst = ", ".join(f"{name.strip('_')} {duration(took)}" for took, name in times[:-4:-1])
    over = sum(took >= limit for took, _ in times)
    return Row(work, f"{over} over; slowest: {worst}", f"under {limit * 1000:.0f} ms", not over)
