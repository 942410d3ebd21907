"""Which demonstration a game needs, and the screen that shows it from the pause menu."""

from typing import TYPE_CHECKING, override

from game.scenes.play.how_to_play.demo import Demo
from game.shell.scene import Scene
from game.text.translation import _
from game.ui.device_art import Hand
from game.ui.style import HEADING
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column

if TYPE_CHECKING:
    from game.scenes.play.scene import PlayScene


def topics(game: PlayScene) -> tuple[str, ...]:
    """The device in hand, the path rule, and the mode if it plays differently from a plain list."""
    mode = [game.state.start.mode] if game.session.mode.words != "list" else []
    return game.shell.device.kind, game.state.puzzle.spec.path, *mode


def demo_for(game: PlayScene, cell: int, like: Widget | None = None) -> Demo:
    """It goes on from where `like` has got to."""
    shell = game.shell
    hand: Hand = "switch" if shell.settings.scan_ms else shell.device.kind
    completes = game.session.mode.words != "dictionary"
    demo = Demo(hand, game.state.puzzle.spec.path, game.glyph("confirm"), completes, cell)
    demo.ms = like.ms if isinstance(like, Demo) else 0
    return demo


class HowToPlay(Scene):
    first_focus = "done"

    def __init__(self, game: PlayScene) -> None:
        super().__init__(game.shell)
        self.title, self._game = _("How to play"), game
        self._demo, self._device = demo_for(game, cell=72), game.shell.device

    @override
    def build(self) -> Widget:
        about = self._game.presenter.about
        body = Column([Label(_(about.name), HEADING), Label(_(about.sentence)), self._demo], gap=10)
        return self.framed(body, Button("done", _("Done"), self.back, "primary"), width=800)

    @override
    def update(self, ms: float) -> bool:
        if self._device != self.shell.device:
            self._demo, self._device = demo_for(self._game, cell=72), self.shell.device
            self.refresh()
        self._demo.update(ms)
        return True
