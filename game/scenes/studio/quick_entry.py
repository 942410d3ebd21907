"""Typing word after word: straight into the editor, or on the keyboard on screen."""

import unicodedata
from collections.abc import Sequence

from pygame import Rect

from game.scenes.stage import Stage
from game.scenes.studio.draft import Draft
from game.scenes.studio.phrases import legible
from game.scenes.text_entry import TextEntry
from game.ui import text
from game.ui.canvas import Canvas
from game.ui.style import BODY, RADIUS, STRONG, TOUCH_TARGET
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press, Pressable
from game.ui.widgets.layout import Row

FIELD = "Add words"
LONGEST_TYPED = 100


class _Field(Pressable):
    def __init__(self, typed: str, hint: str, on_press: Press) -> None:
        super().__init__(FIELD, on_press, "quiet")
        self._typed, self._hint = typed, hint

    @property
    def spoken(self) -> str:
        return self._typed or f"{FIELD}. {self._hint}"

    def height_for(self, width: int) -> int:
        style = self.style
        return max(style.px(TOUCH_TARGET + 6), text.line_height(style.font(STRONG)) + style.px(16))

    def paint(self, canvas: Canvas) -> None:
        style, (ink, lesser) = self.style, self.paint_face(canvas)
        canvas.box(self.rect, lesser, style.px(RADIUS), max(1, style.px(1.5)))
        room, font = self.rect.inflate(-style.px(40), -style.px(8)), style.font(STRONG)
        caret, shown = room.x - style.px(6), self._typed
        if shown:
            while text.width_of(shown, font) > room.width:
                shown = shown[1:]
            canvas.text(shown, room, font, ink)
            caret = room.x + text.width_of(shown, font) + style.px(2)
        else:
            canvas.text(self._hint, room, style.font(BODY), lesser)
        bar = Rect(caret, 0, max(2, style.px(2)), text.line_height(font)).move_to(centery=room.centery)
        canvas.fill(bar, style.theme.highlight)


class QuickEntry:
    """The editor's field. Enter or a comma ends a word."""

    def __init__(self, stage: Stage, draft: Draft, open_keyboard: Press) -> None:
        self._stage, self._draft, self._open_keyboard = stage, draft, open_keyboard
        self.text = ""

    @property
    def _has_keys(self) -> bool:
        return self._stage.device.kind in ("keyboard", "mouse")

    def field(self) -> Widget:
        hint = "Type a word, then Enter" if self._has_keys else "Press here to type words"
        return _Field(legible(self.text), hint, self._press)

    def type(self, typed: str) -> None:
        ended, _, rest = unicodedata.normalize("NFC", self.text + typed).rpartition(",")
        self._draft.add_typed(ended)
        self.text = rest.lstrip()
        if len(self.text) >= LONGEST_TYPED:
            self.submit()

    def erase(self) -> None:
        self.text = self.text[:-1]

    def submit(self) -> None:
        typed, self.text = self.text, ""
        self._draft.add_typed(typed)

    def _press(self) -> None:
        if self.text:
            self.submit()
        elif not self._has_keys:
            self._open_keyboard()


class WordKeyboard(TextEntry):
    """Stays open for the next word. However it is closed, what was typed is added."""

    def __init__(self, stage: Stage, draft: Draft, paste: Press) -> None:
        note = "One word at a time, or several with commas between."
        super().__init__(stage, "Add words", draft.add_typed, limit=LONGEST_TYPED, note=note)
        self._draft, self._paste_list = draft, paste

    def prompts(self) -> Sequence[tuple[str, str]]:
        renamed = {"pause": "Add", "back": "Finish"}
        return [(command, renamed.get(command, label)) for command, label in super().prompts()]

    def leave(self) -> None:
        super().leave()
        self._add()

    def _footer(self) -> Widget:
        add = Button("Add word", self._finish, "primary", icon="plus").keyed("Done")
        return Row([Button("Finish", self.back), add])

    def _finish(self) -> None:
        if self.value.strip():
            self._add()
            self._note = f"{self._draft.news} The list has {len(self._draft.spec.entries):,}."
        else:
            self.back()

    def _add(self) -> None:
        typed, self.value, self._problem = self.value, "", ""
        self._draft.add_typed(typed)
        self.refresh()

    def _paste(self) -> None:
        """A pasted list is read as a list, not as one long word."""
        self.back()
        self._paste_list()
