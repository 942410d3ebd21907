"""Every frame of a walk through the game, by the clock, in a real window."""

import tempfile
from collections import defaultdict
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path
from statistics import median

import pygame

from game.app import RATE
from tests.support.driver import Game
from tests.support.tours import every_tour
from tools.benchmarks.heavy_use import heavy_tour, store_records, store_unfinished
from tools.benchmarks.report import Row, duration, percentile, timed

FULL_HD = (1920, 1080)
# Most scenes draw so few frames that their p99 is their slowest, which one hiccup would decide.
_WALKS = 3


def scene_rows(scratch: Path) -> Iterator[Row]:
    """Each walk has a new process, so that nothing is cached from the one before."""
    for name, walk in {"Every screen": _every_screen, "Heavy use": _heavy_use}.items():
        folders = [Path(tempfile.mkdtemp(dir=scratch)) for _ in range(_WALKS)]
        with ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as processes:
            watches = list(processes.map(walk, folders))
        bare = [took for watch in watches for took in watch.bare]
        yield Row(f"{name}: a bare blit and flip, at each stop", f"median {duration(median(bare))}")
        drawing, opening = [watch.drawing for watch in watches], [watch.opening for watch in watches]
        yield _slowest(
            f"{name}: p99 of drawn frames, in each of {len(drawing[0])} scenes", drawing, 99, 0.008
        )
        yield _slowest(f"{name}: p99 of frames that save", [{"": w.saving} for w in watches], 99, 0.008)
        yield _slowest(f"{name}: opening a scene or a board", opening, 100, 0.033)


def bare_flips(window: pygame.Window, count: int) -> list[float]:
    surface = window.get_surface()
    picture = surface.copy()
    return [timed(lambda: (surface.blit(picture), window.flip())) for _ in range(count)]


def _slowest(work: str, walks: list[dict[str, list[float]]], percent: int, limit: float) -> Row:
    """Each scene's median over the walks, and the worst of any scene on any walk."""
    by_scene = {
        scene: [percentile(walk[scene], percent) for walk in walks if scene in walk] for scene in walks[0]
    }
    scenes = sorted(by_scene, key=lambda scene: -median(by_scene[scene]))
    figures = ", ".join(f"{s.strip('_')} {duration(median(by_scene[s]))}".strip() for s in scenes[:3])
    measured = f"{figures}; at worst {duration(max(map(max, by_scene.values())))}"
    return Row(work, measured, f"under {limit * 1000:.0f} ms", median(by_scene[scenes[0]]) < limit)


class _Stopwatch:
    """Sorts a game's frames: those that bring a new scene or deal a new board, and the rest."""

    def __init__(self) -> None:
        self.drawing: dict[str, list[float]] = defaultdict(list)
        self.opening: dict[str, list[float]] = defaultdict(list)
        self.saving: list[float] = []
        # The limits are absolute, so this says how fast the machine was at the time.
        self.bare: list[float] = []

    def follow(self, game: Game, stops: Iterator[str]) -> None:
        assert pygame.display.get_driver() == "x11"
        self._watch(game)
        for _ in stops:
            game.wait(1.5)
            self.bare += bare_flips(game.app.window, 5)

    def _watch(self, game: Game) -> None:
        frame, paint, write, did = game.app.frame, game.shell.paint, game.shell.store.saves.write, set()

        def subject() -> tuple:
            puzzle = getattr(getattr(game.scene, "state", None), "puzzle", None)
            return game.scene, puzzle and puzzle.grid

        shown = subject()

        def timed_frame(ms: float) -> None:
            nonlocal shown
            did.clear()
            took = timed(partial(frame, ms))
            before, shown = shown, subject()
            if shown != before:
                self.opening[game.showing].append(took)
                return
            if "save" in did:
                self.saving.append(took)
            if "paint" in did:
                self.drawing[game.showing].append(took)

        game.app.frame = timed_frame
        game.shell.paint = lambda canvas: (did.add("paint"), paint(canvas))[1]
        game.shell.store.saves.write = lambda *save: (did.add("save"), write(*save))[1]
        game.wait = lambda seconds: [game.frame() for _ in range(round(seconds * RATE))]
        game.finish_jobs = partial(_run_until_idle, game)


def _run_until_idle(game: Game) -> None:
    """Jobs get only the time between frames, and their results arrive in a frame, as they do in play."""
    clock = pygame.Clock()
    game.frame()
    while game.shell.jobs.busy:
        clock.tick(RATE)
        game.frame()


def _every_screen(folder: Path) -> _Stopwatch:
    stopwatch = _Stopwatch()
    for _, game, stops in every_tour(folder, FULL_HD):
        stopwatch.follow(game, stops)
    return stopwatch


def _heavy_use(folder: Path) -> _Stopwatch:
    store_records(folder, 10_000)
    store_unfinished(folder, 200)
    stopwatch, game = _Stopwatch(), Game(folder, FULL_HD)
    stopwatch.follow(game, heavy_tour(game))
    game.close()
    return stopwatch
