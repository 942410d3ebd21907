"""How a game ended: its stars, what it added to the album, and the next thing to do."""

import math
from collections.abc import Sequence
from copy import replace
from functools import partial
from typing import override

from game.content.levels import level_after
from game.engine.limits import InputError
from game.engine.rude import are_rude_initials
from game.engine.stars import has_won, par_ms, stars_earned
from game.input.actions import Action, Command, Pointer
from game.scenes.common import launch
from game.scenes.common.daily_result import CopyResult, Timeline, streak_panel
from game.scenes.common.describing import origin_text
from game.scenes.common.tables import score_table
from game.scenes.play.modes.base import Presenter
from game.scenes.play.results.parts import STAR_MS, MessageTiles, ResultsLayout, StarCrown
from game.scenes.play.results.review import Review
from game.scenes.play.results.rewards import album_strip, unlocked_rows
from game.session.session import Session
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.shell.text_entry import TextEntry
from game.storage.standings import place_of, top_ten
from game.text.translation import _, ngettext
from game.text.wording import clock_text, found_text, points_text
from game.ui.scenery.habitat import Habitat
from game.ui.style import HEADING, SMALL, STRONG, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Column, Grid, Row, Spacer

# A press that was meant for the board must not dismiss the results.
_DEAF_MS = 350
_ANIMATED_MS = 2_200
_SCORES_SHOWN = 5
# More would pile up beside the card.
_RESIDENTS_SHOWN = 6


class Results(Scene):
    world_music = True

    def __init__(self, shell: Shell, session: Session, presenter: Presenter) -> None:
        super().__init__(shell)
        assert session.record, "only a finished game has results"
        self._session, self._presenter, self.record = session, presenter, session.record
        self._state = state = session.state
        self.title, self.world = presenter.headline(), presenter.world
        self._place = place_of(self.record, shell.contenders())
        self._progress = session.progress_before, shell.store.progress.value
        self._age_ms, self._opened_at = 0.0, shell.clock.ms
        has_stars = has_won(state) and (presenter.has_stars or bool(state.start.journey))
        stars = sum(stars_earned(state))
        spoken = ngettext("{count} star", "{count} stars", stars).format(count=stars)
        self._crown = StarCrown(stars, spoken) if has_stars else None
        spec = state.puzzle.spec
        is_revealed = state.outcome == "won" and state.puzzle.message_cells
        self._message = MessageTiles(spec.message_words, spec.message) if is_revealed else None
        self.first_focus = "sign" if self._may_sign else "next"

    @property
    @override
    def announcement(self) -> str:
        parts = self.title, self._crown.spoken if self._crown else "", self._summary(), self._next_goal()
        return ". ".join(filter(None, parts))

    @override
    def prompts(self) -> Sequence[tuple[str, str]]:
        return ("confirm", _("Choose")), ("back", _("Menu"))

    @override
    def update(self, ms: float) -> bool:
        before, self._age_ms = self._age_ms, self._age_ms + ms
        for animated in (self._crown, self._message):
            if animated:
                animated.age_ms = self._age_ms
        star = int(self._age_ms // STAR_MS)
        if self._crown and before // STAR_MS < star <= self._crown.earned:
            self.shell.sounds.play(f"star-{star}")
            self.shell.effects.burst([self._crown.centre_of(star - 1)], self.shell.style.palette.accent, 12)
        return before < _ANIMATED_MS and self.shell.style.motion

    @override
    def handle(self, action: Action) -> None:
        if self._age_ms >= _DEAF_MS or not isinstance(action, Command | Pointer):
            super().handle(action)

    @override
    def build(self) -> Widget:
        shell, state, record = self.shell, self._state, self.record
        is_daily_win = bool(record.daily and record.won)
        heading = [
            Spacer(14) if self._crown else None,
            Label(self.title, TITLE, align="centre"),
            Label(self._summary(), HEADING, align="centre"),
            Label(goal, STRONG, "highlight", "centre") if (goal := self._next_goal()) else None,
        ]
        content = [
            Column(heading, gap=0),
            self._message,
            self._presenter.results(),
            Timeline(record) if is_daily_win else None,
            streak_panel(shell, self._opened_at) if is_daily_win and not shell.kiosk else None,
            self._table(),
            *(self._rewards() if shell.offers("journey") else ()),
            self._lesser_buttons(),
            None if state.start.journey else Label(origin_text(shell, state.start), SMALL, "muted", "centre"),
        ]
        residents = [resident._replace(arrives=-math.inf) for resident in self._presenter.residents]
        residents = sorted(residents, key=lambda resident: resident.picture is None)[:_RESIDENTS_SHOWN]
        habitats: list[Widget] = [Habitat(residents[side::2], lambda: shell.backdrop, 7) for side in (0, 1)]
        if figure := self._presenter.results_figure():
            habitats[0] = figure
        footer = Column([self._sign_button(), self._main_buttons(), self.prompt_bar()], gap=8)
        return ResultsLayout(self._crown, Column(content, gap=10), footer, habitats)

    @property
    def _may_sign(self) -> bool:
        return self._session.mode.is_run and self._place is not None

    def _rewards(self) -> list[Widget | None]:
        return [album_strip(*self._progress, self.world), *unlocked_rows(*self._progress)]

    def _summary(self) -> str:
        state, time = self._state, clock_text(self.record.seconds)
        if state.start.players > 1:
            return time
        if self._session.mode.is_run:
            return points_text(self.record.score)
        if state.outcome != "won":
            return f"{found_text(state)} · {points_text(self.record.score)}"
        return (
            points_text(self.record.score)
            if state.start.clockless
            else f"{time} · {points_text(self.record.score)}"
        )

    def _next_goal(self) -> str:
        """What would earn the next star, or how the score stands."""
        state, stars = self._state, stars_earned(self._state)
        if self._crown and not stars.clean:
            return _("No hints and no misses earns another star")
        if self._crown and not stars.quick:
            seconds = state.at // 1000 - (par_ms(state.start) or 0) // 1000
            sentence = ngettext(
                "{count} second faster earns the third star",
                "{count} seconds faster earns the third star",
                seconds,
            )
            return sentence.format(count=seconds)
        if self._place == 1:
            return _("A new best!")
        if self._place:
            return _("Number {place} in the top ten").format(place=self._place)
        if self.record.assisted and self.record.ranked:
            return _("Assisted, so not ranked")
        return _("Perfect!") if self._crown else ""

    def _table(self) -> Widget | None:
        record = self.record
        if not (self._session.mode.is_run and record.ranked):
            return None
        best = top_ten(self.shell.contenders(), record.mode, record.path, record.level, record.rules)
        first = max(0, (self._place or 0) - _SCORES_SHOWN)
        shown = best[first : first + _SCORES_SHOWN]
        return (
            score_table(shown, record.id, dated=not self.shell.kiosk, first_place=first + 1) if best else None
        )

    def _lesser_buttons(self) -> Widget:
        shell, state, scenes = self.shell, self._state, self.shell.scenes
        is_well = self._session.mode.words == "worlds"
        puzzle = state.start.puzzle if is_well else state.puzzle
        buttons = [
            CopyResult(shell, self.record)
            if self.record.daily and self.record.won and not shell.kiosk
            else None,
            None
            if is_well
            else Button("board", _("See the board"), lambda: scenes.push(Review(shell, state)), "quiet"),
            Button(
                "lab",
                _("Watch the search find these"),
                lambda: scenes.push(shell.navigator.lab(puzzle)),
                "quiet",
            )
            if shell.offers("lab")
            else None,
            Button("your-list", _("Your list"), scenes.go_back, "quiet") if scenes.way_back else None,
        ]
        return Grid(buttons, least_width=290, most=2, gap=8) if any(buttons) else Spacer()

    def _sign_button(self) -> Widget | None:
        is_signed = bool(self.record.initials)
        label = _("Change initials") if is_signed else _("Sign your score")
        button = Button("sign", label, self._ask_initials, "quiet" if is_signed else "chosen", icon="pencil")
        return button if self._may_sign else None

    def _main_buttons(self) -> Widget:
        shell, start, seats = self.shell, self._state.start, self._presenter.game.seats
        leave = Button("menu", _("Menu"), shell.scenes.reset, "quiet")
        again = Button(
            "again",
            _("Again"),
            partial(launch.play, shell, start, seats),
            "quiet",
            name=_("Same board again"),
        )
        label, onward = self._presenter.next_label, partial(launch.play_next, shell, start, seats)
        if start.journey:
            retry, after = partial(launch.play_level, shell, start.journey), level_after(start.journey)
            to_map = partial(self._open_map, after if self.record.won and after else start.journey)
            leave, again = (
                Button("map", _("Map"), to_map, "quiet"),
                Button("again", _("Again"), retry, "quiet"),
            )
            label, onward = _("Try again"), retry
            if self.record.won:
                # A new world is first seen from the map.
                is_same_world = after and after.rsplit("-", 1)[0] == start.journey.rsplit("-", 1)[0]
                label = _("Next level") if is_same_world else _("Onward!")
                onward = partial(launch.play_level, shell, after) if after and is_same_world else to_map
        elif start.puzzle.spec.kind == "imported" and not start.run:
            label, onward = _("Same board again"), partial(launch.play, shell, start, seats)
        is_repeat = label in (_("Try again"), _("Same board again"))
        buttons = [
            leave,
            None if is_repeat else again,
            Button("next", label, onward, "primary", type=HEADING),
        ]
        return Row(buttons, gap=10, shares=(1, 2) if is_repeat else (1, 1, 1.8))

    def _open_map(self, level: str) -> None:
        self.shell.scenes.reset(self.shell.navigator.map(level, coming_from=self._state.start.journey))

    def _ask_initials(self) -> None:
        entry = TextEntry(
            self.shell,
            _("Number {place} in the top ten").format(place=self._place),
            self._sign,
            value=self.record.initials or self.shell.settings.initials,
            keys="capitals",
            limit=3,
            note=_("Your initials"),
            check=_check_initials,
            replacing=True,
        )
        self.shell.scenes.push(entry)

    def _sign(self, initials: str) -> None:
        self.record = replace(self.record, initials=initials)
        self.shell.store.records.add(self.record)
        self.shell.change(replace(self.shell.settings, initials=initials))
        self.refresh("next")


def _check_initials(initials: str) -> None:
    if not initials:
        raise InputError("Type up to three letters, or cancel")
    if are_rude_initials(initials):
        raise InputError("Please choose other initials")
