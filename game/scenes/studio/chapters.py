"""Choosing the lists and themes that go into a book."""

from collections.abc import Callable
from functools import partial
from typing import override

from game.content.catalog import fresh_seed
from game.content.packs import Pack, load_pack, pack_names, world_pack_name
from game.content.world_words import worlds_with_words
from game.engine.puzzle import Spec
from game.scenes.studio.notice import remark
from game.scenes.studio.phrases import name_of
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.storage.user_lists import UserList
from game.text.translation import _, current_language, ngettext
from game.ui.style import HEADING
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid, Row


class ChapterPicker(Scene):
    """Adds to `chosen` and removes from it. Chapters come in the order of choosing."""

    def __init__(
        self, shell: Shell, chosen: list[UserList], on_done: Callable[[], object], first: Spec | None = None
    ) -> None:
        """`first` is the list that the book starts with, which is not offered again."""
        super().__init__(shell)
        self.title = _("Choose the chapters")
        self._on_done, self._has_first = on_done, first is not None
        # A theme that was chosen earlier must come out the same, to be shown as chosen.
        self._seed = next((each.spec.seed for each in chosen if each.spec.kind == "pack"), fresh_seed())
        language = current_language() if pack_names(current_language()) else "en"
        own = [each.pack for each in shell.store.lists.all() if each.pack.spec.entries]
        worlds = [load_pack(world_pack_name(world), language) for world in worlds_with_words(language)]
        themes = [load_pack(name, language) for name in pack_names(language)]
        self._covers = {pack.title: pack.cover for pack in worlds + themes}
        groups = {
            _("Your lists"): [each for each in own if not first or not _is_same_list(each.spec, first)],
            _("Worlds"): [self._theme(pack) for pack in worlds],
            _("Themes"): [self._theme(pack) for pack in themes],
        }
        self._groups = {heading: lists for heading, lists in groups.items() if lists}
        self._chosen = chosen
        self.first_focus = "chapter-0-0"

    @override
    def build(self) -> Widget:
        rows: list[Widget] = []
        for group, (heading, lists) in enumerate(self._groups.items()):
            buttons = [self._button(f"chapter-{group}-{number}", each) for number, each in enumerate(lists)]
            rows += [Label(heading, HEADING), Grid(buttons, least_width=250, most=4)]
        count = len(self._chosen) + self._has_first
        summary = ngettext("The book has {count} chapter.", "The book has {count} chapters.", count)
        status = remark(summary.format(count=count) if count else _("Choose at least one."))
        done = Button("done", _("Done"), self._on_done, "primary", snug=True)
        return self.framed(Column(rows), Row([status, done] if count else [status]), width=1200)

    def _button(self, id: str, chapter: UserList) -> Widget:
        name, toggle = name_of(chapter.spec), partial(self._toggle, chapter)
        picture = self._covers.get(chapter.spec.title, "pencil")
        if chapter not in self._chosen:
            return Button(id, name, toggle, picture=picture)
        number = self._chosen.index(chapter) + 1 + self._has_first
        return Button(id, f"{number}. {name}", toggle, "chosen", picture=picture)

    def _toggle(self, chapter: UserList) -> None:
        if chapter in self._chosen:
            self._chosen.remove(chapter)
        else:
            self._chosen.append(chapter)
        self.refresh()

    def _theme(self, pack: Pack) -> UserList:
        spec = Spec(
            kind="pack",
            entries=pack.entries,
            title=pack.title,
            seed=self._seed,
            level=self.shell.settings.level,
            language=pack.language,
        )
        return UserList(spec=spec)


def _is_same_list(stored: Spec, printed: Spec) -> bool:
    """The printed spec may lack words that cannot be used, so the words are not compared."""
    return (stored.title, stored.seed) == (printed.title, printed.seed)
