"""The map's art: one strip of sea for each world, with its island."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.content.worlds import art_file
from game.system.jobs import Job, Jobs
from game.ui.draw import art, shapes
from game.ui.palette import WHITE, Colour, blend, rgb

# In the units of an island's drawing.
ISLAND = 1200, 800
STRIP_WIDTH = 1300
_DAY_SEA = rgb(0x52CBF0), rgb(0x1B8FD6), rgb(0x1068B4)
_NIGHT_SEA = rgb(0x16307A), rgb(0x0E2260), rgb(0x081440)
_NIGHT_TINT = rgb(0x8C98D8)
_RIPPLES = (40, 0.1), (520, 0.04), (900, 0.08), (1180, 0.2), (140, 0.9), (700, 0.96), (1120, 0.86), (10, 0.74)
_RIPPLE = '<path d="M3 9q10-9 20 0t20 0t20 0" fill="none" stroke="currentColor" stroke-width="4"/>'


class Sea(NamedTuple):
    """How the map is drawn."""

    scale: float
    height: int
    # Where the islands' top edge lies.
    top: int
    night: bool

    @property
    def strip_width(self) -> int:
        return round(STRIP_WIDTH * self.scale)

    @property
    def colours(self) -> tuple[Colour, ...]:
        return _NIGHT_SEA if self.night else _DAY_SEA


class Islands:
    """Strips are painted in jobs as they come near, and dropped as they pass."""

    def __init__(self, jobs: Jobs, sea: Sea, on_ready: Callable[[], object]) -> None:
        self._jobs, self.sea, self._on_ready = jobs, sea, on_ready
        self._strips: dict[str, Surface] = {}
        self._job: Job[Surface] | None = None
        self.open_sea = shapes.gradient((sea.strip_width, sea.height), sea.colours)

    def strip(self, world: str) -> Surface:
        return self._strips.get(world, self.open_sea)

    def keep(self, worlds: list[str]) -> None:
        """The most urgent first."""
        self._strips = {world: strip for world, strip in self._strips.items() if world in worlds}
        wanted = next((world for world in worlds if world not in self._strips), None)
        if wanted and (self._job is None or self._job.cancelled):
            self._job = self._jobs.start(lambda _: self._painted(wanted), partial(self._take, wanted))

    def _take(self, world: str, strip: Surface) -> None:
        self._strips[world], self._job = strip, None
        self._on_ready()

    def _painted(self, world: str) -> Surface:
        sea = self.sea
        strip = shapes.gradient((sea.strip_width, sea.height), sea.colours)
        ripple = shapes.shape(66, 18, _RIPPLE, blend(sea.colours[0], WHITE, 0.35))
        for x, down in _RIPPLES:
            strip.blit(ripple, (x * sea.scale, down * sea.height))
        island = art.rasterise(
            art_file(world, "island"), (round(ISLAND[0] * sea.scale), round(ISLAND[1] * sea.scale))
        )
        strip.blit(
            art.tinted(island, _NIGHT_TINT if sea.night else WHITE),
            ((strip.width - island.width) // 2, sea.top),
        )
        return strip
