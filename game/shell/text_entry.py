"""Typing a short text, on a real keyboard or the one on screen."""

from collections.abc import Callable, Sequence
from copy import copy
from functools import partial
from typing import Literal

from game.engine.languages import language
from game.engine.limits import InputError
from game.input.actions import Action, Command, Typed
from game.shell.dialog import Dialog
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.fonts import missing_script
from game.text.translation import _, explain, ngettext
from game.ui.desktop import pasted
from game.ui.style import HEADING, SMALL, STRONG, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Grid, Panel, Row, Spacer
from game.ui.widgets.text_line import EDITS, LineField, TextLine

Keys = Literal["digits", "pin", "capitals", "text"]

_DIGITS = ("123", "456", "789")
_ALPHABETS = {
    "abc": ("qwertyuiop", "asdfghjkl'", "zxcvbnm,.-"),
    "àéñ": ("áàâäãåæçéè", "êëíìîïñóòô", "öõøœßúùûüý", "ąćčęłńřśšž"),
    "αβγ": ("αβγδεζηθι", "κλμνξοπρσ", "ςτυφχψωάέ", "ήίόύώϊϋ"),
    "абв": ("абвгдеёжзи", "йклмнопрст", "уфхцчшщъыь", "эюяіїєґў"),
    "123": ("1234567890", ",.-'?!:;()", '/&+_"#%=@'),
}  # fmt: skip
_CAPITALS = ("ABCDEFGHI", "JKLMNOPQR", "STUVWXYZ")

_FIELD = "text"


class TextEntry(Scene):
    """`accept` takes the text once this has closed. `check` may refuse it first, by raising InputError.

    With `replacing`, the first key replaces the text that it starts with.
    """

    typing = True

    def __init__(
        self,
        shell: Shell,
        title: str,
        accept: Callable[[str], object],
        *,
        value: str = "",
        keys: Keys = "text",
        limit: int = 60,
        note: str = "",
        check: Callable[[str], object] = str,
        replacing: bool = False,
    ) -> None:
        super().__init__(shell)
        self.title, self._first_value, self._line = title, value, TextLine(value, selected=replacing)
        self._accept, self._check, self._keys, self._limit, self._note = accept, check, keys, limit, note
        self._problem = ""
        self._alphabets = _alphabets(shell.word_language)
        self._alphabet, self._shifted = next(iter(self._alphabets)), False
        self.first_focus = self._rows()[0][0] if shell.device.kind == "pad" else _FIELD

    @property
    def value(self) -> str:
        return self._line.value

    @property
    def announcement(self) -> str:
        return ". ".join(filter(None, (self.title, self._note, self.value)))

    def prompts(self) -> Sequence[tuple[str, str]]:
        if self.shell.device.kind == "pad":
            return ("confirm", _("Type")), ("lab", _("Erase")), ("pause", _("Done")), ("back", _("Cancel"))
        return ("confirm", _("Choose")), ("back", _("Cancel"))

    def build(self) -> Widget:
        rows = self._rows()
        keys: list[list[Widget]] = [[self._key(char) for char in row] for row in rows]
        erase = Button("erase", "", self._erase, icon="erase", name=_("Erase"))
        extras = None
        if self._keys in ("digits", "pin"):
            keys.append([Button("clear", _("Clear"), self._clear), self._key("0"), erase])
        elif self._keys == "capitals":
            keys[-1].append(erase)
        else:
            shift = Button(
                "shift",
                "",
                self._shift,
                "chosen" if self._shifted else "normal",
                icon="shift",
                name=_("Shift"),
            )
            alphabet = Button("alphabet", self._next_alphabet, self._switch_alphabet)
            space = Button("space", _("Space"), partial(self._type, " "))
            shares = {
                shift: 1,
                alphabet: 1.3,
                space: 3,
                Button("paste", _("Paste"), self._paste): 1.7,
                erase: 1,
            }
            offered = [key for key in shares if key.id != "paste" or not self.shell.kiosk]
            extras = Row(offered, 8, tuple(shares[key] for key in offered))
        field = LineField(
            _FIELD,
            self._line,
            self._finish,
            type=STRONG if self._limit > 60 else HEADING,
            centred=True,
            disguise=_dots if self._keys == "pin" else str,
        )
        body = [
            Label(self.title, TITLE, align="centre"),
            field,
            Label(
                self._problem or self._note or " ", SMALL, "danger" if self._problem else "muted", "centre"
            ),
            Grid([key for row in keys for key in _padded(row, len(rows[0]))], most=len(rows[0]), gap=8),
            extras,
            self._footer(),
        ]
        return self.boxed(Panel(body, padding=20), width=460 if rows is _DIGITS else 820)

    def handle(self, action: Action) -> None:
        match action:
            case Typed():
                self._type(action.text)
                self.refresh(_FIELD)
            case Command(name=name) if name in EDITS:
                self._edit(name)
                self.refresh(_FIELD)
            case Command(name="lab"):
                self._erase()
            case Command(name="back") if action.device.kind == "pad" and self._has_work_to_lose:
                # Text is slow to type on a pad, and this button erases in many other games.
                question = _("Discard what you typed?"), _("It has not been used yet.")
                self.shell.scenes.push(
                    Dialog(self.shell, *question, (_("Discard"), self.back), _("Keep typing"))
                )
            case Command(name="paste") if not self.shell.kiosk:
                self._paste()
            case Command(name="pause"):
                self._finish()
            case _:
                super().handle(action)

    @property
    def _has_work_to_lose(self) -> bool:
        return self._keys == "text" and self.value not in ("", self._first_value)

    @property
    def _next_alphabet(self) -> str:
        names = list(self._alphabets)
        return names[(names.index(self._alphabet) + 1) % len(names)]

    def _footer(self) -> Widget:
        return Row(
            [Button("cancel", _("Cancel"), self.back), Button("done", _("Done"), self._finish, "primary")]
        )

    def _rows(self) -> tuple[str, ...]:
        return {"text": self._alphabets[self._alphabet], "capitals": _CAPITALS}.get(self._keys, _DIGITS)

    def _key(self, char: str) -> Widget:
        shown = char.upper() if self._shifted and len(char.upper()) == 1 else char
        return Button(char, shown, partial(self._type, shown), type=HEADING)

    def _shift(self) -> None:
        self._shifted = not self._shifted
        self.refresh()

    def _switch_alphabet(self) -> None:
        self._alphabet = self._next_alphabet
        self.refresh()

    def _paste(self) -> None:
        self._type(" ".join(pasted().split()))

    def _type(self, typed: str) -> None:
        if self._keys != "text":
            allowed = "".join(_CAPITALS) if self._keys == "capitals" else "0123456789"
            typed = "".join(char for char in typed.upper() if char in allowed)
        line = copy(self._line)
        line.insert(typed)
        if script := missing_script(line.value):
            self._complain(_("The fonts cannot show {script}").format(script=script))
        elif len(line.value) > self._limit:
            self._complain(
                ngettext(
                    "There is room for {count} character", "There is room for {count} characters", self._limit
                ).format(count=self._limit)
            )
        elif typed:
            self._shifted = False
            self._line.insert(typed)
            self._show_change()

    def _erase(self) -> None:
        self._edit("erase")

    def _edit(self, command: str) -> None:
        self._line.edit(command)
        self._show_change()

    def _clear(self) -> None:
        self._line.set("")
        self._show_change()

    def _show_change(self) -> None:
        value, self._problem = self.value, ""
        digits = ngettext("{count} digit", "{count} digits", len(value)).format(count=len(value))
        self.shell.speech.say(digits if self._keys == "pin" else value or _("empty"))
        self.refresh("done" if len(value) == self._limit else "")

    def _complain(self, problem: str) -> None:
        self._problem = problem
        self.shell.sounds.play("again")
        self.shell.speech.say(problem)
        self.refresh()

    def _finish(self) -> None:
        value = self.value.strip()
        try:
            self._check(value)
        except InputError as error:
            self._line.selected |= self._keys == "pin"
            self._complain(explain(error))
            return
        self.shell.scenes.pop()
        self._accept(value)


def number_entry(
    shell: Shell,
    title: str,
    value: int | None,
    allowed: range,
    accept: Callable[[int], object],
    note: str,
    refusal: str,
) -> TextEntry:
    def check(digits: str) -> None:
        if not digits or int(digits) not in allowed:
            raise InputError(refusal)

    return TextEntry(
        shell,
        title,
        lambda digits: accept(int(digits)),
        value="" if value is None else str(value),
        keys="digits",
        limit=len(str(allowed[-1])),
        note=note,
        check=check,
        replacing=True,
    )


def _alphabets(code: str) -> dict[str, tuple[str, ...]]:
    """The language's own keyboard comes first, in place of the plainer one of its script."""
    rules = language(code)
    name = rules.alphabet[:3].lower()
    return {name: rules.keyboard} | {other: rows for other, rows in _ALPHABETS.items() if other != name}


def _padded(row: list[Widget], length: int) -> list[Widget]:
    return [*row, *(Spacer() for _ in range(length - len(row)))]


def _dots(pin: str) -> str:
    return "•" * len(pin)
