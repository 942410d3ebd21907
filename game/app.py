"""The window, and the loop that updates at a fixed rate and draws only what changed."""

import os
import sys

import pygame

from game import TITLE
from game.shell.shell import Shell
from game.system import memory
from game.system.pacing import Pacer
from game.system.paths import ASSETS
from game.ui.draw.canvas import Canvas
from game.ui.draw.compositor import Compositor
from game.ui.style import MIN_WINDOW
from game.ui.window_size import first_size, holds_the_game, usable_screen

RATE = 60
STEP_MS = 1000 / RATE
_CATCH_UP_MS = 250  # the most that is played after a stall
_ASLEEP_MS = 3_000  # a longer gap means that the computer slept
# Waking up is most of what a paused or abandoned game costs, so it then wakes less often.
_REST_AFTER_MS, _STEPS_AT_REST = 2_000, 3
_AWAKE_AFTER_PAD_MS = 300_000
_STALE_PIXELS = (pygame.WINDOWEXPOSED, pygame.WINDOWRESTORED, pygame.WINDOWSIZECHANGED, pygame.WINDOWSHOWN)


def start_video() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "word-search-studio")
    os.environ["SDL_ALLOW_ALT_TAB_WHILE_GRABBED"] = "0"
    pygame.display.init()
    # X11 takes pixels directly, which is quicker than by way of OpenGL, and many times so without a GPU.
    if pygame.display.get_driver() == "x11":
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    pygame.font.init()
    # A job on another thread then holds up a frame by a millisecond, and not by five.
    sys.setswitchinterval(0.001)


class App:
    def __init__(self, shell: Shell, size: tuple[int, int] | None = None) -> None:
        self.shell = shell
        if size is None:
            size = first_size(usable_screen())
            # A small screen has no room to spare for a title bar.
            shell.fullscreen |= not holds_the_game(size)
        self._fullscreen = shell.fullscreen
        self.window = pygame.Window(
            TITLE,
            size,
            resizable=True,
            allow_high_dpi=True,
            fullscreen_desktop=shell.fullscreen,
        )
        self.window.minimum_size = (min(*MIN_WINDOW, *size),) * 2
        self._compositor = Compositor()
        self._typing = True
        self._lag = self._awake_ms = self._undrawn_ms = 0.0
        self.frames = 0
        self._fit_window()

    def start(self) -> None:
        """Draws the first frame, then starts sound, gamepads and the rest."""
        self._draw()
        self.window.set_icon(pygame.image.load(ASSETS / "sprites" / "app-icon.png"))
        memory.take_charge()
        self.shell.start_services()
        if self.shell.kiosk:
            pygame.mouse.set_visible(False)
            self.window.grab_keyboard = True

    def run(self) -> None:
        if not self.frames:
            self.start()
        pacer = Pacer(STEP_MS)
        while self.shell.running:
            self.frame(pacer.wait(_STEPS_AT_REST if self._is_at_rest else 1))

    @property
    def _is_at_rest(self) -> bool:
        if self.shell.clock.resting:
            # A game's clock is still drawn once a second.
            return self._undrawn_ms > _STEPS_AT_REST * STEP_MS
        return self.shell.scene.still and self._undrawn_ms > _REST_AFTER_MS

    def frame(self, elapsed_ms: float) -> None:
        self.frames += 1
        with self.shell.jobs.held():
            self._advance(elapsed_ms)
            self._follow_shell()
            if self.shell.needs_drawing:
                self._draw()
                self._undrawn_ms = 0
            else:
                self._undrawn_ms += elapsed_ms
                memory.collect_if_due()

    def close(self) -> None:
        self.shell.close()
        self.window.destroy()

    def _advance(self, elapsed_ms: float) -> None:
        shell = self.shell
        if elapsed_ms > _ASLEEP_MS:
            self._interrupt()
        else:
            self._lag += min(elapsed_ms, _CATCH_UP_MS)
        self._awake_ms -= elapsed_ms
        for event in pygame.event.get():
            self._handle(event)
        # A flick of a stick shows in this frame, even if no step of time falls in it.
        for action in shell.devices.gamepads.tick(0):
            shell.handle(action)
        # The margin keeps a rounding error from moving a step into the next frame.
        while self._lag >= STEP_MS - 1e-6:
            self._lag -= STEP_MS
            for action in shell.devices.tick(STEP_MS):
                shell.handle(action)
            shell.update(STEP_MS)

    def _handle(self, event: pygame.Event) -> None:
        shell = self.shell
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            shell.quit()
        elif event.type in (pygame.WINDOWFOCUSLOST, pygame.WINDOWMINIMIZED):
            self._interrupt()
        elif event.type in _STALE_PIXELS:
            self._fit_window()
        else:
            for action in shell.devices.translate(event, shell.scene.typing, shell.scene.capturing):
                if action.device.kind == "pad":
                    self._awake_ms = _AWAKE_AFTER_PAD_MS
                shell.handle(action)

    def _interrupt(self) -> None:
        for action in self.shell.devices.release_all():
            self.shell.handle(action)
        self.shell.interrupt()

    def _follow_shell(self) -> None:
        if self.shell.fullscreen != self._fullscreen:
            self._fullscreen = self.shell.fullscreen
            if self._fullscreen:
                self.window.set_fullscreen(desktop=True)
            else:
                self.window.set_windowed()
            self._fit_window()
        # Most desktops do not count a gamepad as activity.
        may_sleep = not (self.shell.kiosk or self.shell.scene.keeps_awake or self._awake_ms > 0)
        if may_sleep != pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(may_sleep)
        # Text input is on only while typing, so that an input method never swallows the game's keys.
        if self.shell.scene.typing != self._typing:
            self._typing = self.shell.scene.typing
            (pygame.key.start_text_input if self._typing else pygame.key.stop_text_input)()

    def _fit_window(self) -> None:
        pixels = self.window.get_surface().size
        self.shell.devices.pointers.resize(pixels, pixels[0] / self.window.size[0])
        self.shell.resize(pixels)
        self.shell.redraw()
        self._compositor.forget()

    def _draw(self) -> None:
        surface = self.window.get_surface()
        if surface.size != self.shell.style.window:
            self._fit_window()
        canvas = Canvas(surface.get_rect())
        self.shell.paint(canvas)
        if self._compositor.present(canvas.ops, surface):
            self.window.flip()
