import zlib

from game.system.capped import run_capped

MEGABYTE = 2**20


def test_the_result_comes_back():
    assert run_capped(zlib.decompress, zlib.compress(b"newt"), 100 * MEGABYTE, 60) == b"newt"


def test_work_that_passes_the_memory_limit_gives_none():
    assert run_capped(zlib.decompress, zlib.compress(bytes(80 * MEGABYTE), 1), 60 * MEGABYTE, 60) is None


def test_work_that_runs_out_of_time_or_fails_gives_none():
    assert run_capped(zlib.decompress, zlib.compress(b"newt"), 100 * MEGABYTE, 0) is None
    assert run_capped(zlib.decompress, b"not packed", 100 * MEGABYTE, 60) is None
