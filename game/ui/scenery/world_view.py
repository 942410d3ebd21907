"""Shows the present world behind a scene, and fades from one world to the next."""

from collections.abc import Sequence

from pygame import Rect, Surface

from game.system.jobs import Job, Jobs
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import faded
from game.ui.palette import Colour
from game.ui.scenery.ambient import AmbientSprite, ambient_sprites
from game.ui.scenery.backdrop import Backdrop, painted
from game.ui.style import Style
from game.ui.tween import Timer

_FADE_MS = 320


class WorldView:
    def __init__(self, jobs: Jobs) -> None:
        self._jobs = jobs
        self._job: Job[Surface] | None = None
        self._wanted: Backdrop | None = None
        self._plain: Colour | None = None
        self._motion = True
        self._image = Surface((0, 0))
        self._outgoing: Surface | None = None
        self._fade = Timer(_FADE_MS)
        self._ambient: list[AmbientSprite] = []
        # The backdrop that is fully painted and on show.
        self.shown: Backdrop | None = None

    def show(self, backdrop: Backdrop, style: Style) -> None:
        """The backdrop is painted in a job. Until it is ready, the last one or a bare sky stands in."""
        if (backdrop, style.palette.backdrop, style.motion) == (self._wanted, self._plain, self._motion):
            return
        self._wanted, self._plain, self._motion = backdrop, style.palette.backdrop, style.motion
        if self._job:
            self._job.cancel()
        if self._plain or self._image.size != backdrop.window:
            self._image = Surface((0, 0)) if self._plain else backdrop.sky()
            self._outgoing, self.shown, self._ambient = None, None, []
        self._job = None

    def update(self, ms: float) -> bool:
        """Returns whether a fade moved on."""
        wanted = self._wanted
        if wanted and not self._plain and (self._job is None or self._job.cancelled):
            self._job = self._jobs.start(lambda _: painted(wanted), lambda image: self._take(wanted, image))
        fading = self._fade.update(ms)
        if not self._fade.running:
            self._outgoing = None
        return fading

    def paint(self, canvas: Canvas, ms: float, covered: Sequence[Rect]) -> None:
        """Ambient sprites are placed as at time `ms`. Those behind a `covered` area are left out."""
        if self._plain or canvas.clip in covered:
            canvas.fill(canvas.clip, self._plain or (0, 0, 0))
            return
        canvas.image(self._image, 0, 0)
        for ambient in self._ambient:
            sprite = ambient.at(ms)
            reach = sprite.image.get_rect(center=sprite.centre)
            if not any(rect.contains(reach) for rect in covered):
                sprite.paint(canvas)
        if self._outgoing:
            canvas.image(faded(self._outgoing, 1 - self._fade.progress), 0, 0)

    def paint_veil(self, canvas: Canvas, alpha: float) -> None:
        """Paints the backdrop over the scene, to fade the scene in."""
        if alpha and not (self._plain or self._outgoing):
            canvas.image(faded(self._image, alpha), 0, 0)

    def _take(self, backdrop: Backdrop, image: Surface) -> None:
        if self._motion and image is not self._image:
            self._outgoing = self._image
            self._fade.start()
        self._image, self.shown = image, backdrop
        self._ambient = list(ambient_sprites(backdrop, self._motion))
