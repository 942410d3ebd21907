"""Presents the Cascade duel."""

from functools import partial
from typing import override

from game.engine.events import Event
from game.engine.modes.cascade.side import Sent
from game.scenes.play.meters import NewsPill
from game.scenes.play.modes.base import Frame
from game.scenes.play.modes.cascade.gauges import WaveMeter
from game.scenes.play.modes.cascade.layout import DuelLayout
from game.scenes.play.modes.cascade.presenter import Cascade
from game.scenes.play.players import PlayerChip, Standing, winner_text
from game.shell.navigator import About
from game.text.translation import N_, _
from game.text.wording import number_text, player_name
from game.ui.draw import art
from game.ui.widgets.base import Widget
from game.ui.widgets.layout import Grid


class Duel(Cascade):
    about = About(N_("Cascade duel"), N_("Two wells. Your chains send words to the other one."), "swords")

    @property
    @override
    def next_label(self) -> str:
        return _("Rematch")

    @override
    def build(self, frame: Frame) -> Widget:
        sides = [
            self.parts(player.number, self._chip(player.number), WaveMeter(player, titled=False))
            for player in self.players
        ]
        return DuelLayout(sides, NewsPill(lambda: self.game.news), frame.buttons[0])

    @override
    def react(self, event: Event) -> None:
        super().react(event)
        if isinstance(event, Sent):
            shell, sender, target = self.shell, self.boards[event.player], self.boards[1 - event.player]
            tile = art.tile("!", shell.style.px(72), shell.style.palette.capsule(event.player))
            shell.effects.fly(tile, sender.frame.center, target.frame.midtop)
            shell.sounds.play("whoosh")
            shell.speech.say(
                _("{name} sends a word").format(name=player_name(self.state.start, event.player))
            )

    @override
    def headline(self) -> str:
        if not any(player.side.overflowed for player in self.players):
            return _("Run over")
        return winner_text(self.state, self.game.session.rules.winners(self.state))

    @property
    @override
    def is_good_end(self) -> bool:
        return any(player.side.overflowed for player in self.players) and (
            self.game.people > 1 or self.players[1].side.overflowed
        )

    @override
    def results(self) -> Widget:
        return Grid([self._chip(player.number) for player in self.players], gap=8)

    def _chip(self, player: int) -> Widget:
        return PlayerChip(player_name(self.state.start, player), player, partial(self._standing, player))

    def _standing(self, player: int) -> Standing:
        return Standing(number_text(self.state.scores[player]), not self.players[player].side.overflowed)


PRESENTER = Duel
