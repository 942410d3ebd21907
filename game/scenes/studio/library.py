"""The Studio's first screen: the ways to start a list, and the lists made so far."""

from copy import replace
from functools import partial

from game.content.catalog import any_pack, find_pack, fresh_seed
from game.engine.puzzle import Spec
from game.export.printing import AUTO, Printing
from game.readers.notes import PuzzleSource
from game.scenes.common.packs import PackPicker
from game.scenes.studio.editor import Editor
from game.scenes.studio.fields import TextField
from game.scenes.studio.notice import Notice, remark
from game.scenes.studio.pasteboard import ask_grid
from game.scenes.studio.phrases import legible, name_of
from game.scenes.studio.printing import start_book
from game.scenes.studio.received import WordIntake
from game.shell.shell import Shell
from game.storage.user_lists import StoredList, UserList
from game.text.translation import _
from game.text.wording import words_text
from game.ui.style import HEADING, SMALL, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid, Row
from game.ui.widgets.pager import Pager

_WORDS_FROM_A_THEME = 12
_WORDS_SHOWN = 5


class Library(WordIntake):
    first_focus = "new-list"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.title = _("Studio")
        self._packs = shell.store.lists
        self._lists: list[StoredList] = []
        self._deleted: list[StoredList] = []
        self._pager = Pager(12, self.refresh)

    def enter(self) -> None:
        self._lists = self._packs.all()
        super().enter()

    def build(self) -> Widget:
        shown, pages = self._pager.cut(list(enumerate(self._lists)))
        rows = [self._row(number, stored) for number, stored in shown]
        drop = _("Drop a word list, a grid or a puzzle file on this window to open it.")
        lists = [Label(_("Your lists"), HEADING), pages, *rows, Label(drop, SMALL, "muted")]
        body = [
            self._ways_in(),
            *(lists if rows else [Notice("folder", _("Your lists are kept here"), drop)]),
        ]
        return self.framed(Column(body, gap=14), self._undo_row(), width=1100)

    def take(self, *sources: PuzzleSource) -> None:
        self._start().take(*sources)

    def _ways_in(self) -> Widget:
        make_book = partial(start_book, self.shell, self._printing())
        offers: list[tuple[str, str, str, str, Press]] = [
            ("new-list", _("New list"), _("Type your words"), "pencil", self._start),
            ("paste", _("Paste"), _("Words or a share code"), "paperclip", self.paste),
            ("open-file", _("Open file"), _("A list or a puzzle"), "folder", self.browse),
            ("from-a-theme", _("From a theme"), _("Change a built-in list"), "palette", self._pick_theme),
            ("import-a-grid", _("Import a grid"), _("Check someone else's"), "magnifier", self._import_grid),
            ("make-a-book", _("Make a book"), _("From lists and themes"), "books", make_book),
        ]
        ways = [
            Button(id, name, press, "normal" if number else "primary", detail=detail, picture=picture)
            for number, (id, name, detail, picture, press) in enumerate(offers)
        ]
        return Grid(ways, least_width=230, most=3)

    def _row(self, number: int, stored: StoredList) -> Widget:
        spec = stored.pack.spec
        words = [legible(entry.word, 20) for entry in spec.entries if not entry.secret][: _WORDS_SHOWN + 1]
        sample = ", ".join(words[:_WORDS_SHOWN]) + ("…" if len(words) > _WORDS_SHOWN else "")
        facts = [_("Imported grid") if stored.pack.grid else "", words_text(len(spec.entries)), sample]
        detail = " · ".join(filter(None, facts))
        edit = Button(
            f"list {number}", name_of(spec), partial(self._edit, stored), "quiet", detail=detail, type=STRONG
        )
        rename = partial(
            TextField("title", _("Title"), spec.title, partial(self._rename, stored)).ask, self.shell
        )
        tools = [
            Button(f"rename {number}", _("Rename"), rename, "quiet", snug=True),
            Button(f"delete {number}", _("Delete"), partial(self._delete, stored), "quiet", snug=True),
        ]
        if self.shell.style.large_text:
            return Column([edit, Row(tools, gap=8)], gap=8)
        return Row([edit, *tools], gap=8)

    def _undo_row(self) -> Widget | None:
        if not self._deleted:
            return None
        news = remark(_("Deleted “{title}”.").format(title=name_of(self._deleted[-1].pack.spec)))
        return Row([news, Button("undo", _("Undo"), self._undo, snug=True)])

    def _start(self) -> Editor:
        spec = Spec(seed=fresh_seed(), level=self.shell.settings.level)
        return self._edit(self._packs.new(UserList(spec=spec, printing=self._printing())))

    def _printing(self) -> Printing:
        """The paper is the same from one list to the next."""
        return Printing(paper=self._lists[0].pack.printing.paper if self._lists else "a4", border=AUTO)

    def _edit(self, stored: StoredList) -> Editor:
        editor = Editor(self.shell, stored)
        self.shell.scenes.push(editor)
        return editor

    def _pick_theme(self) -> None:
        def copy(name: str) -> None:
            language, draft = self.shell.word_language, self._start().draft
            pack = find_pack(name or any_pack(fresh_seed(), language=language), language)
            spec = replace(draft.spec, entries=pack.entries, title=pack.title, draw=_WORDS_FROM_A_THEME)
            draft.choose(replace(spec, pack=pack.name, language=pack.language))

        self.shell.scenes.push(PackPicker(self.shell, "", copy))

    def _import_grid(self) -> None:
        ask_grid(self.shell, self.take)

    def _rename(self, stored: StoredList, title: str) -> None:
        stored.pack = replace(stored.pack, spec=replace(stored.pack.spec, title=title))
        self._restore(stored)

    def _delete(self, stored: StoredList) -> None:
        self._packs.delete(stored)
        self._deleted.append(stored)
        self._lists = self._packs.all()
        self.shell.speech.say(_("Deleted “{title}”.").format(title=name_of(stored.pack.spec)))
        self.refresh("undo")

    def _undo(self) -> None:
        self._restore(self._deleted.pop())

    def _restore(self, stored: StoredList) -> None:
        self._packs.save(stored)
        self._lists, self._pager.page = self._packs.all(), 0
        self.refresh("list 0")
