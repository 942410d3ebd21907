import platform
import subprocess
import sys
from pathlib import Path

import pytest

# In a process of its own, since heaps that other tests' threads have made would stay.
_JOBS_SIDE_BY_SIDE = """
import os, threading
from game.system import memory
from game.system.jobs import Jobs
from tools.benchmarks.report import resident_mib

def work(on_progress):
    held = [b"x" * 50_000 for _ in range(100)]
    together.wait()

memory.take_charge()
bytes(16_000_000)  # Once a block like a window's has been freed, glibc keeps that much spare.
jobs, together, before = Jobs(), threading.Barrier(6), resident_mib(os.getpid())
for _ in range(together.parties):
    jobs.start(work)
jobs.wait()
memory.release()
print(resident_mib(os.getpid()) - before)
"""


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="it is glibc that keeps a heap for each thread")
def test_the_memory_of_finished_jobs_goes_back_to_the_system():
    grown_mib = subprocess.check_output(
        [sys.executable, "-c", _JOBS_SIDE_BY_SIDE], cwd=Path(__file__).parents[2]
    )
    assert float(grown_mib) < 3
