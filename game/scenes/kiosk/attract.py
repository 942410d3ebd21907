"""What a kiosk shows between visitors."""

from collections.abc import Sequence
from copy import replace
from functools import partial
from typing import TYPE_CHECKING, override

from game.input.actions import Action
from game.scenes.common import launch
from game.scenes.common.describing import mode_name
from game.scenes.common.tables import score_table
from game.scenes.kiosk.idle import is_deliberate
from game.scenes.kiosk.scores import best_of, scored_modes
from game.shell.scene import Scene
from game.text.translation import _
from game.ui.scenery.mascot import Mascot
from game.ui.style import CAPTION, HERO
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Beside, Column, Panel
from game.ui.widgets.scroll import Scroll

if TYPE_CHECKING:
    from game.scenes.kiosk.shell import KioskShell

_SCORES_SHOWN = 5


class Attract(Scene):
    """It plays Cascade, or on a kiosk without that, the first mode."""

    shell: KioskShell
    first_focus = "touch-to-play"

    def __init__(self, shell: KioskShell) -> None:
        super().__init__(shell)
        self.title = _("Touch to play")
        self._mode = launch.HEADLINE_MODE if launch.HEADLINE_MODE in shell.modes else shell.modes[0]
        choices = replace(launch.usual_choices(shell), mode=self._mode)
        self.showcase = shell.navigator.showcase(partial(launch.sample_start, shell, choices))
        self.world = shell.venue_lists[0].pack.world if shell.venue_lists else ""

    @override
    def prompts(self) -> Sequence[tuple[str, str]]:
        return ()

    @override
    def build(self) -> Widget:
        shell = self.shell
        best = best_of(shell.contenders(), self._mode)[:_SCORES_SHOWN]
        heading = _("Today's top scores in {mode}").format(mode=mode_name(shell, self._mode))
        table = score_table(best, dated=False) if best else Label(_("Be the first!"), tone="muted")
        scores = (
            Panel([Label(heading, CAPTION, "highlight"), table], gap=6)
            if self._mode in scored_modes(shell)
            else None
        )
        mascot = None if shell.style.narrow else Mascot(150, "cheering").grown()
        start = Button("touch-to-play", self.title, shell.greet_visitor, "primary", type=HERO)
        panel = Column([Scroll(Column([scores, mascot]), least=150), start], gap=16)
        return Beside(self.showcase, panel, shell.branding.masthead(), 0.8, panel_width=460)

    @override
    def handle(self, action: Action) -> None:
        if is_deliberate(action):
            self.shell.sounds.play("press")
            self.shell.greet_visitor()

    @override
    def update(self, ms: float) -> bool:
        self.shell.clock.wake()
        return self.showcase.update(ms)
