"""Key presses and typed text."""

from typing import cast

import pygame

from game.engine.directions import Direction
from game.input.actions import KEYBOARD, Action, Captured, Command, CommandName, Seek, Typed
from game.input.bindings import KEYS, STEPS, Bindings
from game.input.repeat import HeldDirections, Repeat

_SHORTCUT = pygame.KMOD_CTRL | pygame.KMOD_GUI
_MODIFIER_KEYS = range(pygame.K_LCTRL, pygame.K_RGUI + 1)
_EVERYWHERE: dict[str, CommandName] = {"F11": "fullscreen", "F2": "speech"}
_SHORTCUTS: dict[str, CommandName] = {"V": "paste", "A": "select_all", "Z": "undo"}
# While text is typed, letters are letters, so these work whatever the bindings say.
_WHILE_TYPING = {"Return": "confirm", "Escape": "back", "Home": "home", "End": "end", "Delete": "delete"}
_KEYPAD: dict[str, Direction] = {
    f"Keypad {digit}": (1 - (digit - 1) // 3, (digit - 1) % 3 - 1) for digit in (1, 2, 3, 4, 6, 7, 8, 9)
}
_LAST_LATIN_LETTER = "\u024f"


class Keyboard:
    def __init__(self) -> None:
        self.bindings = Bindings(KEYS, {})
        # Whether Shift with a letter is a jump to that letter, as it is with speech on.
        self.seeks = False
        self._held = HeldDirections(KEYBOARD)
        self._erasing: Repeat | None = None

    def translate(self, event: pygame.Event, typing: bool, capturing: bool) -> list[Action]:
        if event.type == pygame.TEXTINPUT:
            return [Typed(KEYBOARD, event.text)] if typing else []
        typed = pygame.key.name(event.key, use_compat=False)
        key = typed if self.bindings.name_of(typed) else _latin_name(typed, getattr(event, "scancode", 0))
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
        elif typed.isalpha() and len(typed) == 1 and modifiers & pygame.KMOD_SHIFT and self.seeks:
            return [Seek(KEYBOARD, typed)]
        elif name is None and key in _KEYPAD:
            down, right = _KEYPAD[key]
            return [self._held.press(key, (down, right), (down, 0) if down else None)]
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
        actions: list[Action] = [*self._held.tick(ms)]
        if self._erasing and self._erasing.is_due(ms):
            actions.append(Command(KEYBOARD, "erase"))
        return actions

    def release_all(self) -> None:
        self._held.release_all()
        self._erasing = None


def _latin_name(typed: str, scancode: int) -> str:
    """A key's name, or for a key that types no Latin letter, the letter in its place on a US keyboard."""
    foreign = len(typed) <= 1 and not "!" <= typed <= _LAST_LATIN_LETTER
    if foreign and pygame.KSCAN_A <= scancode <= pygame.KSCAN_Z:
        return chr(ord("A") + scancode - pygame.KSCAN_A)
    return typed
