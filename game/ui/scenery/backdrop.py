"""A world's backdrop, fitted to a window."""

from functools import cache, lru_cache
from typing import NamedTuple

from pygame import FRect, Surface

from game.content import worlds
from game.content.worlds import Lighting, Scenery
from game.ui.asset_files import AssetFiles
from game.ui.draw import art, shapes
from game.ui.palette import WHITE, Colour, from_hex

_PLAIN = Lighting(("#3aa4f5", "#d4f1fb"), (), "#1c2540")


@cache
def scenery_or_plain(world: str) -> Scenery:
    """A plain sky if the world's file is damaged."""
    loaded = AssetFiles().open(worlds.scenery_file(world), lambda path: worlds.scenery(world))
    return loaded or Scenery(_PLAIN, _PLAIN)


class Backdrop(NamedTuple):
    """The layers cover the window, and stand on its bottom edge."""

    world: str
    night: bool
    window: tuple[int, int]

    @property
    def scenery(self) -> Scenery:
        return scenery_or_plain(self.world)

    @property
    def lighting(self) -> Lighting:
        return self.scenery.night if self.night else self.scenery.day

    @property
    def tint(self) -> Colour:
        return from_hex(self.lighting.tint)

    @property
    def scale(self) -> float:
        """Pixels to each of the layers' units."""
        return max(self.window[0] / worlds.WIDTH, self.window[1] / worlds.HEIGHT)

    @property
    def view(self) -> FRect:
        """The part of the layers that the window shows."""
        size = self.window[0] / self.scale, self.window[1] / self.scale
        view = FRect((0, 0), size).move_to(centerx=self.scenery.focus, bottom=worlds.HEIGHT)
        return view.move_to(x=max(0, min(view.x, worlds.WIDTH - view.width)))

    @property
    def ground(self) -> tuple[float, float]:
        """The top and bottom of the band on which pictures stand, in pixels."""
        top, bottom = (self.window[1] - (worlds.HEIGHT - y) * self.scale for y in self.scenery.ground)
        return top, bottom

    def sky(self) -> Surface:
        return shapes.gradient(self.window, [from_hex(stop) for stop in self.lighting.sky])


# Two, so that going between the menu and a game paints neither again.
@lru_cache(maxsize=2)
def painted(backdrop: Backdrop) -> Surface:
    """The sky and all layers as one image. It takes several frames, so call it in a job."""
    image, shared_with_day = backdrop.sky(), backdrop.scenery.day.layers
    for name in backdrop.lighting.layers:
        layer = art.rasterise(worlds.art_file(backdrop.world, name), backdrop.window, backdrop.view)
        image.blit(art.tinted(layer, backdrop.tint if name in shared_with_day else WHITE))
    return image
