"""When garbage is collected, and how the memory that it frees goes back to the system."""

import gc
import sys
from functools import cache

_YOUNG_OBJECTS = 700
# The interpreter still steps in at this many, as when every frame is busy.
_YOUNG_OBJECTS_AT_MOST = 20_000
_COLLECTIONS_PER_FULL_ONE = 30
_M_ARENA_MAX = -8


@cache
def take_charge() -> None:
    """Makes automatic garbage collection rare and limits glibc to one heap. Call it before any thread."""
    gc.set_threshold(_YOUNG_OBJECTS_AT_MOST)
    # Modules last for ever, so there is no point in looking through them.
    gc.freeze()
    # Each thread would have a heap of its own, which keeps megabytes that trimming cannot reach.
    _tell_glibc("mallopt", _M_ARENA_MAX, 1)


def collect_if_due() -> None:
    """Collects garbage if enough has built up. Call it in idle frames, as it can take a whole frame."""
    young, _, since_full = gc.get_count()
    if young > _YOUNG_OBJECTS:
        gc.collect(1 if since_full < _COLLECTIONS_PER_FULL_ONE else 2)


def release() -> None:
    """Collects garbage and returns free heap to the system. Without it, a kiosk grows over weeks."""
    gc.collect()
    _tell_glibc("malloc_trim", 0)


def _tell_glibc(name: str, *arguments: int) -> None:
    import ctypes

    if sys.platform == "linux" and (function := getattr(ctypes.CDLL(None), name, None)):
        function(*arguments)
