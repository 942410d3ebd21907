"""Where players join a match, and choose a rival and the number of rounds."""

from collections.abc import Sequence
from copy import replace
from functools import partial
from typing import Literal, override

from game.engine.modes import MODES
from game.engine.modes.rivals import RIVALS
from game.engine.modes.versus import TURN_MS
from game.engine.state import Start
from game.input.actions import KEYBOARD, MOUSE, Action, Command, Device, Unplugged
from game.input.seats import Seats
from game.scenes.common import launch
from game.scenes.setup.lobby_cards import RivalCard, SeatCard
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.rivals import RIVAL_TEXTS
from game.text.translation import N_, _, ngettext
from game.ui.prompts import glyph_for
from game.ui.style import HEADING, SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid
from game.ui.widgets.options import Switch, choice

_DEVICE_NAMES = {"mouse": N_("Mouse or touch"), "keyboard": N_("Keyboard"), "pad": N_("Gamepad")}


class Lobby(Scene):
    first_focus = "start"

    def __init__(self, shell: Shell, start: Start) -> None:
        super().__init__(shell)
        self.title, self._start = _("Who is playing?"), start
        self._mode = MODES[start.mode]
        self._most = self._mode.players[-1]
        self._seats = Seats(self._most)
        self._seats.join(shell.device)
        self._beaten = {record.rival for record in shell.store.records.all() if record.won}
        self._chosen_rival = next((name for name in RIVALS if name not in self._beaten), list(RIVALS)[-1])
        # One person always has a rival. More have one only if they ask.
        self._wants_rival = False
        # How many share one screen in turns; 0 for a race.
        self._turns = 0
        # A kiosk's visitors who chose to play together have only its touch screen.
        self._sides = bool(shell.kiosk) and shell.device.kind == "touch"
        self._rounds: Literal[1, 3] = 3 if self._mode.has_rounds else 1

    @property
    def _people(self) -> list[str]:
        """What each one plays with."""
        if self._turns or self._sides:
            return [_("Takes turns")] * self._turns or [_("One side of the screen")] * 2
        return [_(_DEVICE_NAMES[device.kind]) for device in self._seats.devices if device]

    @property
    def _has_free_seat(self) -> bool:
        return not (self._turns or self._sides) and self._seats.vacant is not None

    @property
    def _rival(self) -> str:
        return (
            self._chosen_rival if self._has_free_seat and (len(self._people) < 2 or self._wants_rival) else ""
        )

    @override
    def prompts(self) -> Sequence[tuple[str, str]]:
        return ("confirm", _("Join or choose")), ("back", _("Leave"))

    @override
    def build(self) -> Widget:
        rounds: dict[Literal[1, 3], str] = {3: _("Best of three"), 1: _("One round")}
        turns = {0: _("Off")} | {
            count: ngettext("{count} player", "{count} players", count).format(count=count)
            for count in range(2, self._most + 1)
        }
        has_rounds, by_touch = self._mode.has_rounds, self._sides or self.shell.device.kind == "touch"
        options = [
            choice("rounds", _("Match"), rounds, self._rounds, self._set_rounds) if has_rounds else None,
            choice("take-turns", _("Take turns"), turns, self._turns, self._set_turns)
            if has_rounds
            else None,
        ]
        sides = Switch("two-sides", _("Two players, one on each side"), self._sides, self._set_sides)
        mouse_may_join = self._has_free_seat and self._seats.player_of(MOUSE) is None
        join = Button("join-mouse", _("Join with the mouse"), partial(self._join, MOUSE), "quiet")
        rows = [
            Grid(self._seat_cards(), least_width=210),
            Label(self._advice(), SMALL, "muted"),
            sides if by_touch else None,
            Grid(self._rival_cards(), least_width=200) if self._has_free_seat else None,
            Grid(options, least_width=440) if any(options) else None,
            join if mouse_may_join else None,
        ]
        start = Button("start", _("Start"), self._begin, "primary", icon="play", type=HEADING)
        return self.framed(Column(rows), start, width=1060)

    def _seat_cards(self) -> list[Widget]:
        players = [(_("Player {number}").format(number=n), how) for n, how in enumerate(self._people, 1)]
        if self._rival:
            players.append((_(RIVAL_TEXTS[self._rival].name), _("Computer")))
        taken = [SeatCard(player, *words) for player, words in enumerate(players)]
        return [*taken, *map(SeatCard, range(len(taken), self._most))]

    def _rival_cards(self) -> list[Widget]:
        return [
            RivalCard(name, name == self._rival, name in self._beaten, partial(self._choose_rival, name))
            for name in RIVALS
        ]

    def _advice(self) -> str:
        shell = self.shell
        if self._turns:
            advice = _("Pass the screen round: a find, a miss or {seconds} seconds ends a turn.")
            return advice.format(seconds=TURN_MS // 1000)
        if shell.device.kind == "touch":
            return _("Choose a rival, or share this screen with a friend.")
        button, key = (
            glyph_for("confirm", device, shell.devices, shell.settings.pad_style).name
            for device in (shell.device if shell.device.kind == "pad" else Device("pad"), KEYBOARD)
        )
        advice = _("Everyone plays at once. To join, press {button} on a gamepad, or {key} on the keyboard.")
        return advice.format(button=button, key=key)

    @override
    def handle(self, action: Action) -> None:
        device = action.device
        if action == Command(device, "confirm") and not (self._turns or self._sides) and self._join(device):
            return
        leaving = action == Command(device, "back") and self._seats.player_of(device)
        if leaving or isinstance(action, Unplugged):
            self._seats.drop(device)
            self._seats.devices.sort(key=lambda seat: seat is None)
            self.refresh()
        else:
            super().handle(action)

    def _join(self, device: Device) -> bool:
        player = self._seats.join(device)
        if player is not None:
            self.shell.sounds.play("join")
            self.shell.speech.say(_("Player {number} joined").format(number=player + 1))
            self.refresh("start")
        return player is not None

    def _choose_rival(self, name: str) -> None:
        """Among several people, choosing the chosen rival sends it away."""
        self._wants_rival = len(self._people) > 1 and name != self._rival
        self._chosen_rival = name
        self.refresh()

    def _set_rounds(self, rounds: Literal[1, 3]) -> None:
        self._rounds = rounds
        self.refresh()

    def _set_turns(self, players: int) -> None:
        self._turns, self._sides = players, False
        self.refresh()

    def _set_sides(self, on: bool) -> None:
        self._turns, self._sides = 0, on
        self.refresh()

    def _begin(self) -> None:
        people, rival = max(1, len(self._people)), self._rival
        start = replace(self._start, turns=bool(self._turns), sides=self._sides, rounds=self._rounds)
        start = replace(start, players=people + bool(rival), rival=bool(rival), rival_name=rival)
        self._seats.close_up()
        launch.play(
            self.shell, start, self._seats if people > 1 and not (self._turns or self._sides) else None
        )
