"""Key presses and typed text."""

from typing import cast

import pygame

from game.input.actions import KEYBOARD, Action, Captured, Command, CommandName, Typed
from game.input.bindings import KEYS, STEPS, Bindings
from game.input.repeat import HeldDirections, Repeat

_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI
_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_EVERYWHERE: dict[str, CommandName] = {"F11": "fullscreen", "F2": "speech"}
_SHORTCUTS: dict[str, CommandName] = {"V": "paste", "A": "select_all", "Z": "undo"}
# While text is typed, letters are letters, so these work whatever the bindings say.
_WHILE_TYPING = {"Return": "confirm", "Escape": "back", "Home": "home", "End": "end", "Delete": "delete"}


class Keyboard:
    def __init__(self) -> None:
        self.bindings = Bindings(KEYS, {})
        self._held = HeldDirections(KEYBOARD)
        self._erasing: Repeat | None = None

    def translate(self, event: pygame.Event, typing: bool, capturing: bool) -> list[Action]:
        if event.type == pygame.TEXTINPUT:
            return [Typed(KEYBOARD, event.text)] if typing else []
        key = pygame.key.name(event.key, use_compat=False)
        if event.type == pygame.KEYUP:
            self._held.release(key)
            self._erasing = None
            return []
        modifiers = getattr(event, "mod", 0)
        if key in _EVERYWHERE:
            return [Command(KEYBOARD, _EVERYWHERE[key])]
        # Windows reports AltGr, which types ą and ż, as Ctrl with Alt.
        if key in _SHORTCUTS and modifiers & _SHORTCUT and not modifiers & pygame.KMOD_ALT:
            return [Command(KEYBOARD, _SHORTCUTS[key])]
        if capturing:
            return [Captured(KEYBOARD, key)] if key else []
        name = self.bindings.name_of(key)
        if typing:
            name = _WHILE_TYPING.get(key, None if len(key) == 1 or key in ("Space", "Backspace") else name)
        if name in STEPS:
            return [self._held.press(key, STEPS[name])]
        if name == "next" and modifiers & pygame.KMOD_SHIFT:
            name = "previous"
        elif name is None and key in ("Backspace", "Delete"):
            name = "erase"
            if typing:
                self._erasing = Repeat()
                self._erasing.restart()
        # Alt+Tab and the like belong to the desktop, but a modifier may itself be bound.
        ours = name and (event.key in _MODIFIER_KEYS or not modifiers & (_SHORTCUT | pygame.KMOD_LALT))
        return [Command(KEYBOARD, cast(CommandName, name))] if ours else []

    def tick(self, ms: float) -> list[Action]:
        erases = self._erasing is not None and self._erasing.is_due(ms)
        return [*self._held.tick(ms), *[Command(KEYBOARD, "erase")] * erases]

    def release_all(self) -> None:
        self._held.release_all()
        self._erasing = None
