"""How a game ended, with what was missed shown on its board."""

from collections.abc import Sequence
from copy import replace
from functools import partial

from game.engine.limits import InputError
from game.engine.puzzle import Target
from game.engine.rude import are_rude_initials
from game.input.seats import Seats
from game.scenes.common import launch
from game.scenes.common.daily_result import CopyResult
from game.scenes.common.found_words import find_colours, found_entry, found_ribbons, in_list_order, written
from game.scenes.common.tables import score_table
from game.scenes.play.panel import player_chips
from game.session.session import Session
from game.shell.scene import Scene
from game.shell.shell import Shell
from game.shell.text_entry import TextEntry
from game.storage.records import Record
from game.storage.standings import place_of, top_ten
from game.text.translation import _
from game.text.wording import clock_text, counted, found_text, headline, rules_text, source_text
from game.ui.board import BoardView
from game.ui.ribbons import Ribbon
from game.ui.style import CAPTION, HERO, SMALL, STRONG
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button
from game.ui.widgets.labels import Label, Stat
from game.ui.widgets.layout import Beside, Column, Panel, Row
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.word_list import Listed, WordList

# A Hunt may miss hundreds of words: the longest are outlined, and any other when it is picked.
_HUNT_OUTLINES = {"line": 8, "snake": 0}


def show_results(shell: Shell, session: Session, seats: Seats | None) -> None:
    record = session.record
    assert record, "only a finished game has results"
    results = Results(shell, session, record, seats)
    place = place_of(record, shell.contenders())
    if session.state.outcome == "won" or (record.mode == "arcade" and place):
        shell.effects.confetti()
    if record.mode != "arcade" or place is None:
        shell.scenes.reset(results)
        return
    entry = TextEntry(
        shell,
        f"Number {place}, with {counted(record.score, 'point')}!",
        results.sign,
        value=shell.settings.initials,
        keys="capitals",
        limit=3,
        note="Your initials, for the top ten",
        check=_check_initials,
        replacing=True,
    )
    shell.scenes.reset(results, entry)


def _check_initials(initials: str) -> None:
    if not initials:
        raise InputError("Type up to three letters, or cancel")
    if are_rude_initials(initials):
        raise InputError("Please choose other initials")


class Results(Scene):
    first_focus = "next"

    def __init__(self, shell: Shell, session: Session, record: Record, seats: Seats | None) -> None:
        super().__init__(shell)
        self._session, self._state, self.record, self._seats = session, session.state, record, seats
        self.title = headline(session.state)
        self.board = BoardView()
        self.board.show(session.state.puzzle)
        self._targets = self._worth_listing()
        # A Hunt has too many missed words to outline, so one is always picked.
        self._picked = 0 if record.mode == "hunt" else None

    @property
    def announcement(self) -> str:
        score = counted(self.record.score, "point")
        return f"{self.title} {score} in {clock_text(self.record.seconds)}. {self._standing()}"

    def prompts(self) -> Sequence[tuple[str, str]]:
        return ("confirm", "Choose"), ("back", "Menu")

    def sign(self, initials: str) -> None:
        self.record = replace(self.record, initials=initials)
        self.shell.store.records.add(self.record)
        self.shell.change(replace(self.shell.settings, initials=initials))

    def build(self) -> Widget:
        state, start = self._state, self._state.start
        self._mark_board()
        rules = Label(f"{rules_text(start)} · {source_text(start)}", SMALL, "muted", lines=1)
        head = Column([Label(self.title, HERO, lines=1), rules], gap=0)
        standing, message = self._standing(), state.outcome == "won" and state.puzzle.spec.message
        body = [
            self._figures(),
            Label(standing, STRONG, "muted" if self.record.assisted else "highlight") if standing else None,
            Label(f"Hidden message: {message}", STRONG, "highlight") if message else None,
            (self._table() if start.run else self._words()).grown(),
        ]
        buttons = self._buttons()
        # Large text needs the room, so the buttons then scroll with the rest.
        scrolled, fixed = (
            ([body[0], buttons, *body[1:]], None) if self.shell.style.large_text else (body, buttons)
        )
        panel = Column([Scroll(Column(scrolled, gap=10), least=220), fixed, self.prompt_bar()], gap=10)
        return Beside(self.board, panel, head, self.board.aspect)

    def _worth_listing(self) -> list[Target]:
        state = self._state
        if state.start.mode != "hunt":
            return in_list_order(state)
        missed = sorted(state.unfound, key=lambda target: (-len(target.letters), target.letters))
        return missed + [find.target for find in state.finds.values()]

    def _mark_board(self) -> None:
        state, palette = self._state, self.shell.style.palette
        missed = [target for target in self._targets if target.letters not in state.finds]
        if state.start.mode == "hunt":
            missed = missed[: _HUNT_OUTLINES[state.puzzle.spec.path]]
            self._pick(self._picked or 0)
        outlines = [Ribbon(target.cells, palette.alarm, hollow=True) for target in missed]
        self.board.ribbons = outlines + found_ribbons(state, palette)
        self.board.tints = dict.fromkeys(
            state.puzzle.message_cells if state.outcome == "won" else (), palette.accent
        )

    def _pick(self, number: int) -> None:
        self._picked, target = number, self._targets[number]
        find = self._state.finds.get(target.letters)
        self.board.live = [Ribbon((find or target).cells, self.shell.style.palette.accent)]

    def _figures(self) -> Widget:
        record = self.record
        if record.mode == "versus":
            return player_chips(self._session)
        return Row(
            [
                Stat("Score", lambda: str(record.score), "highlight"),
                Stat("Time", lambda: clock_text(record.seconds)),
                Stat("Words", lambda: str(record.words)),
            ],
            gap=10,
        )

    def _best(self) -> list[Record]:
        return top_ten(self.shell.contenders(), self.record.mode, self.record.path, self.record.level)

    def _standing(self) -> str:
        if self.record.assisted and self.record.mode != "versus":
            return "Assisted" + ", so it does not count as a best" * self.record.ranked
        best = self._best() if self.record.ranked else []
        if not best:
            return ""
        if best[0].id == self.record.id:
            return "A new local best!"
        return f"Local best: {best[0].score} in {clock_text(best[0].seconds)}"

    def _table(self) -> Widget:
        return Panel(
            [
                Label("Today's top ten" if self.shell.kiosk else "Local top ten", CAPTION),
                score_table(self._best(), self.record.id, dated=False),
            ],
            gap=6,
        )

    def _words(self) -> Widget:
        state, colours = self._state, find_colours(self._state, self.shell.style.palette)
        entries = [
            found_entry(state, target, colours)
            if target.letters in colours
            else Listed(written(state, target), "missed")
            for target in self._targets
        ]
        extras = sum(find.target.secret for find in state.finds.values())
        extra = counted(extras, "rare word" if state.start.mode == "hunt" else "secret word")
        caption = Label(found_text(state) + f", and {extra}" * bool(extras), CAPTION)
        return Panel([caption, WordList(entries, self._picked, self._pick).grown()], gap=8)

    def _buttons(self) -> Widget:
        shell, start = self.shell, self._state.start
        onward = {"versus": "Rematch", "arcade": "New run"}.get(start.mode, "Next board")
        again = "Same run again" if start.run else "Same board again"
        first = Button("next", onward, partial(launch.play_next, shell, start, self._seats), "primary")
        same = Button(again, again, partial(launch.play, shell, start, self._seats))
        shareable = start.daily and self.record.won and not shell.kiosk
        lesser = [
            CopyResult(shell, self.record) if shareable else None,
            Button("lab", _("Lab"), self._open_lab, "quiet"),
            Button("your-list", _("Your list"), shell.scenes.go_back, "quiet")
            if shell.scenes.way_back
            else None,
            Button("menu", _("Menu"), shell.scenes.reset, "quiet"),
        ]
        choices = [same.with_id("next")] if start.puzzle.spec.kind == "imported" else [first, same]
        main = Column(choices, 10) if shell.style.large_text else Row(choices, 10, (4, 5)[: len(choices)])
        return Column([main, Row(lesser, gap=10)], gap=10)

    def _open_lab(self) -> None:
        self.shell.scenes.push(self.shell.navigator.lab(self._state.puzzle))
