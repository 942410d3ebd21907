"""A crowd at a kiosk: random events from every device, between spells of proper play."""

import random
from collections import Counter

import pygame

from game.app import STEP_MS
from game.scenes.setup.mode_picker import group_of
from tests.support.hands import Pad, Touch
from tests.support.tour import open_targets

KEYS = [
    "up",
    "down",
    "left",
    "right",
    "return",
    "space",
    "escape",
    "tab",
    "h",
    "l",
    "p",
    "w",
    "r",
    "backspace",
    "f11",
]
SIZES = [(800, 600), (1280, 800), (600, 1024), (1024, 768), (768, 1280), (900, 900)]
# In order of preference, the buttons that lead towards the menu.
WAYS_OUT = [
    "touch-to-play",
    "keep-playing",
    "Discard",
    "menu",
    "cancel",
    "decline",
    "back",
    "pause",
    "done",
    "map",
]
_GROUPS = {"cascade": "cascade", "solo": "free-play", "together": "together"}
_WAYS_IN = (["play"], ["journey"], ["cascade", "start"], ["together", "start"], ["lab"], [])
_FINGERS = 6
_EVENTS_A_FRAME = 4


class Monkey:
    def __init__(self, game, seed):
        self.game, self.random = game, random.Random(seed)
        self.events = self.games = 0
        self.escaped_from = Counter()
        self._touch, self._pads = Touch(game), []

    def run(self, games, events):
        while self.games < games or self.events < events:
            self._play_properly()
            for _ in range(4):
                self._bash(self.random.randrange(events // games // 3 + 1))
                if self.random.random() < 0.4:
                    self._find_way_out()
            if self.random.random() < 0.05:
                self._walk_away()

    def put_down(self):
        while self._pads:
            self._pads.pop().put_down()

    def _bash(self, count):
        kinds = [self._finger, self._aimed_tap, self._mouse, self._key, self._pad, self._rarity]
        for number in range(count):
            self.random.choices(kinds, (30, 8, 15, 22, 24, 1))[0]()
            if number % _EVENTS_A_FRAME == 0:
                self.game.app.frame(self.random.choice((STEP_MS, STEP_MS, STEP_MS, 120)))

    def _post(self, kind, **attributes):
        self.events += 1
        pygame.event.post(pygame.Event(kind, attributes))

    def _anywhere(self):
        return self.random.uniform(-0.05, 1.05), self.random.uniform(-0.05, 1.05)

    def _finger(self):
        kind = self.random.choice(
            (pygame.FINGERDOWN, pygame.FINGERMOTION, pygame.FINGERMOTION, pygame.FINGERUP)
        )
        x, y = self._anywhere()
        self._post(kind, touch_id=1, finger_id=self.random.randrange(_FINGERS), x=x, y=y)

    def _aimed_tap(self):
        """Random places alone would seldom get past the first screen."""
        self._lift_everything()
        (x, y), (width, height) = (
            self.random.choice(self._controls()).rect.center,
            self.game.shell.style.window,
        )
        for kind in (pygame.FINGERDOWN, pygame.FINGERUP):
            self._post(kind, touch_id=1, finger_id=0, x=x / width, y=y / height)

    def _mouse(self):
        place = tuple(
            round(share * side)
            for share, side in zip(self._anywhere(), self.game.shell.style.window, strict=True)
        )
        kind = self.random.choice(
            (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
        )
        self._post(kind, pos=place, button=self.random.choice((1, 1, 1, 2, 3)), y=self.random.randint(-3, 3))

    def _key(self):
        key = pygame.key.key_code(self.random.choice(KEYS))
        self._post(pygame.KEYDOWN, key=key, mod=self.random.choice((0, 0, 0, pygame.KMOD_SHIFT)))
        if self.random.random() < 0.3:
            self._post(
                pygame.TEXTINPUT, text=self.random.choice(("a", "Z", "7", " ", "ß", "\u0301", "漢", "😀"))
            )
        if self.random.random() < 0.95:
            self._post(pygame.KEYUP, key=key, mod=0)

    def _pad(self):
        if not self._pads:
            self._pads.append(Pad(self.game))
        number = self.random.choice(self._pads).device.number
        if self.random.random() < 0.3:
            tilt = self.random.choice((0, 0, self.random.randint(-32768, 32767)))
            self._post(
                pygame.CONTROLLERAXISMOTION, instance_id=number, axis=self.random.randrange(6), value=tilt
            )
            return
        button = self.random.choice((0, 0, 11, 12, 13, 14, self.random.randrange(21)))
        for kind in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            self._post(kind, instance_id=number, button=button)

    def _rarity(self):
        self.events += 1
        match self.random.randrange(6):
            case 0:
                self.game.resize(self.random.choice(SIZES))
            case 1 if len(self._pads) < 5:
                self._pads.append(Pad(self.game))
            case 2 if self._pads:
                self._pads.pop(self.random.randrange(len(self._pads))).put_down()
            case 3:
                self._post(pygame.WINDOWFOCUSLOST)
            case 4:
                self._post(pygame.QUIT)
            case _:
                self._post(pygame.DROPTEXT, text="cat, dog")

    def _controls(self):
        page = self.game.scene.page
        return [widget for widget in page.root.walk() if widget.focusable] or [page.root]

    def _lift_everything(self):
        for finger in range(_FINGERS):
            pygame.event.post(pygame.Event(pygame.FINGERUP, touch_id=1, finger_id=finger, x=0, y=0))
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONUP, pos=(0, 0), button=1))

    def _calm_down(self):
        self._lift_everything()
        self.game.send(pygame.WINDOWFOCUSLOST)
        self.game.await_results()
        self.game.finish_jobs()

    def _find_way_out(self):
        """By touch alone, from wherever the crowd left it."""
        self._calm_down()
        for _ in range(12):
            assert self.game.shell.running, "a visitor made it quit"
            if self.game.showing.endswith("Menu"):
                return
            self.escaped_from[self.game.showing] += 1
            way = next(filter(self.game.find, WAYS_OUT), None)
            assert way, f"{self.game.showing} has no way out"
            self._touch.choose(way)
            self.game.await_results()
        raise AssertionError(f"the ways out of {self.game.showing} go in circles")

    def _play_properly(self):
        game, touch = self.game, self._touch
        self._find_way_out()
        mode = self.random.choice(game.shell.modes)
        touch.choose(_GROUPS[group_of(mode)])
        touch.choose(*[mode] * bool(game.find(mode)), "options")
        for option in filter(game.find, ("words-are", "level", "clues")):
            for _ in range(self.random.randrange(5)):
                touch.step_option(option, 1)
        touch.choose("Start")
        if game.showing == "Lobby":
            touch.choose("Start")
        session = game.scene.session
        game.wait(2)
        for _ in range(self.random.randrange(1, 14)):
            if not session.state.outcome and (targets := open_targets(game)):
                touch.trace(self.random.choice(targets).cells)
        if not session.state.outcome:
            touch.choose("pause", "stop", "accept")
        assert session.record, "the game did not end"
        self.games += 1
        # The crowd then starts from the results, from another game, or from the menu.
        game.await_results()
        if self.random.random() < 0.6:
            self._find_way_out()
            touch.choose(*self.random.choice(_WAYS_IN))

    def _walk_away(self):
        self._calm_down()
        for _ in range(460):
            self.game.app.frame(250)
        assert self.game.showing == "Attract", f"{self.game.showing} outlasted the idle time"
