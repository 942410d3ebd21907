"""The stack of scenes, and what they all share."""

from collections.abc import Callable

from pygame import Rect

from game.engine.puzzle import Spec
from game.engine.state import MODES, Mode
from game.input.actions import KEYBOARD, Action, Command, Dropped, Pointer, Unplugged
from game.input.devices import Devices
from game.jobs import Jobs
from game.scenes.scene import Scene
from game.storage.records import Record
from game.storage.settings import Settings
from game.storage.store import Store
from game.ui import sprites, text
from game.ui.canvas import Canvas
from game.ui.desktop import prefers_reduced_motion
from game.ui.effects import Sparks, Timer
from game.ui.sound import Sounds
from game.ui.speech import Speech
from game.ui.style import CAPTION, MARGIN, MIN_WINDOW, Style
from game.ui.theme import THEMES, Theme

_TRANSITION_MS = 140


class Stage:
    # A kiosk narrows these. No packs means all of them.
    kiosk = False
    modes: tuple[Mode, ...] = MODES
    packs: tuple[str, ...] = ()

    def __init__(self, store: Store, home: Callable[["Stage"], Scene]) -> None:
        self.store = store
        self.devices, self.sounds, self.speech, self.jobs = Devices(), Sounds(), Speech(), Jobs()
        self.sparks = Sparks()
        # The device last used, which the prompts follow.
        self.device = KEYBOARD
        self.fullscreen = self.settings.fullscreen
        self.running = self.needs_drawing = True
        self.style = Style(self.theme, MIN_WINDOW)
        self._home = home
        self._stack: list[Scene] = []
        # The scenes that a game took the place of, if one of them awaits the player.
        self.way_back: list[Scene] = []
        self._transition = Timer(_TRANSITION_MS)
        self._system_reduces_motion = False
        self._trouble = self._focus_said = ""
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def theme(self) -> Theme:
        return THEMES[self.settings.theme]

    @property
    def scene(self) -> Scene:
        return self._stack[-1]

    @property
    def bounds(self) -> Rect:
        """Where scenes lay themselves out."""
        top, (width, height) = self._banner().bottom, self.style.window
        return Rect(0, top, width, height - top).inflate(
            -2 * self.style.px(MARGIN), -2 * self.style.px(MARGIN)
        )

    @property
    def veil(self) -> float:
        """How far the scene is still faded out, as it comes in."""
        return 0.7 * (1 - self._transition.progress) ** 2

    def sized(self, spec: Spec) -> Spec:
        """A pack's board at the size that suits this screen."""
        return spec

    def contenders(self) -> list[Record]:
        """The records against which a new score is ranked."""
        return self.store.records.all()

    def start_services(self) -> None:
        """What can wait until the first frame is up."""
        self.devices.gamepads.start()
        self.sounds.start()
        self.jobs.start(lambda _: prefers_reduced_motion(), self._follow_system)
        self.jobs.start(lambda _: self.store.records.prepare())

    def push(self, scene: Scene) -> None:
        self._show([*self._stack, scene])

    def pop(self) -> None:
        self._show(self._stack[:-1] or self._menu())

    def swap(self, scene: Scene) -> None:
        self._show([*self._stack[:-1], scene])

    def reset(self, *scenes: Scene) -> None:
        """Drops every scene for these. Below the last of any stack lies the menu."""
        for depth, scene in enumerate(self._stack, 1):
            if scene.awaits_player:
                self.way_back = self._stack[:depth]
        self._show(list(scenes) or self._menu())

    def go_back(self) -> None:
        scenes, self.way_back = self.way_back, []
        self._show(scenes)

    def recover(self, message: str) -> None:
        """Starts again from the menu after an unexpected error."""
        from game.scenes.dialog import Dialog

        self._abandon_scenes()
        self.reset(Dialog(self, "Something went wrong", message))

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self._abandon_scenes()
        self.store.disk.close()

    def change(self, **choices: object) -> None:
        self.store.change(**choices)
        self._apply_settings()

    def set_fullscreen(self, on: bool) -> None:
        self.fullscreen = on
        self.change(fullscreen=on)

    def resize(self, window: tuple[int, int]) -> None:
        self._restyle(window)

    def redraw(self) -> None:
        self.needs_drawing = True

    def rumble(self, strength: float, ms: int) -> None:
        if self.settings.rumble:
            self.devices.gamepads.rumble(self.device, strength, ms)

    def handle(self, action: Action) -> None:
        self.redraw()
        hovering = isinstance(action, Pointer) and action.phase == "hover"
        if not hovering and not isinstance(action, Unplugged | Dropped):
            self.device = action.device
        if action == Command(KEYBOARD, "fullscreen"):
            self.set_fullscreen(not self.fullscreen)
        elif action == Command(KEYBOARD, "speech"):
            self.change(speech=not self.settings.speech)
            self.speech.say(f"Speech on. {self.scene.announcement}")
        else:
            self.scene.lay_out()
            self.scene.handle(action)
        if isinstance(action, Pointer) and action.phase == "press" and not self.scene.holds_pointer:
            self.devices.pointers.give_way()

    def update(self, ms: float) -> None:
        delivered = self.jobs.deliver()
        self.scene.lay_out()
        changes = delivered, self._transition.update(ms), self.sparks.update(ms), self.scene.update(ms)
        self.needs_drawing |= any(changes)
        if self.store.disk.trouble != self._trouble:
            self._trouble = self.store.disk.trouble
            self.speech.say(self._trouble and self._warning)
            self._restyle(self.style.window)
        if self.store.disk.notices:
            notices, self.store.disk.notices = self.store.disk.notices, []
            self.tell(notices)

    def tell(self, notices: list[str]) -> None:
        from game.scenes.dialog import Dialog

        self.push(Dialog(self, "A file was kept aside", "\n".join(notices)))

    def paint(self, canvas: Canvas) -> None:
        self.needs_drawing = False
        self.scene.paint(canvas)
        self.sparks.paint(canvas)
        if self._trouble:
            theme = self.style.theme
            canvas.fill(self._banner(), theme.alarm)
            canvas.text(self._warning, self._banner(), self.style.font(CAPTION), theme.ink, "centre")
        if self.speech.on:
            self._say_focus()
            self.speech.flush()

    @property
    def _warning(self) -> str:
        return f"Progress is not being saved: {self._trouble}"

    def _banner(self) -> Rect:
        height = text.line_height(self.style.font(CAPTION)) + self.style.px(10)
        return Rect(0, 0, self.style.window[0], height if self._trouble else 0)

    def _menu(self) -> list[Scene]:
        self.way_back = []
        return [self._home(self)]

    def _abandon_scenes(self) -> None:
        """Leaving a game saves it."""
        self.jobs.cancel_all()
        stack, self._stack = self._stack, []
        if stack:
            stack[-1].leave()

    def _show(self, stack: list[Scene]) -> None:
        if self._stack:
            self.scene.leave()
            if self.style.motion:
                self._transition.start()
        self._stack, self._focus_said = stack, ""
        self.devices.keyboard.release_all()
        self.speech.say(self.scene.announcement)
        self.scene.enter()

    def _say_focus(self) -> None:
        focus = self.scene.page.focus
        spoken = focus.spoken if focus else ""
        if spoken != self._focus_said:
            self._focus_said = spoken
            self.speech.say(spoken)

    def _follow_system(self, reduces_motion: bool) -> None:
        self._system_reduces_motion = reduces_motion
        self._restyle(self.style.window)

    def _apply_settings(self) -> None:
        self.devices.bind(self.settings)
        self.sounds.volume = self.settings.volume
        self.speech.switch(self.settings.speech)
        self._restyle(self.style.window)

    def _restyle(self, window: tuple[int, int]) -> None:
        chosen = self.settings.reduced_motion
        reduced = self._system_reduces_motion if chosen is None else chosen
        style = Style(self.theme, window, self.settings.text_percent / 100, motion=not reduced)
        if style != self.style:
            self.style = style
            text.forget()
            sprites.forget()
        if self._stack:
            self.scene.refresh()
