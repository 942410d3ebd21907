"""Turns SDL's input events into actions."""

import pygame

from game.input.actions import MOUSE, Action, Dropped
from game.input.bindings import BUTTONS, KEYS, Bindings
from game.input.gamepads import Gamepads
from game.input.keyboard import Keyboard
from game.input.pointer import Pointers
from game.storage.settings import Settings

_KEY_EVENTS = (pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
_MOUSE_EVENTS = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEWHEEL)
_FINGER_EVENTS = (pygame.FINGERMOTION, pygame.FINGERDOWN, pygame.FINGERUP)
_PAD_EVENTS = (
    pygame.CONTROLLERAXISMOTION,
    pygame.CONTROLLERBUTTONDOWN,
    pygame.CONTROLLERBUTTONUP,
    pygame.CONTROLLERDEVICEADDED,
    pygame.CONTROLLERDEVICEREMOVED,
)
_JOYSTICK_EVENTS = (
    pygame.JOYAXISMOTION,
    pygame.JOYHATMOTION,
    pygame.JOYBUTTONDOWN,
    pygame.JOYBUTTONUP,
    pygame.JOYDEVICEADDED,
    pygame.JOYDEVICEREMOVED,
)


class Devices:
    def __init__(self) -> None:
        self.keyboard = Keyboard()
        self.gamepads = Gamepads()
        self.pointers = Pointers()

    def bind(self, settings: Settings) -> None:
        self.keyboard.bindings = Bindings(KEYS, settings.keys)
        self.gamepads.bindings = Bindings(BUTTONS, settings.buttons)
        self.keyboard.seeks = settings.speech
        self.gamepads.layouts = settings.joysticks

    def translate(self, event: pygame.Event, typing: bool, capturing: bool) -> list[Action]:
        if event.type in _MOUSE_EVENTS:
            return self.pointers.translate_mouse(event)
        if event.type in _FINGER_EVENTS:
            return self.pointers.translate_finger(event)
        if event.type in _KEY_EVENTS:
            return self.keyboard.translate(event, typing, capturing)
        if event.type in _PAD_EVENTS:
            return self.gamepads.translate(event, capturing)
        if event.type in _JOYSTICK_EVENTS:
            return self.gamepads.translate_joystick(event, capturing)
        if event.type == pygame.DROPFILE:
            return [Dropped(MOUSE, event.file, is_file=True)]
        if event.type == pygame.DROPTEXT:
            return [Dropped(MOUSE, event.text, is_file=False)]
        return []

    def tick(self, ms: float) -> list[Action]:
        self.pointers.tick(ms)
        return self.keyboard.tick(ms) + self.gamepads.tick(ms)

    def release_all(self) -> list[Action]:
        """Call when the window loses focus, since no release events arrive after that."""
        self.keyboard.release_all()
        self.gamepads.release_all()
        return self.pointers.release_all()
