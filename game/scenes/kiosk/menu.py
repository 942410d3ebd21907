"""The kiosk's menu, which leads to no file and no exit."""

from collections.abc import Sequence
from copy import replace
from functools import partial
from typing import TYPE_CHECKING, override

from game.content.catalog import fresh_seed, today
from game.content.venue import VenueList
from game.engine.generation import build
from game.engine.modes import solo_list_modes
from game.engine.state import Start
from game.scenes.common import launch
from game.scenes.common.describing import mode_name, progress_text
from game.scenes.common.front_page import FrontPage, language_button
from game.scenes.kiosk.operator import ask_for_pin
from game.scenes.kiosk.scores import Scores
from game.scenes.setup.mode_picker import ModePicker, group_of
from game.shell.navigator import ModeGroup
from game.shell.scene import Scene
from game.text.languages import languages
from game.text.translation import _
from game.text.wording import words_text
from game.ui.scenery.mascot import Mascot
from game.ui.style import HERO, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press
from game.ui.widgets.layout import Spacer

if TYPE_CHECKING:
    from game.scenes.kiosk.shell import KioskShell


class KioskMenu(Scene):
    shell: KioskShell
    first_focus = "play"

    def __init__(self, shell: KioskShell) -> None:
        super().__init__(shell)
        self.title, self._mascot = shell.config.title, Mascot(176)
        self.world = shell.venue_lists[0].pack.world if shell.venue_lists else ""

    @override
    def enter(self) -> None:
        self.shell.store.tidy()
        super().enter()

    @override
    def back(self) -> None:
        self.refresh("done")

    @override
    def prompts(self) -> Sequence[tuple[str, str]]:
        return (("confirm", _("Choose")),)

    @override
    def build(self) -> Widget:
        shell = self.shell
        operator = Button(
            "operator", "", partial(ask_for_pin, shell), "quiet", icon="lock", snug=True, name=_("Operator")
        )
        corners = operator, language_button(shell, shell.config.languages or languages())
        # A lowered screen has the masthead above it already.
        masthead = Spacer() if shell.style.lowered else shell.branding.masthead()
        page = FrontPage(masthead, self._ways_in(), self._cards(), self._small_buttons(), corners)
        return page.build(self, self._mascot)

    def _ways_in(self) -> list[Widget]:
        shell, lists = self.shell, self.shell.venue_lists
        usual = launch.usual_choices(shell)
        play: Press = partial(launch.prepare, shell, usual, partial(launch.play, shell))
        detail = lists[0].pack.title if lists else mode_name(shell, usual.mode)
        play = partial(self._play_list, lists[0]) if lists else play
        buttons: list[Widget] = [
            Button("play", _("Play"), play, "primary", detail=detail, type=HERO, centred=True)
        ]
        for saved in shell.games.unfinished()[:1]:
            resume, progress = partial(launch.resume, shell, saved), progress_text(shell, saved.state)
            buttons.append(
                Button("continue", _("Continue"), resume, "quiet", detail=progress, type=STRONG, centred=True)
            )
        return buttons

    def _cards(self) -> list[Widget]:
        shell, lists, cards = self.shell, self.shell.venue_lists, list[Widget]()

        def add(id: str, label: str, detail: str, picture: str, press: Press) -> None:
            cards.append(Button(id, label, press, "quiet", picture=picture, detail=detail))

        def pick(group: ModeGroup) -> Press:
            return lambda: shell.scenes.push(ModePicker(shell, group))

        def open_map() -> None:
            shell.scenes.push(shell.navigator.map())

        for each in lists if len(lists) > 1 else ():
            play = partial(self._play_list, each)
            add(each.pack.name, each.pack.title, words_text(len(each.exhibits)), each.cover.id, play)
        if shell.offers("journey"):
            add("journey", _("Journey"), _("Ten worlds to explore"), "map", open_map)
        groups = set(map(group_of, shell.modes))
        if shell.offers("modes") and "cascade" in groups:
            add("cascade", _("Cascade"), _("Falling words"), "volcano", pick("cascade"))
        if shell.offers("free-play") and "solo" in groups:
            add("free-play", _("Free play"), _("Any theme, any rule"), "magnifier", pick("solo"))
        if shell.offers("modes") and "together" in groups:
            add("together", _("Together"), _("Friends or a rival"), "trophy", pick("together"))
        return cards

    def _small_buttons(self) -> list[Widget]:
        shell, scenes = self.shell, self.shell.scenes
        entries: dict[str, tuple[str, str, Press]] = {
            "daily": (_("Daily"), "sunrise", lambda: launch.play(shell, launch.daily_start(shell, today()))),
            "lab": (_("Lab"), "test-tube", lambda: scenes.push(shell.navigator.lab())),
            "scores": (_("Scores"), "medal", lambda: scenes.push(Scores(shell))),
            "settings": (_("Settings"), "gear", lambda: scenes.push(shell.navigator.settings())),
        }
        if not set(solo_list_modes()) & set(shell.modes):
            del entries["daily"]
        buttons: list[Widget] = [
            Button(id, label, press, "quiet", picture=picture)
            for id, (label, picture, press) in entries.items()
            if shell.offers(id)
        ]
        return [*buttons, Button("done", _("I'm done"), shell.end_visit, "quiet", picture="hand")]

    def _play_list(self, venue_list: VenueList) -> None:
        shell = self.shell
        mode = next((mode for mode in shell.modes if mode in solo_list_modes()), solo_list_modes()[0])
        spec = replace(venue_list.spec(shell.config.board_size), lower_case=shell.config.lower_case)
        spec = replace(spec, seed=fresh_seed(), level=shell.config.level, directions=shell.directions)
        launch.play(shell, Start(mode, build(spec), venue_list.pack.name))
