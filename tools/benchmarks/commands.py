"""Each command as a whole process, by the clock, on fresh words, and `make` beside its peer's."""

import random
import string
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from importlib.metadata import version
from pathlib import Path
from statistics import median

from game.content.dictionary import load_dictionary
from tools.benchmarks.heavy_use import some_words, store_records
from tools.benchmarks.report import Row, duration

OURS = [sys.executable, "-m", "game"]
PEER = [sys.executable, "-m", "word_search_generator"]
PEER_NAME = f"word-search-generator {version('word-search-generator')}"


def run() -> Iterator[Row]:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        yield from _beside_the_peer(folder)
        yield from _large_jobs(folder)


def _median_times(*commands: list, rounds: int = 9) -> list[float]:
    def took(command: list) -> float:
        start = time.perf_counter()
        result = subprocess.run(list(map(str, command)), capture_output=True, stdin=subprocess.DEVNULL)
        # Status 1 is a word that was not placed or not found, with the result still written.
        assert result.returncode in (0, 1) and b"Traceback" not in result.stderr, result.stderr
        return time.perf_counter() - start

    return [median(times) for times in zip(*[list(map(took, commands)) for _ in range(rounds)], strict=True)]


def _beside_the_peer(folder: Path) -> Iterator[Row]:
    few, many, file = some_words(12), some_words(100), folder / "words.txt"
    file.write_text("\n".join([*few[1:], "café"]), encoding="utf-8")
    cases = {
        "12 typed words": (few, few, 15),
        "100 typed words": (many, many, 30),
        "12 words from a file, one accented": (["--words", file], [*few[1:], "café"], 15),
    }
    for work, (ours, theirs, side) in cases.items():
        mine, peer = _median_times(
            [*OURS, "make", *ours, "--size", side], [*PEER, *theirs, "-s", side, "-d", 3]
        )
        yield Row(
            f"`make`, {work}",
            f"{duration(mine)}, {peer / mine:.1f}× as fast as {PEER_NAME}",
            "2×",
            peer >= 2 * mine,
        )


def _large_jobs(folder: Path) -> Iterator[Row]:
    thousand, dictionary, grid = folder / "thousand.txt", folder / "dictionary.txt", folder / "grid.txt"
    thousand.write_text("\n".join(some_words(1000)))
    dictionary.write_text("\n".join(load_dictionary().rare))
    grid.write_text("\n".join("".join(random.choices(string.ascii_uppercase, k=50)) for _ in range(50)))
    store_records(folder / "data", 10_000)
    pdf = ["--output", folder / "sheets.pdf", "--force"]
    (thirty,) = _median_times([*OURS, "make", *some_words(20), "--count", 30, *pdf], rounds=3)
    yield Row("`make`, 30 worksheets with keys as PDF", duration(thirty), "under 2 s", thirty < 2)
    jobs = {
        "`make`, a book of 100 puzzles": ["make", "--book", "--count", 10, *pdf],
        "`make`, 1,000 words on 100×100 as PDF": ["make", "--words", thousand, "--size", 100, *pdf],
        "`make`, a pack as SVG": ["make", "--pack", "ocean", "--output", folder / "sheet.svg", "--force"],
        "`solve`, one word on 50×50": ["solve", grid, "cat"],
        "`solve`, 100,000 words on 50×50, lines": ["solve", grid, "--words", dictionary],
        "`solve`, 100,000 words on 50×50, snakes": ["solve", grid, "--words", dictionary, "--path", "snake"],
        "`records`, 10,000 games": ["records", "--data-dir", folder / "data"],
    }
    for work, arguments in jobs.items():
        yield Row(work, duration(*_median_times([*OURS, *arguments], rounds=3)))
