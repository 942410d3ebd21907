"""The Print screen: a preview of the pages, beside the choices that shape them."""

from collections.abc import Callable
from copy import replace
from functools import partial
from typing import Literal, override

from game.engine.puzzle import Puzzle
from game.export.printing import PAGE_FORMATS, Printing
from game.export.sets import can_remake
from game.scenes.studio import print_rows
from game.scenes.studio.chapters import ChapterPicker
from game.scenes.studio.phrases import legible, sentence
from game.scenes.studio.print_preview import PrintPreview
from game.scenes.studio.printout import Printout
from game.scenes.studio.saving import save_printout
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.user_lists import UserList
from game.text.translation import N_, _, ngettext
from game.text.wording import number_text
from game.ui.style import HEADING, SMALL
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Beside, Column, Row, ScrollingCard
from game.ui.widgets.options import Option, Stepper, Switch

type _Tab = Literal["puzzles", "look", "file"]

_TABS: dict[_Tab, str] = {"puzzles": N_("Puzzles"), "look": N_("Look"), "file": N_("File")}


def start_book(shell: Shell, printing: Printing) -> None:
    """Asks for a book's chapters, and then opens the Print screen on them."""
    scene = PrintScene(shell, None, printing)
    shell.scenes.push(ChapterPicker(shell, scene.more_chapters, lambda: shell.scenes.swap(scene)))


class PrintScene(Scene):
    first_focus = "save"

    def __init__(
        self,
        shell: Shell,
        puzzle: Puzzle | None,
        printing: Printing,
        remember: Callable[[Printing], object] = lambda printing: None,
        left_out: int = 0,
    ) -> None:
        """Without a `puzzle` it prints a book of `more_chapters` alone."""
        super().__init__(shell)
        self.title = _("Print")
        self._puzzle, self._remember, self._left_out = puzzle, remember, left_out
        self.more_chapters: list[UserList] = []
        self._printing = printing if puzzle else replace(printing, book=True)
        self._tab: _Tab = "puzzles"
        self._page_shown = 0
        self.preview = PrintPreview(shell, self._follow_preview)

    @property
    def _printout(self) -> Printout:
        more = self.more_chapters if self._printing.book else []
        return Printout((self._puzzle, *more) if self._puzzle else tuple(more), self._printing)

    @override
    def leave(self) -> None:
        super().leave()
        self.preview.rest()

    @override
    def update(self, ms: float) -> bool:
        self.preview.follow(self._printout, self._page_shown)
        return False

    @override
    def build(self) -> Widget:
        tabs = [
            Button(tab, _(name), partial(self._open_tab, tab), "chosen" if tab == self._tab else "quiet")
            for tab, name in _TABS.items()
        ]
        rows = Column([*self._rows(), self._page_row(), *self._warnings()], gap=10)
        panel = Column([Row(tabs, 8), ScrollingCard(rows.grown()), self._save_button(), self.prompt_bar()])
        return Beside(self.preview, panel, self.header(), aspect=0.75, panel_width=460)

    def _rows(self) -> list[Widget | None]:
        shell, printing, printout = self.shell, self._printing, self._printout
        if self._tab == "file":
            return print_rows.file_rows(printing, self._choose)
        if self._tab == "look":
            title = printout.chapters[0].spec.title if len(printout.chapters) == 1 else ""
            usual = self.preview.facts.usual_instructions
            return print_rows.look_rows(shell, printing, title, usual, self._choose)
        is_fixed = self._puzzle and not can_remake(self._puzzle.spec) and not printing.book
        boards = [] if is_fixed else print_rows.board_rows(shell, printing, self._choose)
        chapters = Option("chapters", _("Chapters"), number_text(len(printout.chapters)), self._pick_chapters)
        return [
            *boards,
            Switch("book", _("Make a book"), printing.book, self._choose_book) if self._puzzle else None,
            chapters if printing.book else None,
        ]

    def _warnings(self) -> list[Widget]:
        facts, count = self.preview.facts, self._left_out
        left_out = ngettext(
            "{count} word cannot be used, and will be left off.",
            "{count} words cannot be used, and will be left off.",
            count,
        )
        warnings = [facts.refusal and sentence(facts.refusal), left_out.format(count=count) if count else ""]
        return [Label(legible(text), SMALL, "danger") for text in (*warnings, *facts.notes) if text]

    def _page_row(self) -> Widget | None:
        pages = self.preview.facts.pages
        shown = _("Page {number}").format(number=self._page_shown % pages + 1)
        return Stepper("preview", _("Preview"), shown, self._turn_page) if pages > 1 else None

    def _save_button(self) -> Widget:
        printing = self._printing
        count = self.preview.facts.sheets * printing.count
        if printing.book:
            label = ngettext("Save a book of {count} puzzle", "Save a book of {count} puzzles", count)
        else:
            label = ngettext("Save {count} sheet as {format}", "Save {count} sheets as {format}", count)
        label = label.format(count=number_text(count), format=_(print_rows.FORMATS[printing.format][0]))
        return Button(
            "save", label, lambda: save_printout(self.shell, self._printout), "primary", type=HEADING
        )

    def _follow_preview(self) -> None:
        facts = self.preview.facts
        self.world = facts.world
        if warning := facts.refusal or " ".join(facts.notes):
            self.shell.speech.say(warning)
        self.refresh()

    def _open_tab(self, tab: _Tab) -> None:
        self._tab = tab
        self.refresh()

    def _turn_page(self, sign: int) -> None:
        self._page_shown = (self._page_shown + sign) % self.preview.facts.pages
        self.refresh()

    def _choose(self, printing: Printing) -> None:
        self._printing = printing
        self._remember(printing)
        self.refresh()

    def _choose_book(self, on: bool) -> None:
        format = self._printing.format
        self._page_shown = 0
        self._choose(replace(self._printing, book=on, format=format if format in PAGE_FORMATS else "pdf"))

    def _pick_chapters(self) -> None:
        first = self._puzzle.spec if self._puzzle else None
        self.shell.scenes.push(ChapterPicker(self.shell, self.more_chapters, self.shell.scenes.pop, first))
