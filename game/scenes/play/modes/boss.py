"""Presents a world's boss, who takes a hit from each find."""

from itertools import cycle
from typing import override

from pygame import Rect

from game.content.worlds import art_file
from game.engine.events import Dealt, Event, Found, Missed
from game.scenes.common.describing import rules_text
from game.scenes.play.live_game import LiveGame
from game.scenes.play.modes.base import Frame
from game.scenes.play.modes.listed import Listed
from game.shell.navigator import About
from game.text.translation import N_, _
from game.ui.draw import art
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite
from game.ui.palette import WHITE
from game.ui.tween import Timer, hop, shake, wave
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import paint_bar

_SIZE = 300
_THROW_MS, _TAUNT_AFTER_MS = 420, 15_000
_TAUNTS = N_("You will never find them all!"), N_("Stuck already?")
_CRIES = N_("Ouch!"), N_("Hey!"), N_("That stung!"), N_("How did you see that?")


class BossFigure(Widget):
    def __init__(self, world: str) -> None:
        super().__init__()
        self._world, self.is_beaten = world, False
        # The share of its strength that is left, or None for no bar.
        self.strength: float | None = None
        self.hit, self.laugh = Timer(700), Timer(900)

    @override
    def width_wanted(self) -> int:
        return self.style.px(_SIZE)

    @override
    def height_for(self, width: int) -> int:
        return width

    @override
    def update(self, ms: float) -> bool:
        return self.hit.update(ms) | self.laugh.update(ms)

    @override
    def paint(self, canvas: Canvas) -> None:
        style, size = self.style, min(self.rect.size)
        name = "boss-beaten" if self.is_beaten else "boss-hit" if self.hit.running else "boss"
        x, y = self.rect.centerx, self.rect.bottom - size / 2
        if style.motion and not self.is_beaten:
            x += round(size / 14 * shake(self.hit.progress))
            y -= size * (0.012 * (1 + wave(style.clock.ms / 1800)) + 0.05 * hop(self.laugh.progress * 3 % 1))
        Sprite(art.svg(art_file(self._world, name), size), (x, y)).paint(canvas)
        if self.strength is not None and size > style.px(60):
            bar = Rect(0, 0, size * 3 // 4, style.px(22)).move_to(midbottom=self.rect.midbottom)
            canvas.box(bar, WHITE, bar.height)
            inner = bar.inflate(-style.px(6), -style.px(6))
            paint_bar(canvas, inner, self.strength, style.palette.alarm, style.palette.deep)


class Boss(Listed[None]):
    about = About(N_("Boss"), N_("Three rounds. Every word is a hit!"), "crown")
    figure_width = _SIZE

    def __init__(self, game: LiveGame) -> None:
        super().__init__(game)
        self._boss = BossFigure(self.world)
        self._rounds = len(self.state.start.more_boards) + 1
        self._boss.strength = 1 - self.share_done()
        self._taunt_at, self._taunts = game.now + _TAUNT_AFTER_MS, cycle(_TAUNTS)

    @override
    def title(self) -> str:
        return rules_text(self.shell, self.state.start)

    @override
    def subtitle(self) -> str:
        return _("Round {number} of {total}").format(number=self.state.board_index + 1, total=self._rounds)

    @override
    def share_done(self) -> float:
        return (self.state.board_index + super().share_done()) / self._rounds

    @override
    def figure(self) -> Widget:
        return self._boss

    @override
    def build(self, frame: Frame) -> Widget:
        """How to play would stand where the boss does, so it is left to the pause menu."""
        return super().build(frame._replace(demo=None))

    @override
    def update(self, ms: float) -> bool:
        if self.game.now >= self._taunt_at and not self.state.outcome:
            self._taunt_at = self.game.now + _TAUNT_AFTER_MS
            self._boss.laugh.start()
            self.remark(_(next(self._taunts)), 3_000)
        return super().update(ms) | self._boss.update(ms)

    @override
    def last_word_remark(self) -> str:
        return _("Not my last word!")

    @override
    def react(self, event: Event) -> None:
        super().react(event)
        match event:
            case Found(find):
                self._taunt_at = self.game.now + _TAUNT_AFTER_MS
                start = self.boards[0].lattice.centre(find.cells[0])
                star = art.star(self.shell.style.px(64))
                self.shell.effects.fly(star, start, self._boss.rect.center, _THROW_MS, self._strike)
            case Missed():
                self._boss.laugh.start()
                self.remark(_("Ha! Missed me!"))
            case Dealt():
                self.residents.clear()
                self.remark(_("I'm not beaten yet!"))

    @override
    def headline(self) -> str:
        beaten = _("You beat {name}!").format(name=self.title())
        return beaten if self.state.outcome == "won" else super().headline()

    @override
    def results_figure(self) -> Widget:
        figure = BossFigure(self.world)
        figure.is_beaten = self.state.outcome == "won"
        return figure

    def _strike(self) -> None:
        shell, state = self.shell, self.state
        self._boss.hit.start()
        self._boss.strength = 1 - self.share_done()
        self._boss.is_beaten = state.outcome == "won"
        shell.sounds.play("boss-hit")
        shell.effects.burst([self._boss.rect.center], shell.style.palette.accent, 14)
        if state.finds and len(state.unfound) > 1:
            self.remark(_(_CRIES[state.words_found % len(_CRIES)]), 1_400)


PRESENTER = Boss
