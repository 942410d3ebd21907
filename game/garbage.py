"""Garbage is collected in frames with nothing to draw, since a collection can take as long as a frame."""

import gc
from functools import cache

_YOUNG_OBJECTS = 700
# The interpreter still steps in at this many, as when every frame is busy.
_YOUNG_OBJECTS_AT_MOST = 20_000
_COLLECTIONS_PER_FULL_ONE = 30


@cache
def take_charge() -> None:
    gc.set_threshold(_YOUNG_OBJECTS_AT_MOST)
    # Modules last for ever, so there is no point in looking through them.
    gc.freeze()


def collect_if_due() -> None:
    young, _, since_full = gc.get_count()
    if young > _YOUNG_OBJECTS:
        gc.collect(1 if since_full < _COLLECTIONS_PER_FULL_ONE else 2)
