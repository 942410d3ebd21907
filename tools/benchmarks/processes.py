"""The game as a process in a real window: its start, its idling and its memory. Linux only."""

import mmap
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

import tests.support.headless  # noqa: F401
from tests.support.x11 import GAME, Display, wait_for
from tools.benchmarks.heavy_use import store_records
from tools.benchmarks.report import Row, duration, resident_mib

SCREEN = (1920, 1080)
FROZEN = Path(__file__).parents[2] / "dist" / "word-search-studio" / "word-search-studio"
EMPTY_WINDOW = """import pygame
pygame.display.init()
window = pygame.Window("Empty", (1280, 800))
window.get_surface().fill("navy")
window.flip()
clock = pygame.Clock()
while not pygame.event.get(pygame.QUIT):
    clock.tick(60)
"""
_STARTS = 15
_IDLE_SECONDS, _SETTLING_SECONDS = 10, 4


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name, Display(Path(name), SCREEN) as display:
        display.start()
        folder = Path(name)
        (folder / "empty.py").write_text(EMPTY_WINDOW)
        yield from _starts(display, "installed", [sys.executable, folder / "empty.py"], list(GAME))
        if FROZEN.exists():
            yield from _starts(display, "frozen", [_freeze(folder / "empty.py")], [FROZEN])
        else:
            yield Row("Start, frozen", "not measured: there is no build", "2×", False)
        yield from _at_rest(display)


def _freeze(script: Path) -> Path:
    options = "--strip --exclude-module numpy --exclude-module pkg_resources"
    command = [sys.executable, "-m", "PyInstaller", *options.split(), script]
    subprocess.run(command, cwd=script.parent, check=True, capture_output=True)
    return script.parent / "dist" / script.stem / script.stem


def _first_picture(display: Display, command: list) -> float:
    """Seconds from starting a process until the middle of the screen is no longer black."""
    with (
        (display.folder / "Xvfb_screen0").open("rb") as file,
        mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ) as pixels,
    ):
        middle = len(pixels) - 4 * SCREEN[0] * (SCREEN[1] // 2) - 2 * SCREEN[0]

        def is_black() -> bool:
            return pixels[middle : middle + 3] == bytes(3)

        wait_for(is_black, "the last window to close")
        start = time.perf_counter()
        with subprocess.Popen(command, env=display.env, stdout=subprocess.DEVNULL) as process:
            while is_black():
                assert process.poll() is None, f"{command} ended"
                time.sleep(0.001)
            took = time.perf_counter() - start
            process.kill()
    return took


def _starts(display: Display, how: str, empty: list, game: list) -> Iterator[Row]:
    fresh, used = display.folder / f"{how}-fresh", display.folder / f"{how}-used"
    store_records(used, 10_000)
    commands = [empty, [*game, "--data-dir", fresh], [*game, "--data-dir", used]]
    rounds = [[_first_picture(display, command) for command in commands] for _ in range(_STARTS + 1)]
    floor, menu, long_used = map(median, zip(*rounds[1:], strict=True))
    measured = f"{duration(menu)}, {menu / floor:.2f}× an empty window"
    yield Row(f"Start to the first menu, {how}", measured, "2×", menu <= 2 * floor)
    more = long_used / menu - 1
    yield Row("The same, with 10,000 finished games", f"{more:+.0%}", "within 10%", more <= 0.1)


def _processor_seconds(pid: int) -> float:
    """Over all of its threads, from the scheduler's own count."""
    return (
        sum(int(path.read_text().split()[0]) for path in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9
    )


def _share_of_a_core(pid: int) -> float:
    before = _processor_seconds(pid)
    time.sleep(_IDLE_SECONDS)
    return (_processor_seconds(pid) - before) / _IDLE_SECONDS


def _at_rest(display: Display) -> Iterator[Row]:
    for where, command in {"title": [], "board": ["play", "--pack", "ocean"]}.items():
        window = display.open(*command, "--fullscreen", "--data-dir", display.folder / where)
        pid = window.process.pid
        for key in ("h", "Right", "Return", "Down", "Down", "Return") if command else ():
            window.press(key)
        time.sleep(_SETTLING_SECONDS)
        yield _processor_row(f"Thinking, on the {where}", pid, 0.1)
        if command:
            memory = resident_mib(pid)
            yield Row("Memory in play", f"{memory:.0f} MiB resident", "150 MiB", memory < 150)
            time.sleep(60 - _IDLE_SECONDS)
            yield _processor_row("After a minute without input", pid, 0.02)
            window.press("p")
            time.sleep(_SETTLING_SECONDS)
            yield _processor_row("Paused", pid, 0.02)
        window.process.kill()
        wait_for(lambda: not display.focused_game(), "the window to close")


def _processor_row(work: str, pid: int, limit: float) -> Row:
    share = _share_of_a_core(pid)
    return Row(work, f"{share:.1%} of a core", f"{limit:.0%}", share <= limit)
