"""Presents Versus."""

from functools import partial
from typing import override

from game.engine.directions import Cell
from game.engine.events import Event, Found, Missed, TurnBegan
from game.engine.modes.rivals import DRAWS_MS, Plan, rival_name
from game.engine.modes.versus import (
    Match,
    RoundWon,
    Tied,
    rival_plan,
    rounds_won,
    turn_ms,
    words_this_board,
)
from game.engine.rng import Rng
from game.scenes.common.found_words import player_badge
from game.scenes.play.board import Extras
from game.scenes.play.live_game import LiveGame, News
from game.scenes.play.meters import ProgressBar
from game.scenes.play.modes.listed import Listed
from game.scenes.play.players import PlayerChip, RivalFace, Standing, winner_text
from game.shell.navigator import About
from game.text.rivals import RIVAL_TEXTS
from game.text.translation import N_, _
from game.text.wording import labelled, player_name
from game.ui.board import Cursor
from game.ui.ribbons import Ribbon
from game.ui.style import HEADING
from game.ui.widgets.base import Widget
from game.ui.widgets.labels import Label
from game.ui.widgets.layout import Centred, Column, Grid, Row

_GLANCE_MS = 700
_LAST_SECONDS = 5


class Versus(Listed[Match]):
    about = About(
        N_("Versus"), N_("Race friends or a rival on one board. The first to a word claims it."), "trophy"
    )
    has_stars = False

    def __init__(self, game: LiveGame) -> None:
        super().__init__(game)
        start = self.state.start
        self._rival, self._texts = start.computer, RIVAL_TEXTS[rival_name(start)]
        self._face = RivalFace(rival_name(start))
        self._chips = self._player_chips()
        self._hunted = self._plan
        self._shown = self.extras()

    @property
    def _plan(self) -> Plan | None:
        return rival_plan(self.state)

    @property
    @override
    def is_urgent(self) -> bool:
        return super().is_urgent and self.clock_seconds <= _LAST_SECONDS

    @property
    @override
    def next_label(self) -> str:
        return _("Rematch")

    @override
    def subtitle(self) -> str:
        state = self.state
        if state.own.tied:
            return _("Sudden death")
        if state.start.rounds == 1:
            return super().subtitle()
        return _("Round {number} of {total}").format(
            number=len(state.own.round_winners) + 1, total=state.start.rounds
        )

    @override
    def meters(self) -> list[Widget | None]:
        turn = ProgressBar(lambda: self.state.time_left(self.game.now) / turn_ms(self.state))
        return [Grid(self._chips, most=2, gap=8), turn if self.state.start.turns else None]

    @override
    def figure(self) -> Widget:
        return self.mascot if self._rival is None else self._face

    @override
    def reminder(self) -> str:
        return _("One word. The first to find it wins!") if self.state.own.tied else super().reminder()

    @override
    def news(self) -> News | None:
        state = self.state
        if (news := super().news()) or not state.start.turns or state.outcome:
            return news
        words = _("{name} to play").format(name=player_name(state.start, state.turn))
        return News(f"{words} · {self.clock_seconds}", self.shell.style.palette.capsule(state.turn))

    @override
    def extras(self) -> Extras:
        """The rival's cursor roams while it hunts, and then draws its word."""
        now, plan = self.game.now, self._plan
        frozen = frozenset(player for player, until in enumerate(self.state.own.frozen_until) if until > now)
        extras = super().extras()._replace(frozen=frozen)
        if plan is None or self._rival is None:
            return extras
        colour, drawn = self.shell.style.palette.capsule(self._rival), 1 - (plan.at - now) / DRAWS_MS
        cells = plan.cells[: 1 + int(drawn * len(plan.cells))] if drawn >= 0 else ()
        badge = "snow" if self._rival in frozen else player_badge(self._rival)
        cursor = Cursor(cells[-1] if cells else self._glance(plan), colour, badge)
        return extras._replace(ribbons=(Ribbon(cells, colour, held=True),), cursors=(cursor,))

    @override
    def update(self, ms: float) -> bool:
        before, self._shown, self._hunted = self._shown, self.extras(), self._plan
        if self._shown.ribbons and len(self._shown.ribbons[0].cells) == 1 and self._shown != before:
            self.remark(_(self._texts.hunting), DRAWS_MS)
        return super().update(ms) | self._face.update(ms) or self._shown != before

    @override
    def react(self, event: Event) -> None:
        super().react(event)
        state, palette = self.state, self.shell.style.palette
        match event:
            case Found(find) if find.player == self._rival:
                self._face.react("happy")
                self.remark(_(self._texts.found))
            case Found(find) if self._hunted and find.target == self._hunted.target:
                self._face.react("cross")
                self.remark(_(self._texts.robbed))
            case Missed(player=player) if self._rival is not None:
                self._face.react("cross" if player == self._rival else "happy")
            case TurnBegan(player):
                self.shell.speech.say(_("{name} to play").format(name=player_name(state.start, player)))
            case RoundWon(player):
                words = _("{name} takes the round").format(name=player_name(state.start, player))
                self.game.announce(words, palette.capsule(player), "clear")
            case Tied():
                self.game.announce(_("Sudden death"), palette.alarm, "wave")
                self.shell.effects.banner(_("Sudden death"), self.habitat.rect, 2_000)

    @override
    def find_text(self, event: Found) -> str:
        return labelled(player_name(self.state.start, event.find.player), super().find_text(event))

    @override
    def points_target(self, player: int) -> tuple[int, int]:
        return self._chips[player].rect.midright

    @override
    def headline(self) -> str:
        return winner_text(self.state, self.game.session.rules.winners(self.state))

    @override
    def results(self) -> Widget:
        chips = Grid(self._player_chips(), most=2, gap=8)
        if self._rival is None:
            return chips
        has_won = self.game.session.rules.winners(self.state) == [self._rival]
        face = RivalFace(rival_name(self.state.start), 96, "happy" if has_won else "cross")
        words = Label(_(self._texts.won if has_won else self._texts.lost), HEADING)
        return Column([Centred(Row([face, words], gap=16), 420), chips])

    def _player_chips(self) -> list[Widget]:
        start = self.state.start
        return [
            PlayerChip(player_name(start, p), p, partial(self._standing, p)) for p in range(start.players)
        ]

    def _standing(self, player: int) -> Standing:
        state = self.state
        in_rounds = state.start.rounds > 1
        points = words_this_board(state)[player] * self.game.session.rules.word_points
        return Standing(
            str(points if in_rounds and not state.outcome else state.scores[player]),
            is_lit=not state.start.turns or bool(state.outcome) or player == state.turn,
            is_frozen=not state.outcome and state.own.frozen_until[player] > self.game.now,
            rounds_won=rounds_won(state)[player] if in_rounds else 0,
        )

    def _glance(self, plan: Plan) -> Cell:
        """Where the rival is looking. It has nothing to do with its word, which it must not give away."""
        puzzle, glances = self.state.puzzle, (self.game.now - plan.since) // _GLANCE_MS
        rng = Rng(puzzle.spec.seed, self.state.words_found, glances // 4)
        return rng.below(puzzle.rows), (rng.below(puzzle.cols) + glances) % puzzle.cols


PRESENTER = Versus
