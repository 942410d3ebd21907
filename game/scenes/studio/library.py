"""The Studio's first screen: the ways to start a list, and the lists made so far."""

from copy import replace
from functools import partial

from game.content.catalog import any_pack, fresh_seed
from game.content.packs import load_pack
from game.engine.puzzle import Spec
from game.export.printing import AUTO, Printing
from game.readers.notes import PuzzleSource
from game.scenes.common.packs import PackPicker
from game.scenes.studio.editor import Editor
from game.scenes.studio.fields import TextField
from game.scenes.studio.notice import Notice
from game.scenes.studio.pasteboard import ask_grid
from game.scenes.studio.phrases import legible, name_of
from game.scenes.studio.printing import start_book
from game.scenes.studio.received import WordIntake
from game.shell.shell import Shell
from game.storage.user_lists import StoredList, UserList
from game.text.translation import _
from game.text.wording import counted
from game.ui.style import HEADING, SMALL, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid, Row
from game.ui.widgets.pager import Pager

_WORDS_FROM_A_THEME = 12
_WORDS_SHOWN = 5


class Library(WordIntake):
    title = "Studio"
    first_focus = "new-list"

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._packs = shell.store.lists
        self._lists: list[StoredList] = []
        self._deleted: list[StoredList] = []
        self._pager = Pager(12, self.refresh)

    def enter(self) -> None:
        self._lists = self._packs.all()
        super().enter()

    def build(self) -> Widget:
        shown, pages = self._pager.cut(list(enumerate(self._lists)))
        rows = [self._row(number, shelved) for number, shelved in shown]
        drop = "Drop a word list, a grid or a puzzle file on this window to open it."
        lists = [Label("Your lists", HEADING), pages, *rows, Label(drop, SMALL, "muted")]
        body = [self._ways_in(), *(lists if rows else [Notice("folder", "Your lists are kept here", drop)])]
        return self.framed(Column(body, gap=14), self._undo_row(), width=1100)

    def take(self, *materials: PuzzleSource) -> None:
        self._start().take(*materials)

    def _ways_in(self) -> Widget:
        new = Button(
            "new-list", _("New list"), self._start, "primary", detail=_("Type your words"), icon="plus"
        )
        palette = Button(
            "from-a-theme", _("From a theme"), self._pick_theme, detail=_("Change a built-in list")
        )
        paste = Button("paste", _("Paste"), self.paste, detail=_("Words or a share code"))
        file = Button("open-file", _("Open file"), self.browse, detail=_("A list or a puzzle"), icon="folder")
        grid = Button(
            "import-a-grid", _("Import a grid"), self._import_grid, detail=_("Check someone else's")
        )
        make_book = partial(start_book, self.shell, self._printing())
        book = Button("make-a-book", _("Make a book"), make_book, detail=_("From lists and themes"))
        ways, first = [new, paste, file, palette, grid, book], 1 if self.shell.style.large_text else 3
        return Column([Grid(ways[:first], least_width=230), Grid(ways[first:], least_width=230)])

    def _row(self, number: int, shelved: StoredList) -> Widget:
        spec = shelved.pack.spec
        words = [legible(entry.word, 20) for entry in spec.entries if not entry.secret][: _WORDS_SHOWN + 1]
        sample = ", ".join(words[:_WORDS_SHOWN]) + "…" * (len(words) > _WORDS_SHOWN)
        facts = ["Imported grid" * bool(shelved.pack.grid), counted(len(spec.entries), "word"), sample]
        detail = " · ".join(filter(None, facts))
        edit = Button(
            name_of(spec), name_of(spec), partial(self._edit, shelved), "quiet", detail=detail, type=STRONG
        )
        rename = partial(TextField("Title", spec.title, partial(self._rename, shelved)).ask, self.shell)
        tools = [
            Button(f"rename {number}", _("Rename"), rename, "quiet", snug=True),
            Button(f"delete {number}", _("Delete"), partial(self._delete, shelved), "quiet", snug=True),
        ]
        edit.with_id(f"list {number}")
        if self.shell.style.large_text:
            return Column([edit, Row(tools, gap=8)], gap=8)
        return Row([edit, *tools], gap=8)

    def _undo_row(self) -> Widget | None:
        if not self._deleted:
            return None
        news = Label(f"Deleted “{name_of(self._deleted[-1].pack.spec)}”.", tone="highlight")
        return Row([news, Button("undo", _("Undo"), self._undo, snug=True)])

    def _start(self) -> Editor:
        spec = Spec(seed=fresh_seed(), level=self.shell.settings.level)
        return self._edit(self._packs.new(UserList(spec=spec, printing=self._printing())))

    def _printing(self) -> Printing:
        """The paper is the same from one list to the next."""
        return Printing(paper=self._lists[0].pack.printing.paper if self._lists else "a4", border=AUTO)

    def _edit(self, shelved: StoredList) -> Editor:
        editor = Editor(self.shell, shelved)
        self.shell.scenes.push(editor)
        return editor

    def _pick_theme(self) -> None:
        def copy(name: str) -> None:
            pack = load_pack(name or any_pack(fresh_seed()))
            self._start().draft.choose(entries=pack.entries, title=pack.title, draw=_WORDS_FROM_A_THEME)

        self.shell.scenes.push(PackPicker(self.shell, "", copy))

    def _import_grid(self) -> None:
        ask_grid(self.shell, self.take)

    def _rename(self, shelved: StoredList, title: str) -> None:
        shelved.pack = replace(shelved.pack, spec=replace(shelved.pack.spec, title=title))
        self._restore(shelved)

    def _delete(self, shelved: StoredList) -> None:
        self._packs.delete(shelved)
        self._deleted.append(shelved)
        self._lists = self._packs.all()
        self.shell.speech.say(f"Deleted {name_of(shelved.pack.spec)}")
        self.refresh("undo")

    def _undo(self) -> None:
        self._restore(self._deleted.pop())

    def _restore(self, shelved: StoredList) -> None:
        self._packs.save(shelved)
        self._lists, self._pager.page = self._packs.all(), 0
        self.refresh("list 0")
