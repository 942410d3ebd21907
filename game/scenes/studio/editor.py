"""One list's words and options, beside the board that they give."""

from collections.abc import Callable, Sequence
from functools import partial

from game.content.list_check import ListCheck
from game.engine.puzzle import Puzzle
from game.input.actions import Action, Command, Typed
from game.readers.notes import PuzzleSource
from game.scenes.studio.draft import Draft
from game.scenes.studio.intake import refuse
from game.scenes.studio.options import option_rows
from game.scenes.studio.phrases import name_of
from game.scenes.studio.play_and_share import outlet_row, play, share
from game.scenes.studio.preview import Preview
from game.scenes.studio.printing import PrintScene
from game.scenes.studio.quick_entry import FIELD, QuickEntry, WordKeyboard
from game.scenes.studio.received import WordIntake
from game.scenes.studio.venue import VenueScene
from game.scenes.studio.words import WordPanel
from game.shell.shell import Shell
from game.storage.user_lists import StoredList
from game.text.translation import _
from game.text.wording import number_text
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.layout import Beside, Column, Grid, Panel, Row
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.text_line import EDITS


class Editor(WordIntake):
    first_focus = FIELD
    # True on the Words tab, where a letter key starts a word wherever the focus is.
    typing = True
    awaits_player = True

    def __init__(self, shell: Shell, stored: StoredList) -> None:
        super().__init__(shell)
        self.draft = Draft(shell, stored, self.refresh)
        self.preview = Preview(shell, self.draft, self.refresh)
        self.title = name_of(self.draft.spec)
        self._entry = QuickEntry(shell, self.draft, self._open_keyboard)
        self._words = WordPanel(shell, self.draft, self.refresh)

    def enter(self) -> None:
        super().enter()
        self.draft.start_check()

    def leave(self) -> None:
        self._entry.submit()
        self.draft.rest()
        self.preview.rest()
        super().leave()

    def update(self, ms: float) -> bool:
        return super().update(ms) | self.preview.update(ms)

    def take(self, *sources: PuzzleSource) -> None:
        self._open_tab(words=True)
        for source in sources:
            self.draft.add(source)

    def handle(self, action: Action) -> None:
        match action:
            case Typed():
                self._entry.type(action.text)
                self.refresh(FIELD if self._entry.line.value else "")
            case Command(name=name) if name in EDITS and self._entry.line.value:
                self._entry.line.edit(name)
                self.refresh(FIELD)
            case Command(name="next") if self._is_adding:
                self._entry.submit()
            case Command(name="undo"):
                self._entry.undo()
                self.typing = True
                self.refresh()
            case _:
                super().handle(action)

    def prompts(self) -> Sequence[tuple[str, str]]:
        return ("confirm", _("Add the word") if self._is_adding else _("Choose")), ("back", _("Back"))

    def build(self) -> Widget:
        shell, draft = self.shell, self.draft
        self.title = name_of(draft.spec)
        count = f" ({number_text(len(draft.spec.entries))})" if draft.spec.entries else ""
        tabs = [self._tab("words", _("Words") + count), self._tab("options", _("Options"))]
        if self.typing:
            ways = Row(
                [*self.intake_buttons(), Button("keyboard", _("Keyboard"), self._open_keyboard)], gap=8
            )
            body = [self._entry.field(), ways, *self._words.rows()]
        else:
            body = option_rows(shell, draft)
        outlets = outlet_row(
            partial(self._with_puzzle, partial(share, shell, on_kiosk=self._open_venue)),
            partial(self._with_puzzle, self._print),
            partial(self._with_puzzle, partial(play, shell, twists=draft.pack.twists)),
        )
        panel = [
            Grid(tabs, gap=8),
            Panel([Scroll(Column(body, gap=8), least=260)], padding=16).grown(),
            outlets,
            self.prompt_bar(),
        ]
        return Beside(self.preview.build(), Column(panel), self.header(), 0.92, panel_width=500)

    @property
    def _is_adding(self) -> bool:
        return bool(self._entry.line.value and self._page.focus and self._page.focus.id == FIELD)

    def _tab(self, id: str, label: str) -> Widget:
        words = id == "words"
        return Button(
            id, label, partial(self._open_tab, words), "chosen" if words == self.typing else "quiet"
        )

    def _open_tab(self, words: bool) -> None:
        self._entry.submit()
        self.typing = words
        for widget in self.page.root.walk():
            if isinstance(widget, Scroll):
                widget.scroll_by(-widget.offset)
        self.refresh()

    def _open_keyboard(self) -> None:
        self.shell.scenes.push(WordKeyboard(self.shell, self.draft, self.paste))

    def _with_puzzle(self, then: Callable[[Puzzle], object]) -> None:
        def proceed(check: ListCheck) -> None:
            if check.puzzle:
                then(check.puzzle)
            else:
                refuse(self.shell, _("There is no board"), check.refusal)

        self._entry.submit()
        self.draft.when_checked(proceed)

    def _open_venue(self) -> None:
        draft = self.draft
        self.shell.scenes.push(VenueScene(self.shell, draft.spec, draft.pack.venue, draft.set_venue))

    def _print(self, puzzle: Puzzle) -> None:
        draft = self.draft
        self.shell.scenes.push(
            PrintScene(self.shell, puzzle, draft.pack.printing, draft.set_printing, len(draft.check.left_out))
        )
