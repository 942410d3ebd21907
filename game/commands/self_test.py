"""`--self-test`: plays, saves and prints without a screen, and loads whatever a build could lack."""

import importlib
import os
import pkgutil
import tempfile
import tomllib
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TypeVar

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")

import pygame

import game
from game.app import STEP_MS, App, start_video
from game.commands.window import open_first_scene
from game.content.dictionary import load_dictionary
from game.engine import generate
from game.engine.puzzle import Target
from game.export.formats import FORMATS, render
from game.export.printing import PrintOptions
from game.readers.text_files import decode
from game.scenes.home.menu import Menu
from game.scenes.play.pause import Pause
from game.scenes.play.results import Results
from game.scenes.play.scene import PlayScene
from game.screens import Screens
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.store import Store
from game.system.paths import ASSETS

S = TypeVar("S", bound=Scene)

_MENU_ENTRIES = ("new-game", "daily-puzzle", "records", "settings", "studio", "lab")
_WORDS_BEFORE_CLOSING = 3


def run() -> int:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    start_video()
    passed = [_passes(check) for check in CHECKS]
    print(f"{game.TITLE} {game.__version__}: {sum(passed)} of {len(passed)} checks passed")
    return 0 if all(passed) else 1


def _passes(check: Callable[[], str]) -> bool:
    name = check.__name__.removeprefix("_check_")
    try:
        print(f"ok      {name}: {check()}", flush=True)
    except Exception as error:
        print(f"FAILED  {name}: {error}", flush=True)
        traceback.print_exc()
        return False
    return True


def _require(holds: object, otherwise: str) -> None:
    if not holds:
        raise AssertionError(otherwise)


class _Player:
    """Works a window through SDL's event queue."""

    def __init__(self, folder: Path) -> None:
        pygame.event.clear()
        self.shell = Shell(Store(folder), Screens)
        self._app = App(self.shell, (1280, 800))
        open_first_scene(self.shell, None)
        self._app.start()
        self.wait(0)

    def close(self) -> None:
        self._app.close()

    def expect(self, kind: type[S]) -> S:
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

    def _send(self, kind: int, **attributes: object) -> None:
        pygame.event.post(pygame.Event(kind, attributes))
        self._app.frame(STEP_MS)


@contextmanager
def _data_folder() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def _check_game() -> str:
    with _data_folder() as folder:
        with closing(_Player(folder)) as player:
            player.press(pygame.K_RETURN)
            targets = player.expect(PlayScene).state.puzzle.targets
            player.find(targets[:_WORDS_BEFORE_CLOSING])
        with closing(_Player(folder)) as player:
            player.expect(Pause)
            player.press(pygame.K_RETURN)
            kept = player.expect(PlayScene).state.words_found
            _require(kept == _WORDS_BEFORE_CLOSING, f"the save kept {kept} of {_WORDS_BEFORE_CLOSING} words")
            player.find(targets[_WORDS_BEFORE_CLOSING:])
            player.wait(2)
            player.expect(Results)
        records = Store(folder).records.all()
    _require([record.won for record in records] == [True], "the win was not recorded")
    return f"played, saved, resumed and won with {records[0].score} points"


def _check_screens() -> str:
    for entry in _MENU_ENTRIES:
        with _data_folder() as folder, closing(_Player(folder)) as player:
            player.click(entry)
            _require(not isinstance(player.shell.scene, Menu), f"{entry} did not open")
    return f"{len(_MENU_ENTRIES)} opened from the menu"


def _check_printing() -> str:
    puzzle = generate(["cat", "ice cream", "γάτα"], seed=1)
    files = {format: render([puzzle], format, PrintOptions())[0][1] for format in FORMATS}
    _require(files["pdf"].startswith(b"%PDF") and b"/FontFile2" in files["pdf"], "the PDF has no fonts")
    _require(all(files.values()), "a file is empty")
    return f"a PDF of {len(files['pdf']):,} bytes, and {len(files) - 1} other formats"


def _check_modules() -> str:
    found = [module.name for module in pkgutil.walk_packages(game.__path__, "game.")]
    loaded = [importlib.import_module(name) for name in found if name != "game.__main__"]
    _require(loaded, "none can be listed")
    return f"{len(loaded)} imported"


def _check_assets() -> str:
    pygame.mixer.init()
    loaders: dict[str, tuple[str, Callable[[Path], object]]] = {
        "fonts": ("*.ttf", lambda path: pygame.Font(path, 20).render("Word", True, "white")),
        "sprites": ("*", pygame.image.load),
        "sounds": ("*.ogg", pygame.mixer.Sound),
    }
    counts = []
    for kind, (pattern, load) in loaders.items():
        loaded = [load(path) for path in (ASSETS / kind).glob(pattern)]
        _require(loaded, f"there are no {kind} in {ASSETS}")
        counts.append(f"{len(loaded)} {kind}")
    # A game plays on without an effect, so only this check would notice.
    for name in tomllib.loads((ASSETS / "sounds" / "effects.toml").read_text("utf-8")).keys() - {"note"}:
        _require((ASSETS / "sounds" / f"{name}.ogg").exists(), f"the sound {name}.ogg is missing")
    return ", ".join(counts)


def _check_dictionary() -> str:
    dictionary = load_dictionary()
    _require(dictionary.common and dictionary.rare, "it is empty")
    return f"{len(dictionary.common) + len(dictionary.rare):,} words"


def _check_encodings() -> str:
    words = "кошка\nсобака\nлошадь\nкорова\nмедведь\nчерепаха\n"
    _require(decode(words.encode("cp1251")) == words, "a Windows-1251 word list was misread")
    return "a Windows-1251 word list was read"


def _check_speech() -> str:
    import prism

    # Only the library: whether a speech service runs is no fault of the installation.
    services = prism.Context().backends_count
    _require(services, "its library knows no speech service")
    return f"its library knows {services} kinds of speech service"


CHECKS = (
    _check_modules,
    _check_assets,
    _check_game,
    _check_screens,
    _check_printing,
    _check_dictionary,
    _check_encodings,
    _check_speech,
)
