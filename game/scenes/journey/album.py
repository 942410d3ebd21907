"""The album: a page of pictures for each world, the achievements, and the extras that stars open."""

from copy import replace
from functools import partial
from typing import override

from game.content.rewards import Achievement, rewards
from game.content.world_words import AlbumEntry, world_words
from game.content.worlds import HOME_WORLD, world_ids
from game.scenes.common.describing import world_name
from game.scenes.journey.album_cards import HatCard, PictureCard, TileSetCard
from game.session import awards
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _, current_language, ngettext
from game.ui.style import BODY, CAPTION, HEADING, SMALL, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import tabs
from game.ui.widgets.labels import Bar, Label, Sticker
from game.ui.widgets.layout import Column, Grid, Panel, Row
from game.ui.widgets.options import choice


class Album(Scene):
    def __init__(self, shell: Shell, tab: str = "pictures", world: str = "") -> None:
        super().__init__(shell)
        self.title, self.world = _("Album"), world or HOME_WORLD
        self._tab = self.first_focus = tab
        self._progress = shell.store.progress.value
        self._shown: AlbumEntry | None = None

    @override
    def update(self, ms: float) -> bool:
        """The fact follows the focus."""
        focus = self.page.focus
        if isinstance(focus, PictureCard) and focus.entry != self._shown:
            self._show(focus.entry)
        return False

    @override
    def build(self) -> Widget:
        names = {"pictures": _("Pictures"), "achievements": _("Achievements"), "extras": _("Extras")}
        body = {"pictures": self._pictures, "achievements": self._achievements, "extras": self._extras}[
            self._tab
        ]()
        fact = self._fact() if self._tab == "pictures" and not self.shell.style.large_text else None
        return self.framed(
            Column([Grid(tabs(names, self._tab, self._open), least_width=170), *body]), fact, 1160
        )

    def _pictures(self) -> list[Widget | None]:
        collected, page = self._progress.pictures, awards.album_page(self.world, self.shell.word_language)
        count = _("{count} of {total}").format(
            count=sum(e.picture.id in collected for e in page), total=len(page)
        )
        cards = [
            PictureCard(
                entry, entry.picture.id in collected, self._fact_of(entry), partial(self._show, entry)
            )
            for entry in page
        ]
        worlds = choice(
            "world", count, {world: world_name(world) for world in world_ids()}, self.world, self._turn
        )
        return [
            worlds,
            self._fact() if self.shell.style.large_text else None,
            Grid(cards, least_width=140, most=7, gap=8),
        ]

    def _fact(self) -> Widget:
        entry = self._shown
        is_found = entry is not None and entry.picture.id in self._progress.pictures
        words = self._fact_of(entry) if entry else _("Find a word in any game, and its picture is kept here.")
        picture = Sticker(entry.picture.id, 56, is_found) if entry else Sticker("book", 56)
        return Panel([Row([picture, Label(words, STRONG if is_found else BODY)], gap=16)], padding=12)

    def _fact_of(self, entry: AlbumEntry) -> str:
        """In the interface's language. A picture that is still to find gives its riddle."""
        words = world_words(self.world, current_language())
        own = next(each for each in words.album if each.picture.id == entry.picture.id)
        return own.fact if entry.picture.id in self._progress.pictures else words.riddles[own.word]

    def _achievements(self) -> list[Widget | None]:
        tallies, earned = awards.tallies(self._progress), awards.earned(self._progress)

        def card(each: Achievement) -> Widget:
            share = tallies.get(each.tally, 0) / each.least
            lines = [
                Label(_(each.name), STRONG, "highlight" if each in earned else "text"),
                Label(_(each.task), SMALL, "muted"),
                Label(_("Earned"), CAPTION, "highlight") if each in earned else Bar(lambda: share),
            ]
            return Panel([Row([Sticker(each.picture, 60, each in earned), Column(lines, gap=2)])], padding=12)

        count = _("{count} of {total}").format(count=len(earned), total=len(rewards().achievements))
        ordered = sorted(rewards().achievements, key=lambda each: each not in earned)
        return [Label(count, HEADING), Grid(map(card, ordered), least_width=330, most=3, gap=8)]

    def _extras(self) -> list[Widget | None]:
        shell, now, stars = self.shell, self.shell.settings, awards.star_count(self._progress)
        hats = [
            HatCard(
                hat,
                stars,
                hat.id == now.hat,
                partial(shell.change, replace(now, hat="" if hat.id == now.hat else hat.id)),
            )
            for hat in rewards().hats
        ]
        tile_sets = [
            TileSetCard(
                each,
                stars,
                each.id == now.tile_set,
                partial(shell.change, replace(now, tile_set="" if each.id == now.tile_set else each.id)),
            )
            for each in rewards().tile_sets
        ]
        count = ngettext("You have {count} star", "You have {count} stars", stars).format(count=stars)
        return [Label(count, HEADING), Grid(hats, 160, 6, gap=8), Grid(tile_sets, 160, 4, gap=8)]

    def _open(self, tab: str) -> None:
        self._tab = tab
        self.refresh()

    def _turn(self, world: str) -> None:
        self.world, self._shown = world, None
        self.refresh()

    def _show(self, entry: AlbumEntry) -> None:
        self._shown, shell = entry, self.shell
        if shell.word_language != current_language() and entry.picture.id in self._progress.pictures:
            shell.speech.pronounce(entry.word, shell.word_language)
        self.refresh()
