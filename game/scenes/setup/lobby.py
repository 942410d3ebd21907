"""Where players join a match."""

from collections.abc import Sequence
from copy import replace

from pygame import Rect

from game.engine.state import MAX_PLAYERS, Start
from game.input.actions import KEYBOARD, MOUSE, Action, Command, Device, Unplugged
from game.input.seats import Seats
from game.scenes.common import launch
from game.scenes.common.found_words import player_badge
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _
from game.ui.draw import text
from game.ui.draw.canvas import Canvas
from game.ui.prompts import glyph_for
from game.ui.style import HEADING, SMALL, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid
from game.ui.widgets.options import Switch, choice

_DEVICE_NAMES = {"mouse": "Mouse or touch", "keyboard": "Keyboard", "pad": "Gamepad"}
_TURNS = {0: "Off"} | {count: f"{count} players" for count in range(2, MAX_PLAYERS + 1)}


class _Seat(Widget):
    def __init__(self, player: int, name: str, detail: str) -> None:
        super().__init__()
        self._player, self._name, self._detail = player, name, detail

    @property
    def spoken(self) -> str:
        return f"{self._name}, {self._detail}" if self._name else ""

    def height_for(self, width: int) -> int:
        return self.style.px(170) + 2 * text.line_height(self.style.font(STRONG))

    def paint(self, canvas: Canvas) -> None:
        style, palette, taken = self.style, self.style.palette, bool(self._name)
        self.paint_surface(canvas, palette.capsule(self._player) if taken else palette.panel)
        ink, line = palette.ink if taken else palette.muted, text.line_height(style.font(STRONG))
        canvas.icon(
            player_badge(self._player), (self.rect.centerx, self.rect.y + style.px(80)), style.px(80), ink
        )
        name = Rect(
            self.rect.x + style.px(8), self.rect.y + style.px(146), self.rect.width - style.px(16), line
        )
        canvas.text(self._name or "Free", name, style.font(STRONG), ink, "centre")
        canvas.text(self._detail, name.move(0, line), style.font(SMALL), ink, "centre")


class Lobby(Scene):
    title = "Who is playing?"
    first_focus = "start"

    def __init__(self, shell: Shell, start: Start) -> None:
        super().__init__(shell)
        self._start = start
        self._seats = Seats(MAX_PLAYERS)
        self._seats.join(shell.device)
        self._wants_rival = False
        # How many share one screen in turns; 0 for a race.
        self._turns = 0

    @property
    def _people(self) -> list[str]:
        if self._turns:
            return ["Takes turns"] * self._turns
        return [_DEVICE_NAMES[device.kind] for device in self._seats.devices if device]

    @property
    def _rival(self) -> bool:
        people = len(self._people)
        return not self._turns and people < MAX_PLAYERS and (people < 2 or self._wants_rival)

    def prompts(self) -> Sequence[tuple[str, str]]:
        return ("confirm", "Join or choose"), ("back", "Leave")

    def build(self) -> Widget:
        players = [(f"Player {number}", device) for number, device in enumerate(self._people, 1)]
        players += [("Computer", f"{self._start.level.title()} pace")] * self._rival
        players += [("", "")] * (MAX_PLAYERS - len(players))
        racing, room = not self._turns, self._seats.vacant is not None
        columns = 2 if self.shell.style.portrait else MAX_PLAYERS
        rows = [
            Grid(
                [_Seat(number, *player) for number, player in enumerate(players)],
                least_width=150,
                most=columns,
            ),
            Label(self._advice(), tone="muted"),
            choice(
                "take-turns-on-one-screen",
                _("Take turns on one screen"),
                _TURNS,
                self._turns,
                self._set_turns,
            ),
            Button("join-with-the-mouse", _("Join with the mouse"), lambda: self._join(MOUSE))
            if racing and room and self._seats.player_of(MOUSE) is None
            else None,
            Switch("computer-rival", _("Computer rival"), self._rival, self._set_rival)
            if racing and room and len(self._people) > 1
            else None,
        ]
        return self.framed(
            Column(rows), Button("start", _("Start"), self._begin, "primary", icon="play", type=HEADING)
        )

    def _advice(self) -> str:
        if self._turns:
            return "Pass the screen round: a find, a miss or 20 seconds ends a turn."
        if self.shell.device.kind == "touch":
            return "Play the computer, or choose how many of you will take turns on this screen."
        shell = self.shell
        button, key = (
            glyph_for("confirm", device, shell.devices, shell.settings.pad_style).name
            for device in (shell.device if shell.device.kind == "pad" else Device("pad"), KEYBOARD)
        )
        return f"Everyone plays at once. To join, press {button} on a gamepad, or {key} on the keyboard."

    def handle(self, action: Action) -> None:
        device = action.device
        if action == Command(device, "confirm") and not self._turns and self._join(device):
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
            self.shell.speech.say(f"Player {player + 1} joined")
            self.refresh("start")
        return player is not None

    def _set_rival(self, wanted: bool) -> None:
        self._wants_rival = wanted
        self.refresh()

    def _set_turns(self, players: int) -> None:
        self._turns = players
        self.refresh()

    def _begin(self) -> None:
        people, rival = max(1, len(self._people)), self._rival
        start = replace(self._start, players=people + rival, rival=rival, turns=bool(self._turns))
        self._seats.close_up()
        launch.play(self.shell, start, self._seats if people > 1 and not self._turns else None)
