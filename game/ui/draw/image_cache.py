"""One cache for rendered images, bounded by their pixels. The least recently used go first."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps

from pygame import Surface

_WINDOWS_OF_PIXELS = 2.5
# Keeps the number of tiny images, and of views that own no pixels, bounded too.
_LEAST_PIXELS = 1_000


class _ImageCache:
    def __init__(self) -> None:
        self._images = OrderedDict[Hashable, Surface]()
        self.reset((1280, 800))

    def reset(self, window: tuple[int, int]) -> None:
        """Empties the cache, and sizes it for a window."""
        self._images.clear()
        self._room = max(window[0] * window[1], 1280 * 800) * _WINDOWS_OF_PIXELS

    def __call__[**P](self, render: Callable[P, Surface]) -> Callable[P, Surface]:
        @wraps(render)
        def cached(*args: P.args, **kwargs: P.kwargs) -> Surface:
            key = render, args, *kwargs.items()
            if (image := self._images.get(key)) is not None:
                self._images.move_to_end(key)
                return image
            image = self._images[key] = render(*args, **kwargs)
            self._room -= _pixels(image)
            while self._room < 0 and len(self._images) > 1:
                self._room += _pixels(self._images.popitem(last=False)[1])
            return image

        return cached


def _pixels(image: Surface) -> int:
    return max(_LEAST_PIXELS, image.width * image.height)


image_cache = _ImageCache()
