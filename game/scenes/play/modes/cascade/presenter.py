"""Presents a run of Cascade. The duel builds on it."""

from collections.abc import Sequence
from functools import partial
from typing import override

from game.engine.events import Ended, Event, Found, Missed
from game.engine.modes.cascade.side import (
    POWER_UPS,
    AllClear,
    Burst,
    Earned,
    Landed,
    Overflowed,
    Power,
    PowerUp,
    Queued,
    Sides,
    Used,
)
from game.input.actions import CommandName, Device
from game.scenes.common.describing import rules_text, title_text, world_name
from game.scenes.play import coach
from game.scenes.play.live_game import LiveGame
from game.scenes.play.meters import LiveLabel, NewsPill
from game.scenes.play.modes.base import Frame, OwnAction, Presenter
from game.scenes.play.modes.cascade import narration
from game.scenes.play.modes.cascade.gauges import ComboRing, PowerButton, WaveMeter
from game.scenes.play.modes.cascade.layout import SoloLayout, WellParts
from game.scenes.play.modes.cascade.narration import POWER_NAMES, POWER_NOTES
from game.scenes.play.modes.cascade.player import Player
from game.scenes.play.modes.cascade.well_view import WellView
from game.scenes.play.modes.cascade.word_queue import WordQueue
from game.scenes.play.surface import Surface
from game.scenes.play.top_scores import TopScores
from game.shell.navigator import About
from game.text.translation import N_, _
from game.text.wording import number_text, points_text
from game.ui.prompts import Glyph, glyph_for
from game.ui.scenery.companion import Companion
from game.ui.scenery.habitat import Habitat
from game.ui.scenery.mascot import Mascot
from game.ui.style import STRONG, Type
from game.ui.tween import Timer
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Stat
from game.ui.widgets.layout import AtTop, Column, Grid, Row, Spacer

_SCORE = Type(62, "extrabold")
_KEYS: dict[CommandName, PowerUp] = {"power_1": "freeze", "power_2": "torch", "power_3": "blast"}
# A well has no use for these buttons' usual commands.
_BUTTONS: dict[CommandName, PowerUp] = {"lab": "freeze", "hint": "torch", "next": "blast"}
_SCENE_SIZE = 10


class Cascade(Presenter[Sides]):
    about = About(
        N_("Cascade"), N_("Burst words before the well fills. Falling tiles join up new ones."), "volcano"
    )
    counts_down = True

    def __init__(self, game: LiveGame) -> None:
        self.players = [Player(game.session, number) for number in range(game.state.start.players)]
        super().__init__(game)
        self.rings, self.queues = list(map(ComboRing, self.players)), list(map(WordQueue, self.players))
        self.habitat = Habitat(self.residents, lambda: self.shell.backdrop, _SCENE_SIZE)
        self._mascot, self._top_scores = Mascot(120), TopScores(self.shell, self.state.start)
        self._tip, self._tip_timer = "", Timer(4_500)
        self._world = self.world
        self._stage: Widget = Spacer()

    @override
    def make_boards(self) -> list[Surface]:
        return [WellView(self.game, player) for player in self.players]

    @property
    @override
    def world(self) -> str:
        player = self.players[0]
        return player.setup.pool_for(player.side.wave).world

    @property
    @override
    def next_label(self) -> str:
        return _("New run")

    @override
    def build(self, frame: Frame) -> Widget:
        start = self.state.start
        level = _("{level}: {name}").format(level=title_text(self.state), name=rules_text(self.shell, start))
        score = Column(
            [
                LiveLabel(lambda: number_text(self.score), _SCORE, centred=True),
                LiveLabel(
                    lambda: level if start.journey else self._top_scores.chase_text(self.score), STRONG, True
                ),
            ],
            gap=0,
        )
        wave = Row([WaveMeter(self.players[0]), AtTop(frame.buttons[0])])
        self._stage = (
            AtTop(frame.demo)
            if frame.demo
            else (Spacer() if self.shell.style.large_text else Companion(self._mascot, self._advice))
        )
        parts = self.parts(0, score, wave)
        return SoloLayout(parts, NewsPill(self.news), self._stage, self.habitat, frame.prompts)

    def parts(self, number: int, score: Widget, wave: Widget) -> WellParts:
        player = self.players[number]
        powers = [
            PowerButton(player, power, partial(self._use, power, number), partial(self._glyph, power, number))
            for power in POWER_UPS
        ]
        return WellParts(
            self.boards[number], score, self.rings[number], Row(powers, gap=8), wave, self.queues[number]
        )

    @override
    def own_actions(self) -> Sequence[OwnAction]:
        held = dict.fromkeys(self.players[0].side.held) if self.game.people == 1 else {}
        return [OwnAction(power, _(POWER_NAMES[power]), partial(self._use, power, 0)) for power in held]

    @override
    def command(self, name: CommandName, device: Device, player: int) -> bool:
        power = (_BUTTONS if device.kind == "pad" else _KEYS).get(name)
        if power:
            self._use(power, player)
        return power is not None

    @override
    def update(self, ms: float) -> bool:
        moved = [super().update(ms), self._tip_timer.update(ms)]
        moved += [gauge.update(ms) for gauge in (*self.rings, *self.queues)]
        people = self.players[: self.game.people]
        self.shell.sounds.music.tension = max(player.danger for player in people)
        if any(isinstance(board, WellView) and board.has_landed for board in self.boards):
            self.shell.sounds.play("land")
        return any(moved) or self.players[0].setup.options.timed

    @override
    def react(self, event: Event) -> None:
        super().react(event)
        shell, palette = self.shell, self.shell.style.palette
        is_mine = getattr(event, "player", 0) < self.game.people
        match event:
            case Found(find) if find.player < self.game.people:
                self.welcome(find, self.boards[find.player].lattice.centre(find.cells[0]))
                shell.speech.say(f"{find.target.word}, {points_text(find.points)}")
                self._mascot.react("cheering", 700)
            case Burst():
                self._burst(event, is_mine)
            case AllClear() if is_mine:
                shell.effects.banner(_("All clear!"), self.boards[event.player].frame.inflate(-20, 0), 1_200)
                shell.effects.confetti(40)
                self.game.announce(
                    f"{_('All clear!')} +{number_text(event.points)}", palette.accent, "all-clear"
                )
            case Queued() if is_mine and event.drop.stack.words:
                shell.sounds.play("wave")
                self._warn(event.player)
            case Landed() if is_mine:
                self._landed(event.player)
            case Earned() if is_mine:
                self.game.announce(_(POWER_NOTES[event.power]), palette.capsule(2), "unlock")
            case Used() if is_mine:
                said = narration.torch_text(self.players[event.player].side) if event.power == "torch" else ""
                self.game.announce(_(POWER_NAMES[event.power]), palette.capsule(2), "power", said)
            case Missed() | Overflowed():
                self._mascot.react("wincing")
            case Ended() if self.is_good_end:
                self._mascot.react("cheering", 3_000)

    @override
    def words_text(self) -> str:
        return narration.words_text(self.players[self.game.active].side)

    @override
    def headline(self) -> str:
        if self.state.outcome == "won":
            return _("Solved!")
        return _("The well is full!") if self.players[0].side.overflowed else _("Run over")

    @override
    def results(self) -> Widget | None:
        side = self.players[0].side
        figures = {
            _("Words"): side.words,
            _("Waves"): side.wave,
            _("Best combo"): side.best_combo,
            _("Best chain"): side.best_chain,
        }
        return Grid(
            [Stat(name, partial(number_text, figure)) for name, figure in figures.items()], 140, gap=8
        )

    def _burst(self, event: Burst, is_mine: bool) -> None:
        shell = self.shell
        self.rings[event.player].pop.start()
        if not is_mine:
            shell.sounds.play("pop")
            return
        shell.sounds.play("burst")
        shell.sounds.play_step(event.combo + 2)
        shell.rumble(0.3 + 0.06 * event.combo, 100)
        if event.chain:
            words = _("Chain ×{count}!").format(count=event.chain) if event.chain > 1 else _("Chain!")
            self.game.announce(words, shell.style.palette.capsule(0), "chain")
        side = self.players[event.player].side
        if side.joined:
            shell.speech.say(_("Joined: {words}").format(words=narration.listed(side.stack, side.joined)))
            if not side.best_chain:
                self._give_tip(_("The fall joined a word. Take it for a chain!"))

    def _warn(self, player: int) -> None:
        if self.players[player].side.is_doomed:
            self._give_tip(_("That wave won't fit. Quick!"))
            self.shell.speech.say(self._tip)

    def _landed(self, player: int) -> None:
        self.shell.speech.say(narration.words_text(self.players[player].side))
        if self.world != self._world:
            self._world = self.world
            self.residents.clear()
            self.game.announce(world_name(self.world), self.shell.style.palette.accent, "whoosh")

    def _give_tip(self, words: str) -> None:
        self._tip = words
        self._tip_timer.start()

    def _advice(self) -> str:
        side, game = self.players[0].side, self.game
        if self._tip_timer.running:
            return self._tip
        if side.words:
            return ""
        if game.selection.chosen:
            return coach.lesson(game.selection, self.shell.device, self.shell.scene.glyph("confirm").name)
        return _("Burst the bright words. Dark ones must fall into place.")

    def _use(self, power: PowerUp, player: int) -> None:
        self.game.play(Power(power, at=self.game.now, player=player))

    def _glyph(self, power: PowerUp, player: int) -> Glyph | None:
        seats, shell = self.game.seats.devices, self.shell
        device = (seats[player] if seats else shell.device) if player < self.game.people else None
        if device is None or device.points:
            return None
        commands = _BUTTONS if device.kind == "pad" else _KEYS
        name = next(name for name in commands if commands[name] == power)
        glyph = glyph_for(name, device, shell.devices, shell.settings.pad_style)
        return glyph if glyph.name else None
