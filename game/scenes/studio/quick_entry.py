"""Typing word after word: straight into the editor, or on the keyboard on screen."""

from collections.abc import Sequence

from game.scenes.studio.draft import Draft
from game.scenes.studio.phrases import legible
from game.shell.shell import Shell
from game.shell.text_entry import TextEntry
from game.text.translation import _
from game.text.wording import words_text
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press
from game.ui.widgets.layout import Row
from game.ui.widgets.text_line import LineField, TextLine

FIELD = "add-words"
LONGEST_TYPED = 100


class QuickEntry:
    """The editor's field. Enter, Tab or a comma ends a word."""

    def __init__(self, shell: Shell, draft: Draft, open_keyboard: Press) -> None:
        self._shell, self._draft, self._open_keyboard = shell, draft, open_keyboard
        self.line = TextLine()

    @property
    def _has_keys(self) -> bool:
        return self._shell.device.kind in ("keyboard", "mouse")

    def field(self) -> Widget:
        hint = _("Type a word, then Enter") if self._has_keys else _("Press here to type words")
        return LineField(FIELD, self.line, self._press, on_tap_empty=self._press, hint=hint, disguise=legible)

    def type(self, typed: str) -> None:
        self.line.insert(typed)
        before, after = self.line.around_caret()
        ended, _, rest = before.rpartition(",")
        self.line.set(rest.lstrip(), after)
        self._draft.add_typed(ended)
        if len(self.line.value) >= LONGEST_TYPED:
            self.submit()

    def submit(self) -> None:
        typed = self.line.value
        self.line.set("")
        self._draft.add_typed(typed)

    def undo(self) -> None:
        """Takes back what is half typed, or else the last change to the list."""
        if self.line.value:
            self.line.set("")
        elif self._draft.can_undo:
            self._draft.undo()

    def _press(self) -> None:
        if self.line.value:
            self.submit()
        elif not self._has_keys:
            self._open_keyboard()


class WordKeyboard(TextEntry):
    """Stays open for the next word. However it is closed, what was typed is added."""

    def __init__(self, shell: Shell, draft: Draft, paste: Press) -> None:
        note = _("One word at a time, or several with commas between.")
        super().__init__(shell, _("Add words"), draft.add_typed, limit=LONGEST_TYPED, note=note)
        self._draft, self._paste_list = draft, paste

    def prompts(self) -> Sequence[tuple[str, str]]:
        renamed = {"pause": _("Add"), "back": _("Finish")}
        return [(command, renamed.get(command, label)) for command, label in super().prompts()]

    def leave(self) -> None:
        super().leave()
        self._add()

    @property
    def _has_work_to_lose(self) -> bool:
        return False

    def _footer(self) -> Widget:
        add = Button("done", _("Add word"), self._finish, "primary", icon="plus")
        return Row([Button("finish", _("Finish"), self.back), add])

    def _finish(self) -> None:
        if self.value.strip():
            self._add()
            self._note = f"{self._draft.news} ({words_text(len(self._draft.spec.entries))})"
        else:
            self.back()

    def _add(self) -> None:
        typed, self._problem = self.value, ""
        self._line.set("")
        self._draft.add_typed(typed)
        self.refresh()

    def _paste(self) -> None:
        """A pasted list is read as a list, not as one long word."""
        self.back()
        self._paste_list()
