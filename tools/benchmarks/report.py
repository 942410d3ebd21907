"""What every benchmark reports, and timing that holds up on a busy machine."""

import math
import mmap
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

Work = Callable[[], object]


class Row(NamedTuple):
    work: str
    measured: str
    target: str = ""
    met: bool = True


def seconds(work: Work, calls: int = 1) -> float:
    """Processor time per call, which other programs disturb far less than time on the clock."""
    start = time.process_time()
    for _ in range(calls):
        work()
    return (time.process_time() - start) / calls


def timed(work: Work) -> float:
    """Seconds on the clock."""
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def race(*rivals: Work, rounds: int = 5, calls: int = 1) -> list[float]:
    """Each rival's best time. They take turns, so that a slow spell falls on all alike."""
    times = [[seconds(rival, calls) for rival in rivals] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def percentile(values: Sequence[float], percent: float) -> float:
    """The least of the values that `percent` of them do not exceed."""
    return sorted(values)[max(0, math.ceil(len(values) * percent / 100) - 1)]


def duration(elapsed: float) -> str:
    """Seconds as text, in the unit that suits them."""
    if elapsed >= 1:
        return f"{elapsed:.1f} s"
    return f"{elapsed * 1e3:.1f} ms" if elapsed >= 1e-3 else f"{elapsed * 1e6:.0f} µs"


def resident_mib(pid: int) -> float:
    """A process's memory, on Linux."""
    pages = int(Path(f"/proc/{pid}/statm").read_text().split()[1])
    return pages * mmap.PAGESIZE / 2**20
