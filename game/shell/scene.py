"""What every screen has in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from game.input.actions import Action, Command
from game.shell.scan_items import ScanItem, page_items
from game.text.translation import _
from game.ui.draw.canvas import Canvas
from game.ui.page import Page
from game.ui.prompts import Glyph, Prompts, glyph_for
from game.ui.style import TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Centred, Column, Row, ScrollingCard
from game.ui.widgets.scroll import Scroll

if TYPE_CHECKING:
    from game.shell.shell import Shell


class Scene(ABC):
    """A scene builds its widgets from its own state, and calls `refresh` when that state changes."""

    title = ""
    # The id of the widget that starts with focus.
    first_focus = ""
    # While typing, letter keys are text. While capturing, keys and buttons arrive unbound.
    typing = capturing = False
    # Whether a game that is started from here offers a way back.
    awaits_player = False
    # The world behind it, if not that of the scene below, and whether its music replaces the title's.
    world = ""
    world_music = False
    # Whether the world stops moving, so that nothing is drawn while the scene waits.
    still = False
    # Whether the screensaver is held off.
    keeps_awake = False

    def __init__(self, shell: Shell) -> None:
        self.shell = shell
        self._page = Page(shell.sounds.play)
        self._stale = True
        self._wanted_focus: str | None = None

    @abstractmethod
    def build(self) -> Widget: ...

    @property
    def page(self) -> Page:
        self.lay_out()
        return self._page

    def lay_out(self) -> None:
        if self._stale:
            root = self.build()
            wanted = self.first_focus if self._wanted_focus is None else self._wanted_focus
            self._stale, self._wanted_focus = False, ""
            self._page.show(root, self.shell.style, self.shell.bounds, wanted)

    def refresh(self, focus: str = "") -> None:
        self._stale = True
        self._wanted_focus = focus or self._wanted_focus
        self.shell.redraw()

    @property
    def announcement(self) -> str:
        """What is said as it opens."""
        return self.title

    @property
    def holds_pointer(self) -> bool:
        """Whether the pointer is down on something."""
        return self._page.holds_pointer

    @property
    def covered(self) -> list[Rect]:
        """The opaque areas, behind which nothing needs to be drawn."""
        return [card.rect for card in self.page.cards]

    def enter(self) -> None:
        """It is now the scene on show, for the first time or again."""
        self.refresh()

    def leave(self) -> None:
        """It has been covered or closed, or the program is ending."""
        self._page.let_go()
        # A scene and its widgets refer to each other, so their images would otherwise wait for the collector.
        for widget in self._page.root.walk():
            widget.forget()

    def interrupt(self) -> None:  # noqa: B027
        """The window lost focus, or the machine slept."""

    def update(self, ms: float) -> bool:
        """One fixed step of time. Returns whether anything on screen changed."""
        return False

    def handle(self, action: Action) -> None:
        match action:
            case Command(name="back"):
                self.shell.sounds.play("back")
                self.back()
            case Command(name="say_words"):
                self.shell.speech.say(self.page.root.spoken)
            case _:
                self.page.handle(action)

    def back(self) -> None:
        self.shell.scenes.pop()

    def paint(self, canvas: Canvas) -> None:
        self.page.paint(canvas)

    def prompts(self) -> Sequence[tuple[str, str]]:
        """Commands, each with what it does here."""
        return ("confirm", _("Choose")), ("back", _("Back"))

    def scan_items(self) -> Sequence[ScanItem]:
        """What one-switch scanning offers."""
        return () if self.capturing else page_items(self.page, self.handle, self.shell.device)

    def glyph(self, command: str) -> Glyph:
        return glyph_for(command, self.shell.device, self.shell.devices, self.shell.settings.pad_style)

    def prompt_bar(self) -> Widget:
        def shown() -> list[tuple[Glyph, str]]:
            prompts = () if self.shell.device.points else self.prompts()
            return [(self.glyph(command), label) for command, label in prompts]

        return Prompts(shown)

    def header(self) -> Widget:
        back = Button("back", _("Back"), self.back, "quiet", icon="left", snug=True)
        return Row([back, Label(self.title, TITLE, lines=1)], gap=18)

    def framed(self, body: Widget, footer: Widget | None = None, width: int = 860) -> Widget:
        """The usual page: a way back and the title, a body on a card that scrolls, and the prompts."""
        return Centred(Column([self.header(), ScrollingCard(body, footer), self.prompt_bar()], gap=14), width)

    def boxed(self, body: Widget, width: int = 560) -> Widget:
        """A small page in the middle of the window."""
        return Column([Scroll(Centred(body, width, height=0)), self.prompt_bar()])
