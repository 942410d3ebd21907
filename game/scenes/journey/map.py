"""The Journey's map."""

from functools import partial
from typing import override

from pygame import Rect

from game.content.levels import level_named
from game.input.actions import Action, Wheel
from game.scenes.common import launch
from game.scenes.common.describing import level_title, world_name
from game.scenes.journey.land import Land
from game.session import awards
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.text.translation import _, ngettext
from game.text.twists import TWIST_TEXTS
from game.text.wording import clock_text
from game.ui.style import CAPTION, HEADING, SMALL, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label, Sticker
from game.ui.widgets.layout import Centred, Column, Panel, Row

_WHEEL_NOTCH = 160


class _Layout(Column):
    """The land is painted first, since it reaches under the rest."""

    @override
    def place(self, rect: Rect) -> None:
        land, head, *below = self.children
        self.children = [head, land, *below]
        super().place(rect)
        self.children = [land, head, *below]


class JourneyMap(Scene):
    first_focus = "land"

    def __init__(self, shell: Shell, level: str = "", coming_from: str = "") -> None:
        super().__init__(shell)
        self.title = _("Journey")
        level = level or awards.next_level(shell.store.progress.value)
        self.land = Land(shell, level, coming_from, self.refresh, self._play)
        self.world = level_named(self.land.level).world

    @property
    @override
    def covered(self) -> list[Rect]:
        return [Rect((0, 0), self.shell.style.window)]

    @override
    def update(self, ms: float) -> bool:
        # The world's backdrop is painted only once the walk is over, ready for the level.
        if self.land.is_at_rest:
            self.world = level_named(self.land.level).world
        return self.land.update(ms)

    @override
    def handle(self, action: Action) -> None:
        if isinstance(action, Wheel):
            self.land.scroll_by(-action.notches * self.shell.style.px(_WHEEL_NOTCH))
        else:
            super().handle(action)

    @override
    def build(self) -> Widget:
        shell, progress, level = self.shell, self.shell.store.progress.value, level_named(self.land.level)
        stars, pictures = awards.star_count(progress), len(progress.pictures)

        def open_album(tab: str) -> None:
            shell.scenes.push(shell.navigator.album(tab, level.world))

        stars_name = ngettext("{count} star", "{count} stars", stars).format(count=stars)
        header = [
            Button("back", "", self.back, "quiet", icon="left", snug=True, name=_("Back")),
            Label(world_name(level.world), TITLE, lines=1),
            Button(
                "extras",
                str(stars),
                partial(open_album, "extras"),
                "quiet",
                picture="star",
                snug=True,
                name=stars_name,
            ),
            Button(
                "album",
                str(pictures),
                partial(open_album, "pictures"),
                "quiet",
                picture="book",
                snug=True,
                name=_("Album"),
            ),
        ]
        return _Layout([self.land, Row(header, gap=14), Centred(self._card(), 860), self.prompt_bar()], gap=4)

    def _card(self) -> Widget:
        shell, id = self.shell, self.land.level
        level, stars = level_named(id), shell.store.progress.value.stars.get(id, 0)
        twists = [TWIST_TEXTS[twist] for twist in level.recipe.twists or ("words",)]
        facts = [_(twist.name) for twist in twists if level.recipe.twists]
        if shell.settings.journey_clocks and not level.recipe.teach:
            facts.append(_("Par {time}").format(time=clock_text(level.recipe.par)))
        name, sentence = f"{level.number} · {_(level.recipe.name)}", _(twists[0].sentence)
        earned = ngettext("{count} star", "{count} stars", stars).format(count=stars)
        self.land.label = ". ".join([level_title(id), _(level.recipe.name), sentence, earned])
        is_roomy = not shell.style.large_text
        about = [
            Label(name, HEADING, lines=1),
            Label(sentence, CAPTION, lines=1) if is_roomy else None,
            Label(" · ".join(facts), SMALL, "muted", lines=1),
        ]
        play = Button("play", _("Play"), self._play, "primary", icon="play", type=HEADING, snug=True)
        return Panel(
            [Row([Sticker(twists[0].picture, 64) if is_roomy else None, Column(about, gap=0), play], gap=16)],
            padding=16,
        )

    def _play(self) -> None:
        launch.play_level(self.shell, self.land.level)
