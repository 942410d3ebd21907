"""Presents a world's boss, who takes a hit from each find."""

from typing import override

from game.content.worlds import art_file
from game.engine.events import Cleared, Event, Found, Missed
from game.scenes.common.describing import rules_text
from game.scenes.play.live_game import LiveGame
from game.scenes.play.modes.listed import Listed
from game.shell.navigator import About
from game.text.translation import N_, _
from game.ui.draw import art
from game.ui.draw.canvas import Canvas
from game.ui.draw.sprites import Sprite
from game.ui.tween import Timer, hop, shake, wave
from game.ui.widgets.base import Widget
from game.ui.widgets.layout import Centred

_SIZE = 300
_THROW_MS = 420
_CRIES = N_("Ouch!"), N_("Hey!"), N_("Not that one!"), N_("How did you see that?")


class BossFigure(Widget):
    def __init__(self, world: str) -> None:
        super().__init__()
        self._world, self.is_beaten = world, False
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


class Boss(Listed[None]):
    about = About(N_("Boss"), N_("Three rounds. Every word is a hit!"), "crown")

    def __init__(self, game: LiveGame) -> None:
        super().__init__(game)
        self._boss = BossFigure(self.world)
        self._rounds = len(self.state.start.more_boards) + 1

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
    def update(self, ms: float) -> bool:
        return super().update(ms) | self._boss.update(ms)

    @override
    def react(self, event: Event) -> None:
        super().react(event)
        match event:
            case Found(find):
                start = self.boards[0].lattice.centre(find.cells[0])
                star = art.star(self.shell.style.px(64))
                self.shell.effects.fly(star, start, self._boss.rect.center, _THROW_MS, self._strike)
            case Missed():
                self._boss.laugh.start()
                self.remark(_("Ha! Missed me!"))
            case Cleared():
                self.remark(_("I'm not beaten yet!"))

    @override
    def headline(self) -> str:
        beaten = _("You beat {name}!").format(name=self.title())
        return beaten if self.state.outcome == "won" else super().headline()

    @override
    def results(self) -> Widget:
        figure = BossFigure(self.world)
        figure.is_beaten = self.state.outcome == "won"
        return Centred(figure, 130)

    def _strike(self) -> None:
        shell, state = self.shell, self.state
        self._boss.hit.start()
        self._boss.is_beaten = state.outcome == "won"
        shell.sounds.play("boss-hit")
        shell.effects.burst([self._boss.rect.center], shell.style.palette.accent, 14)
        if state.finds and len(state.unfound) > 1:
            self.remark(_(_CRIES[state.words_found % len(_CRIES)]), 1_400)


PRESENTER = Boss
