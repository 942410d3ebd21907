"""Checks that play the game through input events."""

import tempfile
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path

import pygame

from game.app import STEP_MS, App
from game.commands.self_test.checks import require
from game.commands.window import open_first_scene
from game.engine.puzzle import Target
from game.scenes.home.menu import Menu
from game.scenes.play.pause import Pause
from game.scenes.play.results.scene import Results
from game.scenes.play.scene import PlayScene
from game.screens import Screens
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.store import Store

_MENU_ENTRIES = (
    "map",
    "cascade",
    "free-play",
    "together",
    "album",
    "daily-puzzle",
    "records",
    "settings",
    "studio",
    "lab",
)
_WORDS_BEFORE_CLOSING = 2


class _Player:
    """Plays in a window by posting events to SDL's queue."""

    def __init__(self, folder: Path) -> None:
        pygame.event.clear()
        self.shell = Shell(Store(folder), Screens)
        self._app = App(self.shell, (1280, 800))
        open_first_scene(self.shell, None)
        self._app.start()
        self.wait(0)

    def close(self) -> None:
        self._app.close()

    def expect[S: Scene](self, kind: type[S]) -> S:
        scene = self.shell.scene
        if not isinstance(scene, kind):
            raise AssertionError(f"{type(scene).__name__} is showing, and not {kind.__name__}")
        return scene

    def wait(self, seconds: int) -> None:
        self.shell.jobs.wait()
        for _ in range(1 + seconds * 10):
            self._app.frame(100)

    def press(self, key: int) -> None:
        self._send(pygame.KEYDOWN, key=key, mod=0)
        self._send(pygame.KEYUP, key=key, mod=0)
        self.wait(0)

    def click(self, key: str) -> None:
        widget = self.shell.scene.page.find(key)
        if widget is None:
            raise AssertionError(f"there is no button {key!r}")
        self._drag([widget.rect.center])
        self.wait(0)

    def find(self, targets: Sequence[Target]) -> None:
        board = self.expect(PlayScene).board
        for target in targets:
            self._drag([board.lattice.centre(cell) for cell in target.cells])

    def _drag(self, points: Sequence[tuple[int, int]]) -> None:
        self._send(pygame.MOUSEBUTTONDOWN, pos=points[0], button=pygame.BUTTON_LEFT)
        for point in points[1:]:
            self._send(pygame.MOUSEMOTION, pos=point)
        self._send(pygame.MOUSEBUTTONUP, pos=points[-1], button=pygame.BUTTON_LEFT)

    def _send(self, kind: int, **attributes: int | tuple[int, int]) -> None:
        pygame.event.post(pygame.Event(kind, attributes))
        self._app.frame(STEP_MS)


@contextmanager
def _data_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def check_game() -> str:
    with _data_folder() as folder:
        with closing(_Player(folder)) as player:
            player.press(pygame.K_RETURN)
            targets = player.expect(PlayScene).state.puzzle.targets
            player.find(targets[:_WORDS_BEFORE_CLOSING])
        with closing(_Player(folder)) as player:
            player.expect(Pause)
            player.press(pygame.K_RETURN)
            kept = player.expect(PlayScene).state.words_found
            require(kept == _WORDS_BEFORE_CLOSING, f"the save kept {kept} of {_WORDS_BEFORE_CLOSING} words")
            player.find(targets[_WORDS_BEFORE_CLOSING:])
            player.wait(2)
            player.expect(Results)
        records = Store(folder).records.all()
    require([record.won for record in records] == [True], "the win was not recorded")
    return f"played a Journey level, saved, resumed and won with {records[0].score} points"


def check_screens() -> str:
    for entry in _MENU_ENTRIES:
        with _data_folder() as folder, closing(_Player(folder)) as player:
            player.click(entry)
            require(not isinstance(player.shell.scene, Menu), f"{entry} did not open")
    return f"{len(_MENU_ENTRIES)} opened from the menu"
