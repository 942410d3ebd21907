"""The lettered board of a game in progress: selections, cursors, hints, fog, and each find's hop."""

from collections.abc import Callable
from copy import replace
from functools import partial
from typing import NamedTuple, override

from game.engine.directions import Cell, Cells
from game.engine.events import BonusFound, Cleared, Dealt, Ended, Event, Found, Missed
from game.engine.state import State
from game.input.actions import Action, Command, Pointer, Wheel, Zoom
from game.scenes.common.found_words import find_colours, found_ribbons, player_badge, selection_colour
from game.scenes.play.live_game import FOGGED, LiveGame
from game.scenes.play.surface import Surface
from game.ui.board import DEAL_MS, Cursor
from game.ui.device_art import paint_pointer
from game.ui.draw.canvas import Canvas, PaintCache
from game.ui.palette import WHITE, Colour, Palette, blend, from_hex
from game.ui.ribbons import Lattice, Ribbon
from game.ui.style import RADIUS
from game.ui.tween import Timer, between, ease_in_out, hop, shake, span
from game.ui.zoom_board import ZoomBoard

_SNAP_SWELL = 0.1
_SHAKE_UNITS = 9
_ZOOM_STEP = 1.25
_TUTOR_MS = 2_600
_MIST = (150, 170, 205)


class Extras(NamedTuple):
    """What a mode adds to the board for one frame."""

    ribbons: tuple[Ribbon, ...] = ()
    cursors: tuple[Cursor, ...] = ()
    frozen: frozenset[int] = frozenset()
    # A word that is shown being drawn, to teach the controls.
    tutor: Cells = ()
    urgent: bool = False


class GameBoard(ZoomBoard, Surface):
    def __init__(self, game: LiveGame, extras: Callable[[], Extras], most_ribbons: int = 1000) -> None:
        super().__init__()
        self.game, self._extras, self._most_ribbons = game, extras, most_ribbons
        self.viewport.cell = 0 if game.seats.devices else game.shell.settings.least_cell
        self._flash = Ribbon((), (0, 0, 0))
        self._hop, self._shake, self._deal = Timer(620), Timer(340), Timer(DEAL_MS)
        self._parade, self._thaw = Timer(1300), Timer(450)
        self._fog, self._thawing = game.state.fog, frozenset[Cell]()
        self._fog_cache = PaintCache()
        self._marked: tuple[State, Palette] | None = None
        self.show(game.state.puzzle)
        if not game.now:
            self._start_deal()

    @override
    def react(self, event: Event) -> None:
        state, palette, motion = self.game.state, self.style.palette, self.style.motion
        match event:
            case Found(find) if find.target.letters in state.finds:
                colour = find_colours(state, palette)[find.target.letters]
                self._celebrate(Ribbon(find.cells, colour))
                self.game.shell.effects.burst([self.lattice.centre(cell) for cell in find.cells], colour, 12)
            case BonusFound():
                self._celebrate(Ribbon(event.cells, palette.accent))
            case Missed():
                self._flash = Ribbon(event.cells, palette.alarm)
                self._hop.stop()
                self._shake.start()
            case Cleared() if motion and not self.viewport.zoomed:
                self.sweep_out(self._flash)
            case Dealt():
                self.show(state.puzzle)
                self._fog = state.fog
                self._start_deal()
            case Ended(outcome="won") if motion:
                self._parade.start()
        if state.fog != self._fog:
            self._fog, self._thawing = state.fog, self._fog - state.fog
            if motion:
                self._thaw.start()

    @override
    def move_view(self, action: Action) -> bool:
        if self.game.seats.devices:
            return False
        view, cursor = self.viewport, self.lattice.centre(self.game.selection.cursor)
        match action:
            case Zoom():
                view.zoom(action.factor, action.position or cursor)
                view.drag(action.shift)
            case Wheel() if self.frame.collidepoint(action.position):
                view.zoom(_ZOOM_STEP**action.notches, action.position)
            case Command(name="zoom_in" | "zoom_out"):
                view.zoom(_ZOOM_STEP if action.name == "zoom_in" else 1 / _ZOOM_STEP, cursor)
                self.follow_cursor()
            case Pointer(phase="press"):
                return view.zoomed and self.turn_page_at(action.position)
            case _:
                return False
        return True

    @override
    def follow_cursor(self) -> None:
        """Under a finger the view moves only once a drag reaches its edge, or the board would slip away."""
        selection = self.game.selection
        if selection.pressed != selection.cursor:
            self.viewport.follow(selection.cursor, look_ahead=selection.pressed is None)

    @override
    def update(self, ms: float) -> bool:
        timers = self._hop, self._shake, self._deal, self._parade, self._thaw
        moved = [timer.update(ms) for timer in timers if timer.running]
        self.dealt = self._deal.progress
        self.shift = (
            round(self.style.px(_SHAKE_UNITS) * shake(self._shake.progress)) if self.style.motion else 0
        )
        return self.viewport.update(ms, self.style.motion) or bool(moved)

    @override
    def paint(self, canvas: Canvas) -> None:
        game, state, palette, extras = self.game, self.game.state, self.style.palette, self._extras()
        if self._marked is None or self._marked[0] is not state or self._marked[1] is not palette:
            self._marked = state, palette
            self.ribbons = found_ribbons(state, palette)[-self._most_ribbons :]
            is_revealed = state.outcome == "won"
            self.tints = dict.fromkeys(state.puzzle.message_cells if is_revealed else (), palette.accent)
        self.live = [
            Ribbon(extras.tutor or state.hint_cells, palette.capsule(2), hollow=True),
            Ribbon(extras.tutor[:1] or state.hint_cells[:1], palette.capsule(2)),
            *self._passing_ribbons(),
            *extras.ribbons,
            *(
                Ribbon(each.cells, selection_colour(state, palette, player, each.cells), held=True)
                for player, each in enumerate(game.selections)
                if each.cells
            ),
        ]
        self.cursors = [] if state.outcome else [*self._cursors(extras.frozen), *extras.cursors]
        super().paint(canvas)
        if extras.tutor and game.shell.device.points and not game.selection.chosen and self.dealt == 1:
            self._paint_tutor(canvas, extras.tutor)
        if extras.urgent:
            beat = self.style.motion and state.time_left(game.now) % 1000 > 700
            canvas.box(
                self.frame, palette.alarm, self.style.px(RADIUS + 12), self.style.px(12 if beat else 8)
            )

    @override
    def paint_cover(self, canvas: Canvas, lattice: Lattice) -> Lattice:
        if not (self._fog or self._thaw.running):
            return lattice
        with canvas.clipped(self.cells_rect.inflate([self.style.px(8)] * 2)):
            self._fog_cache.paint(canvas, (self._fog, lattice, self.style), partial(self._paint_fog, lattice))
            size = round(lattice.pitch * 1.3 * round(8 * (1 - self._thaw.progress)) / 8)
            for cell in self._thawing if size else ():
                canvas.disc(lattice.centre(cell), size, self._fog_colour(0.3))
        rows = enumerate(lattice.grid)
        masked = ("".join(FOGGED if (r, c) in self._fog else x for c, x in enumerate(row)) for r, row in rows)
        return replace(lattice, grid=tuple(masked))

    def _paint_fog(self, lattice: Lattice, canvas: Canvas) -> None:
        centres = [lattice.centre(cell) for cell in sorted(self._fog) if self.game.state.puzzle.has(cell)]
        pitch = lattice.pitch
        for x, y in centres:
            canvas.disc((x, y), round(pitch * 1.44), self._fog_colour(0.62))
        for number, (x, y) in enumerate(centres):
            size = round(pitch * (1.16, 1.3, 1.04)[(number * 7 + y // pitch) % 3])
            canvas.disc(
                (x, y - pitch // 18), size, self._fog_colour(0.3 if (x + 2 * y) // pitch % 3 else 0.38)
            )

    def _fog_colour(self, depth: float) -> Colour:
        """By day it has the colour of the world's sky. A night sky is too like the board."""
        palette = self.style.palette
        mist = _MIST if palette.night or palette.outline else self._sky
        return blend(palette.paper if mist == _MIST else WHITE, mist, depth + 0.15)

    @property
    def _sky(self) -> Colour:
        return from_hex(self.game.shell.backdrop.lighting.sky[0])

    def _paint_tutor(self, canvas: Canvas, cells: Cells) -> None:
        lattice, style = self.lattice, self.style
        progress = style.clock.ms % _TUTOR_MS / _TUTOR_MS if style.motion else 0
        along = ease_in_out(span(progress, 0.2, 0.8)) * (len(cells) - 1)
        step = min(int(along), len(cells) - 2)
        x, y = between(lattice.centre(cells[step]), lattice.centre(cells[step + 1]), along - step)
        tip, size = (round(x), round(y) + lattice.pitch // 5), min(lattice.pitch, style.px(90))
        paint_pointer(canvas, style.palette, "touch", tip, size, down=False)

    def _cursors(self, frozen: frozenset[int]) -> list[Cursor]:
        game, palette = self.game, self.style.palette
        if not (game.shows_cursor or (game.seats.devices and not game.state.start.sides)):
            return []
        if game.state.start.players == 1:
            return [Cursor(game.selection.cursor, palette.text)]
        return [
            Cursor(game.selections[p].cursor, palette.capsule(p), "snow" if p in frozen else player_badge(p))
            for p in ([game.state.turn] if game.state.start.turns else range(game.people))
        ]

    def _passing_ribbons(self) -> list[Ribbon]:
        if self._hop.running:
            progress = self._hop.progress
            return [self._flash._replace(swell=_swell(span(progress, 0, 0.35)), hop=progress)]
        if self._parade.running and self.ribbons:
            turn, share = divmod(self._parade.progress * len(self.ribbons), 1)
            return [self.ribbons[int(turn)]._replace(swell=_swell(share))]
        return [self._flash] if self._shake.running else []

    def _celebrate(self, ribbon: Ribbon) -> None:
        self._flash = ribbon
        self._shake.stop()
        if self.style.motion:
            self._hop.start()

    def _start_deal(self) -> None:
        self._hop.stop()
        self._shake.stop()
        if self.game.shell.style.motion:
            self._deal.start()
            self.dealt = 0


def _swell(progress: float) -> float:
    # In three sizes only, so that the sprites are few and stay cached.
    return _SNAP_SWELL * round(3 * hop(progress)) / 3
