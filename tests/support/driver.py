"""The whole game in a headless window, with time under the test's control."""

from copy import replace

import pygame

from game.app import STEP_MS, App, start_video
from game.commands.window import open_first_scene
from game.screens import Screens
from game.shell.shell import Shell
from game.storage.store import Store
from game.text.translation import _ as translated
from tests.support.hands import HANDS


class Game:
    def __init__(self, folder, size=(1280, 800), start=None, shell=None, **settings):
        start_video()
        pygame.event.clear()
        self.folder = folder
        self.shell = shell or Shell(Store(folder), Screens)
        self.shell.change(replace(self.shell.settings, **settings))
        self.app = App(self.shell, size)
        self._hands = []
        self._open = True
        if self.shell.kiosk:
            self.shell.end_visit()
        else:
            open_first_scene(self.shell, start)
        self.app.start()
        self.finish_jobs()

    @property
    def scene(self):
        return self.shell.scene

    @property
    def showing(self):
        return type(self.scene).__name__

    @property
    def state(self):
        return self.scene.session.state

    @property
    def text(self):
        """What the scene would read out, which is what it shows."""
        return self.scene.page.root.spoken

    @property
    def news(self):
        """What the pill over the board says."""
        news = self.scene.presenter.news()
        return news.words if news else ""

    def find(self, name):
        """The control with this id, or else the one that shows or speaks this name."""
        page = self.scene.page
        controls = [widget for widget in page.root.walk() if widget.focusable]
        named = (w for w in controls if {name, translated(name)} & {w.label, getattr(w, "name", None)})
        return (
            page.find(name)
            or next(named, None)
            or page.find(name.lower().replace(" ", "-") * (len(name) > 1))
        )

    def hand(self, device):
        self._hands.append(HANDS[device](self))
        return self._hands[-1]

    def send(self, kind, **attributes):
        pygame.event.post(pygame.Event(kind, attributes))
        self.frame()

    def frame(self, ms=STEP_MS):
        """Work that a game does off the frame is waited for, so that tests do not race with it."""
        self.app.frame(ms)
        if (session := getattr(self.scene, "session", None)) and session.is_preparing:
            self.shell.jobs.wait()
            self.app.frame(STEP_MS)

    def wait(self, seconds):
        for _ in range(round(seconds * 10)):
            self.frame(100)

    def await_results(self):
        """A finished board stays up for a moment, and the results ignore presses for another."""
        for _ in range(30):
            if self.showing == "PlayScene" and self.state.outcome:
                self.frame(100)
        if self.showing == "Results":
            self.wait(0.4)

    def finish_jobs(self):
        self.frame()
        while self.shell.jobs.busy:
            self.shell.jobs.wait()
            self.frame()

    def resize(self, size):
        self.app.window.size = size
        self.frame()
        assert self.shell.style.window == size

    def screenshot(self, path):
        pygame.image.save(self.app.window.get_surface(), path)

    def kill(self):
        """Stops as `kill -9` would, with no chance to save."""
        self._shut(self.app.window.destroy)
        self.shell.store.disk.close()

    def close(self):
        self._shut(self.app.close)

    def _shut(self, end):
        if self._open:
            self._open = False
            for hand in self._hands:
                hand.put_down()
            end()
