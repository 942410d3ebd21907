"""The scrolling land: islands joined by a trail of levels, which the mascot walks."""

import math
from collections.abc import Callable
from typing import override

from pygame import Rect

from game.content.levels import level_ids
from game.content.worlds import art_file, world_ids
from game.engine.directions import Direction
from game.input.actions import Point, Pointer
from game.scenes.journey.islands import ISLAND, STRIP_WIDTH, Islands, Sea
from game.session.awards import open_levels
from game.shell.shell import Shell
from game.ui.draw import art
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite
from game.ui.palette import CREAM, WHITE, rgb
from game.ui.scenery.backdrop import scenery_or_plain
from game.ui.scenery.mascot_art import mascot_image
from game.ui.tween import Place, between, wave
from game.ui.widgets.base import Widget

# In the units of an island's drawing.
_TILE, _BOSS, _STAR, _MASCOT = 70, 132, 30, 104
_LOCKED = rgb(0xC3CCE0)
_TAP_SLOP = 14
_GLIDE_MS = 130
_LEVELS_A_SECOND = 2.6


class Land(Widget):
    """Left and right choose a level. A tap chooses one, a second tap plays it, and a drag scrolls."""

    id = "land"
    focusable = grabs_pointer = True
    growth = 1.0

    def __init__(
        self,
        shell: Shell,
        level: str,
        walking_from: str,
        on_choose: Callable[[], object],
        on_play: Callable[[], object],
    ) -> None:
        super().__init__()
        self._shell, self._on_choose, self._on_play = shell, on_choose, on_play
        self._ids, self._stars = level_ids(), shell.store.progress.value.stars
        self._open = len(open_levels(shell.store.progress.value))
        margin = (STRIP_WIDTH - ISLAND[0]) / 2
        self._stops: list[Place] = [
            (number * STRIP_WIDTH + margin + x, y)
            for number, world in enumerate(world_ids())
            for x, y in scenery_or_plain(world).stops
        ]
        self._index = min(self._ids.index(level), self._open - 1)
        # The mascot's place along the trail, in levels, and the place at the middle of the window.
        self._walked = float(self._ids.index(walking_from) if walking_from else self._index)
        self._centre = self._goal = 0.0
        self._islands: Islands | None = None
        self._press: tuple[Point, float] | None = None
        self._has_dragged = False

    @property
    def level(self) -> str:
        return self._ids[self._index]

    @property
    @override
    def spoken(self) -> str:
        return self.label

    @property
    def is_at_rest(self) -> bool:
        return self._centre == self._goal and self._walked == self._index

    @override
    def height_for(self, width: int) -> int:
        return self.style.px(120)

    @override
    def place(self, rect: Rect) -> None:
        self.rect, style, is_first = rect, self.style, self._islands is None
        scale = max(style.unit * 0.66, min(style.unit * 1.2, rect.height / ISLAND[1] * 1.2))
        sea = Sea(scale, style.window[1], round(rect.centery - ISLAND[1] * scale / 2), style.palette.night)
        # A card that changes height by a line must not have every island painted again.
        old = self._islands.sea if self._islands else None
        if (
            old is None
            or (old.height, old.night) != (sea.height, sea.night)
            or abs(old.scale / scale - 1) > 0.15
        ):
            self._islands = Islands(self._shell.jobs, sea, self._shell.redraw)
        if is_first:
            self._centre = self._kept_in(self._view_of(round(self._walked)))
            self._goal = self._kept_in(self._view_of(self._index))

    @override
    def forget(self) -> None:
        self._islands = None

    @override
    def activate(self) -> None:
        self._on_play()

    @override
    def step(self, direction: Direction) -> bool:
        if direction[1]:
            self._choose(max(0, min(self._open - 1, self._index + direction[1])))
        return direction[1] != 0

    def scroll_by(self, pixels: float) -> None:
        self._goal = self._kept_in(self._goal + pixels / self._sea.scale)

    @override
    def point(self, pointer: Pointer) -> None:
        position = pointer.position
        if pointer.phase == "press":
            self._press, self._has_dragged = (position, self._centre), False
        elif self._press and pointer.phase == "drag":
            origin, centre = self._press
            self._has_dragged |= math.dist(position, origin) > self.style.px(_TAP_SLOP)
            if self._has_dragged:
                before, self._centre = (
                    self._centre,
                    self._kept_in(centre - (position[0] - origin[0]) / self._sea.scale),
                )
                # A flick carries on a little way.
                self._goal = self._kept_in(self._centre + 6 * (self._centre - before))
        else:
            if self._press and pointer.phase == "release" and not self._has_dragged:
                self._tap(position)
            self._press = None

    @override
    def update(self, ms: float) -> bool:
        if self._islands is None:
            return False
        style, worlds = self.style, world_ids()
        reach = style.window[0] / self._sea.scale / 2 + STRIP_WIDTH * 0.9
        gaps = {
            world: abs((number + 0.5) * STRIP_WIDTH - self._centre) for number, world in enumerate(worlds)
        }
        if not style.palette.backdrop:
            self._islands.keep(
                sorted((world for world in worlds if gaps[world] < reach), key=gaps.__getitem__)
            )
        if self.is_at_rest:
            return False
        left = self._index - self._walked
        stride = _LEVELS_A_SECOND * max(1, abs(left)) * ms / 1000
        self._walked = (
            self._walked + math.copysign(stride, left) if style.motion and abs(left) > stride else self._index
        )
        if not self._press:
            centre = self._goal + (self._centre - self._goal) * math.exp(-ms / _GLIDE_MS)
            self._centre = centre if style.motion and abs(centre - self._goal) > 1 else self._goal
        return True

    def stop_rect(self, index: int) -> Rect:
        side = round((_BOSS if self._is_boss(index) else _TILE + 16) * self._sea.scale)
        return Rect(0, 0, side, side).move_to(center=self._on_screen(self._stops[index]))

    @override
    def paint(self, canvas: Canvas) -> None:
        islands, window = self._islands, canvas.clip
        if islands is None:
            return
        worlds, width = world_ids(), islands.sea.strip_width
        left = self._on_screen((0, 0))[0]
        for number in (
            range(-left // width, (window.right - left) // width + 1)
            if not self.style.palette.backdrop
            else ()
        ):
            strip = islands.strip(worlds[number]) if 0 <= number < len(worlds) else islands.open_sea
            canvas.image(strip, left + number * width, 0)
        near = window.inflate(width // 2, 0)
        shown = [
            index
            for index, stop in enumerate(self._stops)
            if near.left < self._on_screen(stop)[0] < near.right
        ]
        for index in shown:
            self._paint_trail(canvas, index)
        for index in shown:
            self._paint_stop(canvas, index)
        self._paint_mascot(canvas)

    @override
    def paint_focus(self, canvas: Canvas) -> None:
        """The ring round the chosen level shows the focus."""

    @property
    def _sea(self) -> Sea:
        assert self._islands, "the land is placed before it is used"
        return self._islands.sea

    def _is_boss(self, index: int) -> bool:
        return self._ids[(index + 1) % len(self._ids)].endswith("-1")

    def _view_of(self, index: int) -> float:
        """The middle of the level's island, or as near to that as keeps the level well in view."""
        x = self._stops[index][0]
        slack = max(0, self.style.window[0] / self._sea.scale / 2 - 170)
        return max(x - slack, min(x + slack, (x // STRIP_WIDTH + 0.5) * STRIP_WIDTH))

    def _kept_in(self, centre: float) -> float:
        half = min(STRIP_WIDTH / 2, self.style.window[0] / self._sea.scale / 2)
        return max(half, min(len(world_ids()) * STRIP_WIDTH - half, centre))

    def _on_screen(self, place: Place) -> tuple[int, int]:
        sea = self._sea
        across = sea.strip_width / STRIP_WIDTH
        x = self.style.window[0] // 2 + round(place[0] * across) - round(self._centre * across)
        return x, sea.top + round(place[1] * sea.scale)

    def _choose(self, index: int) -> None:
        self._index, self._goal = index, self._kept_in(self._view_of(index))
        self._on_choose()

    def _tap(self, position: Point) -> None:
        index = next((n for n in range(len(self._stops)) if self.stop_rect(n).collidepoint(position)), None)
        if index is None:
            return
        self._shell.sounds.play("press" if index < self._open else "again")
        if index == self._index:
            self._on_play()
        elif index < self._open:
            self._choose(index)

    def _paint_trail(self, canvas: Canvas, index: int) -> None:
        """Dots on to the next level: across the sea, or everywhere when there are no islands."""
        if index + 1 < len(self._stops) and (self._is_boss(index) or self.style.palette.backdrop):
            start, end = self._stops[index : index + 2]
            count = int(math.dist(start, end) // 30)
            for dot in range(1, count):
                canvas.disc(
                    self._on_screen(between(start, end, dot / count)), round(13 * self._sea.scale), WHITE
                )

    def _paint_stop(self, canvas: Canvas, index: int) -> None:
        palette, scale, id = self.style.palette, self._sea.scale, self._ids[index]
        (x, y), stars, size = (
            self._on_screen(self._stops[index]),
            self._stars.get(id, 0),
            round(_TILE * scale),
        )
        world, number = id.rsplit("-", 1)
        if index == self._index:
            beat = round(2 * wave(self.style.clock.ms / 1600)) if self.style.motion else 0
            halo = round(((_BOSS + 12 if self._is_boss(index) else 112) + 2 * beat) * scale)
            canvas.disc((x, y), halo + round(8 * scale), palette.deep)
            canvas.disc((x, y), halo, WHITE)
        if self._is_boss(index):
            boss = art.svg(art_file(world, "boss-beaten" if stars else "boss"), size := round(_BOSS * scale))
            canvas.centred(boss, (x, y - size // 12))
        else:
            fill = _LOCKED if index >= self._open else CREAM if stars else palette.accent
            canvas.centred(art.tile(number, size, fill, palette.ink), (x, y))
        if index >= self._open:
            corner = x + size * 2 // 5, y + size * 2 // 5
            canvas.disc(corner, round(26 * scale), palette.ink)
            canvas.icon("lock", corner, round(15 * scale), WHITE)
        for star in range(3 if stars else 0):
            centre = (
                x + round((star - 1) * 27 * scale),
                y + size // 2 + round((14 if star == 1 else 9) * scale),
            )
            canvas.centred(art.star(round(_STAR * scale), star < stars), centre)

    def _paint_mascot(self, canvas: Canvas) -> None:
        style, scale, (passed, share) = self.style, self._sea.scale, divmod(self._walked, 1)
        start, end = self._stops[int(passed)], self._stops[min(int(passed) + 1, len(self._stops) - 1)]
        x, y = self._on_screen(between(start, end, share))
        is_walking = self._walked != self._index
        image = mascot_image(
            "slithering" if is_walking else "idle",
            style.clock.ms if style.motion else 0,
            round(_MASCOT * scale),
            style.hat,
        )
        beside = -105 if self._is_boss(round(self._walked)) and not is_walking else -8
        centre = x + beside * scale, y - (_TILE + _MASCOT - 12) * scale / 2
        Sprite(image, centre, mirrored=self._walked > self._index).paint(canvas)
