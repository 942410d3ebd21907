"""The well on screen: its tiles, the selection, and where the coming wave will land."""

from functools import partial
from itertools import pairwise
from typing import override

import pygame
from pygame import Rect

from game.engine.cascade.stack import HEIGHT, WIDTH, Stack
from game.engine.cascade.well import cell_of, slots_of
from game.engine.directions import Cell, Cells, step_between
from game.engine.events import Event, Found, Missed
from game.engine.modes.cascade.side import Burst, Landed, Overflowed
from game.input.selection import Selection
from game.scenes.play.live_game import LiveGame
from game.scenes.play.modes.cascade import well_art
from game.scenes.play.modes.cascade.player import Player
from game.scenes.play.modes.cascade.tiles import Tiles
from game.scenes.play.surface import Surface
from game.text.wording import number_text
from game.ui.draw import shapes
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite
from game.ui.palette import WHITE, Colour, blend
from game.ui.ribbons import Lattice
from game.ui.tween import Timer, ease_in, shake, span, wave

# In cells: the margin inside the frame, and the space above the line in which the coming wave waits.
_PADDING = 0.2
_HOPPER = 0.62
_BURST_MS = 420
ASPECT = (WIDTH + 2 * _PADDING) / (HEIGHT + _HOPPER + _PADDING)


class WellView(Surface):
    """It is as large as will go in the space that it is given."""

    def __init__(self, game: LiveGame, player: Player) -> None:
        super().__init__()
        self.game, self.player = game, player
        self.tiles = Tiles(player.side.stack)
        # Whether any tile hit the ground in the last step.
        self.has_landed = False
        self._missed: Cells = ()
        self._miss, self._jolt, self._jolt_size = Timer(420), Timer(260), 0.0
        self._points = 0
        if selection := self.selection:
            selection.go_to((HEIGHT - 1, WIDTH // 2))

    @property
    def selection(self) -> Selection | None:
        return None if self.player.is_computer else self.game.selections[self.player.number]

    @property
    @override
    def frame(self) -> Rect:
        width = min(self.rect.width, round(self.rect.height * ASPECT))
        return Rect(0, 0, width, min(self.rect.height, round(width / ASPECT))).move_to(
            center=self.rect.center
        )

    @property
    @override
    def lattice(self) -> Lattice:
        frame = self.frame
        pitch = max(2, int(frame.width / (WIDTH + 2 * _PADDING)))
        left = frame.centerx - pitch * WIDTH // 2
        return Lattice(
            self.player.side.board.grid, "", left, frame.bottom - (left - frame.x) - pitch * HEIGHT, pitch
        )

    @property
    @override
    def is_shifting(self) -> bool:
        return self.tiles.are_moving

    @override
    def react(self, event: Event) -> None:
        if isinstance(event, Found):
            self._points = event.find.points
        if getattr(event, "player", None) != self.player.number:
            return
        match event:
            case Burst():
                self._burst(event)
            case Landed():
                self.tiles.drop(event.drop.stack)
                if selection := self.selection:
                    selection.carry(self.player.side.board, lambda cell: cell)
                    selection.excuse()
            case Missed():
                self._missed = event.cells
                self._miss.start()
            case Overflowed():
                self.tiles.drop(event.drop.stack)
                self._knock(1)

    @override
    def update(self, ms: float) -> bool:
        was_moving = self.tiles.are_moving
        if was_moving and (selection := self.selection):
            selection.excuse()
        if was_moving and not self.style.motion:
            self.tiles.settle()
        impact = max(self.tiles.update(ms / 1000).values(), default=0)
        self.has_landed = impact > 0.3
        if self.has_landed:
            self._knock(impact * 0.6)
        return self._miss.update(ms) | self._jolt.update(ms) | was_moving

    def _knock(self, size: float) -> None:
        """Knocks the well downwards by a share of the hardest knock."""
        if not self._jolt.running or size > self._jolt_size:
            self._jolt_size = size
            self._jolt.start()

    def _burst(self, event: Burst) -> None:
        lattice, palette, effects = self.lattice, self.style.palette, self.game.shell.effects
        colour = palette.alarm if event.blasted else palette.capsule(0 if event.chain else event.combo)
        for number, (cell, (col, height)) in enumerate(zip(event.cells, slots_of(event.cells), strict=True)):
            tile = well_art.tile_image(
                self.tiles.columns[col][height].letter, lattice.pitch * 9 // 10, colour, palette.ink
            )
            sideways = (number - (len(event.cells) - 1) / 2) * 0.45
            effects.play(_BURST_MS, partial(_flung, tile, lattice.centre(cell), sideways, lattice.pitch))
        effects.burst([lattice.centre(cell) for cell in event.cells], colour, 10 + 2 * event.combo)
        points = effects.lettering(f"+{number_text(self._points)}", 38 + 3 * event.combo)
        middle = Rect(lattice.centre(event.cells[len(event.cells) // 2]), (0, 0)).inflate(points.size)
        effects.rise(points, middle.clamp(self.frame).center, 700)
        self.tiles.remove(slots_of(event.cells))
        if selection := self.selection:
            selection.carry(self.player.side.board, partial(_after_fall, event.cells))

    @override
    def paint(self, canvas: Canvas) -> None:
        lattice, (right, down) = self.lattice, self._shift()
        lattice = Lattice(lattice.grid, "", lattice.left + right, lattice.top + down, lattice.pitch)
        frame, stroke = self.frame.move(right, down), max(2, lattice.pitch // 16)
        radius = lattice.pitch * 2 // 5
        canvas.box(frame, well_art.well_colour(self.style.palette), radius)
        with canvas.clipped(frame.inflate(-2 * stroke, -2 * stroke)):
            self._paint_line(canvas, lattice)
            self._paint_coming(canvas, lattice)
            self._paint_tiles(canvas, lattice)
        canvas.box(frame, self._frame_colour(), radius, stroke)
        game, selection = self.game, self.selection
        has_cursor = (game.shows_cursor and not game.shell.device.points) or (
            game.seats.devices and not game.state.start.sides
        )
        if selection and has_cursor and not game.state.outcome:
            square = lattice.square(selection.cursor).inflate(2 * stroke, 2 * stroke)
            canvas.box(square.inflate(4, 4), self.style.palette.ink, lattice.pitch // 4 + 2, 2 * stroke + 2)
            canvas.box(square, self.style.palette.accent, lattice.pitch // 4, 2 * stroke - 2)

    def _shift(self) -> tuple[int, int]:
        """The shake is small, and only for the eye: a pointer still reads the cells where they rest."""
        style, danger = self.style, self.player.danger
        if not style.motion:
            return 0, 0
        tremor = style.px(3) * span(danger, 0.4, 1) * wave(self.player.now / 130)
        return round(tremor), round(style.px(11) * self._jolt_size * shake(self._jolt.progress))

    def _frame_colour(self) -> Colour:
        palette, player = self.style.palette, self.player
        if player.is_frozen:
            return well_art.ice_colour(palette)
        return palette.alarm if player.danger > 0.5 or player.side.overflowed else self._own_colour()

    def _own_colour(self) -> Colour:
        palette, is_duel = self.style.palette, self.player.session.state.start.players > 1
        return palette.capsule(self.player.number) if is_duel else palette.accent

    def _paint_line(self, canvas: Canvas, lattice: Lattice) -> None:
        """The line that no tile may rest above, and faint guides between the columns."""
        palette, pitch = self.style.palette, lattice.pitch
        guide = blend(well_art.well_colour(palette), WHITE, 0.06)
        for col in range(1, WIDTH):
            canvas.fill((lattice.left + col * pitch - 1, lattice.top, 2, HEIGHT * pitch), guide)
        colour = well_art.ice_colour(palette) if self.player.is_frozen else palette.alarm
        thickness = max(2, pitch // 20)
        for dash in range(WIDTH * 4):
            x = lattice.left + pitch * (4 * dash + 1) // 16
            canvas.fill((x, lattice.top - thickness, pitch // 8, thickness), colour)

    def _paint_coming(self, canvas: Canvas, lattice: Lattice) -> None:
        """Outlines where the queued tiles will land, and over each column the first of them, or a cross."""
        side, palette, pitch = self.player.side, self.style.palette, lattice.pitch
        coming = Stack(
            tuple(map("".join, zip(Stack().columns, *(d.stack.columns for d in side.queue), strict=True)))
        )
        left_ms = 5_000 if side.lands_at is None else side.lands_at - self.player.now
        near = span(left_ms, 2_500, 0) if self.style.motion else 0
        for col, (column, letters) in enumerate(zip(side.stack.columns, coming.columns, strict=True)):
            top = len(column) + len(letters)
            mark = palette.alarm if top > HEIGHT else WHITE
            outline = blend(
                well_art.well_colour(palette), mark, 0.8 if top > HEIGHT else 0.3 + round(near * 4) / 20
            )
            for height in range(len(column), min(top, HEIGHT)):
                square = lattice.square(cell_of((col, height))).inflate(-pitch // 8, -pitch // 8)
                canvas.box(square, outline, pitch // 5, max(2, pitch // 30))
            if letters:
                self._paint_waiting_tile(canvas, lattice, col, top > HEIGHT, near)
        if self.player.is_frozen:
            for col in range(WIDTH):
                centre = lattice.centre((0, col))[0], lattice.top - round(pitch * _HOPPER / 2)
                canvas.icon("snow", centre, pitch * 2 // 5, palette.ink if coming.columns[col] else WHITE)

    def _paint_waiting_tile(
        self, canvas: Canvas, lattice: Lattice, col: int, too_tall: bool, near: float
    ) -> None:
        palette, pitch, player = self.style.palette, lattice.pitch, self.player
        fill = palette.alarm if too_tall else well_art.tile_colour(palette)
        fill = well_art.ice_colour(palette) if player.is_frozen else fill
        image = well_art.tile_image(" ", pitch - pitch // 14, fill, palette.ink)
        rattle = round(pitch / 22 * ease_in(near) * wave(player.now / 110 + col / 3))
        x, bottom = lattice.centre((0, col))[0] + rattle, lattice.top - pitch // 14
        canvas.image(image, x - image.width // 2, bottom - image.height)
        if not player.is_frozen:
            canvas.icon(
                "cross" if too_tall else "down", (x, bottom - pitch * 3 // 10), pitch // 3, palette.ink
            )

    def _paint_tiles(self, canvas: Canvas, lattice: Lattice) -> None:
        palette, pitch, player = self.style.palette, lattice.pitch, self.player
        chosen = self.selection.cells if self.selection else player.computer_cells
        lit = {target.cells[0] for target in player.side.board.targets} if player.side.torch_finds else set()
        fills = dict.fromkeys(lit, palette.capsule(3))
        fills |= dict.fromkeys(self._missed if self._miss.running else (), palette.alarm)
        fills |= dict.fromkeys(chosen, self._own_colour())
        self._paint_links(canvas, lattice, chosen)
        size, usual = pitch - pitch // 14, well_art.tile_colour(palette)
        for col, column in enumerate(self.tiles.columns):
            for height, tile in enumerate(column):
                cell = cell_of((col, height))
                image = well_art.tile_image(
                    tile.letter, size, fills.get(cell, usual), palette.ink, tile.squash
                )
                x = lattice.centre(cell)[0] + self._wobble(cell, pitch)
                bottom = lattice.top + round((HEIGHT - tile.height) * pitch) - pitch // 28
                bottom -= pitch // 20 if cell in chosen else 0
                if tile.speed > 12 and height == len(column) - 1:
                    streak = Rect(0, 0, pitch // 3, round(pitch * tile.speed / 26))
                    trail = blend(well_art.well_colour(palette), WHITE, 0.16)
                    canvas.box(streak.move_to(midbottom=(x, bottom - size)), trail, pitch // 6)
                canvas.image(image, x - image.width // 2, bottom - image.height)
                if cell in lit:
                    canvas.icon("star", (x - size // 3, bottom - size * 5 // 6), pitch // 4, palette.ink)

    def _paint_links(self, canvas: Canvas, lattice: Lattice, cells: Cells) -> None:
        """A band under the chosen tiles, which joins those of a diagonal."""
        radius = lattice.pitch // 4
        for first, second in pairwise(cells):
            (x1, y1), (x2, y2) = lattice.centre(first), lattice.centre(second)
            link = shapes.link(step_between(first, second), lattice.pitch, radius, self._own_colour())
            canvas.image(link, min(x1, x2) - radius, min(y1, y2) - radius)

    def _wobble(self, cell: Cell, pitch: int) -> int:
        is_wobbling = self.style.motion and self._miss.running and cell in self._missed
        return round(pitch / 9 * shake(self._miss.progress)) if is_wobbling else 0


def _after_fall(taken: Cells, cell: Cell) -> Cell | None:
    """Where a tile comes to rest once the taken cells are gone."""
    row, col = cell
    return None if cell in taken else (row + sum(r > row and c == col for r, c in taken), col)


def _flung(
    tile: pygame.Surface, start: tuple[int, int], sideways: float, pitch: int, progress: float
) -> Sprite:
    """A burst tile, which jumps, tumbles and shrinks away."""
    x, y = start[0] + sideways * pitch * progress, start[1] - pitch * (2.2 - 1.6 * progress) * progress
    step = round(progress * 6) / 6
    return Sprite(tile, (x, y), 1.1 - step * step, -round(sideways * 2) * 30 * step, layer=1)
