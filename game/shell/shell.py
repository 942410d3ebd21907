"""The services that every scene shares, and the frame that runs the top scene."""

from collections.abc import Callable
from copy import replace

from pygame import Rect

from game.content.rewards import rewards
from game.content.worlds import HOME_WORLD, WORLDS
from game.engine.modes import offered_modes
from game.engine.puzzle import Spec
from game.input.actions import KEYBOARD, Action, Command, Dropped, JoystickInput, Pointer, Unplugged
from game.input.devices import Devices
from game.session.awards import album_ids
from game.session.games import Games
from game.shell.dialog import Dialog
from game.shell.joystick_setup import JoystickSetup
from game.shell.navigator import Navigator
from game.shell.scanner import Scanner
from game.shell.scene import Scene
from game.shell.stack import SceneStack
from game.storage.records import Record
from game.storage.settings import Settings
from game.storage.store import Store
from game.system.jobs import Jobs
from game.system.paths import ASSETS
from game.text.languages import languages
from game.text.translation import _, current_language, explain, use_language
from game.ui.audio.sound import Sounds
from game.ui.audio.speech import Speech
from game.ui.clock import AmbientClock
from game.ui.desktop import prefers_reduced_motion
from game.ui.draw import shapes, text
from game.ui.draw.canvas import Canvas
from game.ui.draw.image_cache import image_cache
from game.ui.effects import Effects
from game.ui.palette import PALETTES, Palette, from_hex, with_tile_set
from game.ui.scenery.backdrop import Backdrop, painted
from game.ui.scenery.world_view import WorldView
from game.ui.style import CAPTION, MARGIN, MIN_WINDOW, Style
from game.ui.tween import Timer

_TRANSITION_MS = 160
_MS_A_SPOKEN_LETTER = 70
_TITLE_MUSIC = ASSETS / "music" / "title"


class Shell:
    # A kiosk narrows these. No packs means all of them.
    kiosk = False
    modes: tuple[str, ...] = offered_modes()
    packs: tuple[str, ...] = ()

    def __init__(self, store: Store, navigator: Callable[[Shell], Navigator]) -> None:
        self.devices, self.sounds, self.speech, self.jobs = Devices(), Sounds(), Speech(), Jobs(explain)
        self.store, self.games = store, Games(store, self.packs, self.jobs)
        self.effects, self.clock, self.world_view = (
            Effects(lambda: self.style),
            AmbientClock(),
            WorldView(self.jobs),
        )
        # The device last used, which the prompts follow.
        self.device = KEYBOARD
        self.fullscreen = self.settings.fullscreen
        self.running = self.needs_drawing = True
        self.style = Style(self.palette, MIN_WINDOW, clock=self.clock)
        self.scenes = SceneStack(self.home, self._on_scene_change)
        self.navigator, self.scanner = navigator(self), Scanner(self)
        self._transition = Timer(_TRANSITION_MS)
        self._system_reduces_motion = False
        self._trouble = self._focus_said = self._world = ""
        self._apply_settings()

    @property
    def settings(self) -> Settings:
        return self.store.settings

    @property
    def palette(self) -> Palette:
        return with_tile_set(PALETTES[self.settings.theme], self.settings.tile_set)

    @property
    def word_language(self) -> str:
        """The language of the boards that the game makes."""
        chosen = self.settings.word_language
        return chosen if chosen and chosen in languages() else current_language()

    @property
    def scene(self) -> Scene:
        return self.scenes.top

    @property
    def bounds(self) -> Rect:
        """Where scenes lay themselves out."""
        top, (width, height) = self._banner().bottom, self.style.window
        return Rect(0, top, width, height - top).inflate(
            -2 * self.style.px(MARGIN), -2 * self.style.px(MARGIN)
        )

    @property
    def backdrop(self) -> Backdrop:
        scene = self.scenes.setting
        return Backdrop(scene.world if scene else HOME_WORLD, self.palette.night, self.style.window)

    def home(self) -> Scene:
        """The scene that is shown when all others are closed."""
        return self.navigator.menu()

    def offers(self, entry: str) -> bool:
        """Whether a kiosk's file allows this menu entry."""
        return True

    def fact_about(self, pack: str, letters: str) -> str:
        """What a venue tells whoever finds this word."""
        return ""

    def end_visit(self) -> None:
        """A kiosk forgets its visitor."""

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
        self.jobs.start(lambda _: (album_ids(), rewards()))

    def recover(self, message: str) -> None:
        """Starts again from the menu after an unexpected error."""
        self._abandon_scenes()
        self.scenes.reset(Dialog(self, _("Something went wrong"), message))

    def quit(self) -> None:
        self.running = False

    def close(self) -> None:
        self._abandon_scenes()
        self.store.disk.close()

    def change(self, settings: Settings) -> None:
        self.store.change(settings)
        self._apply_settings()

    def set_fullscreen(self, on: bool) -> None:
        self.fullscreen = on
        self.change(replace(self.settings, fullscreen=on))

    def resize(self, window: tuple[int, int]) -> None:
        self._restyle(window)

    def forget_images(self, window: tuple[int, int]) -> None:
        """Frees all cached text, shapes and art, and sizes the cache for a window."""
        text.forget()
        shapes.forget()
        image_cache.reset(window)

    def redraw(self) -> None:
        self.needs_drawing = True

    def rumble(self, strength: float, ms: int) -> None:
        if self.settings.rumble:
            self.devices.gamepads.rumble(self.device, strength, ms)

    def interrupt(self) -> None:
        """The window lost focus, or the machine slept."""
        self.clock.rest()
        self.scene.interrupt()

    def handle(self, action: Action) -> None:
        self.redraw()
        self.clock.wake()
        hovering = isinstance(action, Pointer) and action.phase == "hover"
        if not hovering and not isinstance(action, Unplugged | Dropped):
            self.device = action.device
        if action == Command(KEYBOARD, "fullscreen"):
            self.set_fullscreen(not self.fullscreen)
        elif action == Command(KEYBOARD, "speech"):
            self.change(replace(self.settings, speech=not self.settings.speech))
            self.speech.say(_("Speech on.") + " " + self.scene.announcement)
        elif isinstance(action, JoystickInput) and not self.scene.capturing:
            self.scenes.push(JoystickSetup(self, action.device))
        elif not self.scanner.handle(action):
            self.scene.lay_out()
            self.scene.handle(action)
        if isinstance(action, Pointer) and action.phase == "press" and not self.scene.holds_pointer:
            self.devices.pointers.give_way()

    def update(self, ms: float) -> None:
        delivered = self.jobs.deliver()
        self.scene.lay_out()
        changes = delivered, self._transition.update(ms), self.effects.update(ms), self.scene.update(ms)
        self.needs_drawing |= any(changes) | self._update_world(ms) | self.scanner.update(ms)
        self.store.disk.update(ms)
        if self.store.disk.trouble != self._trouble:
            self._trouble = self.store.disk.trouble
            self.speech.say(self._trouble and self._warning)
            # Settings that could not be read at the start may have arrived.
            self._apply_settings()
        if self.store.disk.notices:
            notices, self.store.disk.notices = self.store.disk.notices, []
            self.tell(notices)

    def tell(self, notices: list[str]) -> None:
        self.scenes.push(Dialog(self, _("A file could not be opened"), "\n".join(notices)))

    def paint(self, canvas: Canvas) -> None:
        self.needs_drawing = False
        self.world_view.paint(canvas, self.clock.ms if self.style.motion else 0, self.scene.covered)
        self.scene.paint(canvas)
        self.world_view.paint_veil(canvas, 0.7 * (1 - self._transition.progress) ** 2)
        self.effects.paint(canvas)
        self.scanner.paint(canvas)
        if self._trouble:
            palette = self.style.palette
            canvas.fill(self._banner(), palette.alarm)
            canvas.text(self._warning, self._banner(), self.style.font(CAPTION), palette.ink, "centre")
        if self.speech.on:
            self._say_focus()
            self.sounds.music.duck(_MS_A_SPOKEN_LETTER * self.speech.flush())

    @property
    def _warning(self) -> str:
        return _("Progress is not being saved: {cause}").format(cause=self._trouble)

    def _banner(self) -> Rect:
        height = text.line_height(self.style.font(CAPTION)) + self.style.px(10)
        return Rect(0, 0, self.style.window[0], height if self._trouble else 0)

    def _update_world(self, ms: float) -> bool:
        """Follows the scene's world in the backdrop and the music. Returns whether the backdrop moved."""
        scene = self.scenes.setting
        if self.backdrop.world != self._world:
            self._restyle(self.style.window)
        self.sounds.music.play(WORLDS / scene.world if scene and scene.world_music else _TITLE_MUSIC)
        self.sounds.music.update(ms)
        ticked = not self.scene.still and self.clock.update(ms) and self.style.motion
        return self.world_view.update(ms) or ticked

    def _abandon_scenes(self) -> None:
        self.jobs.cancel_all()
        self.scenes.clear()

    def _on_scene_change(self, first: bool) -> None:
        if self.style.motion and not first:
            self._transition.start()
        self._focus_said = ""
        self.effects.clear()
        self.scanner.restart()
        self.clock.wake()
        self.sounds.music.tension = 0
        self._restyle(self.style.window)
        self.devices.keyboard.release_all()
        self.speech.say(self.scene.announcement)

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
        use_language(self.settings.language)
        self.devices.bind(self.settings)
        self.sounds.volume = self.settings.volume
        self.sounds.music.volume = self.settings.volume * self.settings.music_volume // 100
        self.speech.switch(self.settings.speech)
        self._restyle(self.style.window)

    def _restyle(self, window: tuple[int, int]) -> None:
        chosen = self.settings.reduced_motion
        reduced = self._system_reduces_motion if chosen is None else chosen
        backdrop, palette = self.backdrop._replace(window=window), self.palette
        if palette.backdrop is None:
            palette = replace(palette, deep=from_hex(backdrop.lighting.deep))
        if window != self.style.window:
            self.forget_images(window)
            painted.cache_clear()
        style = replace(
            self.style,
            palette=palette,
            window=window,
            text_scale=self.settings.text_percent / 100,
            motion=not reduced,
            hat=self.settings.hat if self.settings.hat.isalpha() else "",
        )
        self.style, self._world = self.style if style == self.style else style, backdrop.world
        self.world_view.show(backdrop, self.style)
        if self.scenes:
            self.scene.refresh()
