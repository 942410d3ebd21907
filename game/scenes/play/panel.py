"""The layout of the play screen."""

from collections.abc import Callable
from math import ceil

from game.engine.modes.arcade import GOLD_FACTOR, GOLD_MS, LAST_SECONDS_MS, gold_word
from game.engine.state import State
from game.scenes.common.found_words import hunt_progress, live_entries
from game.scenes.play.hud import Combo, Lives, PlayerChip
from game.session.session import Session
from game.shell.shell import Shell
from game.text.wording import clock_text, counted, found_text, rules_text, source_text, title_text
from game.ui.board import BoardView
from game.ui.style import CAPTION, SMALL, TITLE
from game.ui.widgets.base import Widget
from game.ui.widgets.buttons import Button, Press
from game.ui.widgets.labels import Bar, Label, Stat
from game.ui.widgets.layout import Beside, Column, Grid, Panel, Row
from game.ui.widgets.scroll import Scroll
from game.ui.widgets.word_list import WordList

_ICONS = {"Hint": "bulb", "Lab": "flask", "Pause": "pause"}
_SHORT_LIST = 20


def clock_seconds(session: Session) -> int:
    """What the clock shows: a countdown where there is a deadline, and otherwise the time played."""
    state = session.state
    return session.now // 1000 if state.deadline is None else ceil(state.time_left(session.now) / 1000)


def is_urgent(session: Session) -> bool:
    state = session.state
    limit = LAST_SECONDS_MS if state.start.run else LAST_SECONDS_MS // 2
    return state.deadline is not None and not state.outcome and state.time_left(session.now) <= limit


def arrange(
    shell: Shell, session: Session, board: BoardView, figures: Widget, status: Widget, controls: Widget
) -> Widget:
    style, words = shell.style, _word_panel(shell, session)
    # Large text leaves out the heading, which the pause screen repeats, to keep the list in view.
    top = [None if style.large_text else _heading(session), figures]
    if style.portrait:
        # The letters so far go above the board, where no hand covers them.
        return Beside(board, Column([words, controls], 10), Column([Row(top), status]), board.aspect)
    return Beside(board, Column([words, status, controls], 10), Column(top), board.aspect)


def buttons(shell: Shell, presses: dict[str, Press]) -> Widget:
    icons = {} if shell.style.large_text else _ICONS
    return Row(
        [Button(label.lower(), label, press, icon=icons.get(label, "")) for label, press in presses.items()],
        gap=10,
    )


def _heading(session: Session) -> Widget:
    state = session.state
    source = f"Board {state.board_index + 1}" if state.start.run else source_text(state.start)
    rules = " · ".join(
        [rules_text(state.start), source, *["Assisted"] * (session.assisted and state.start.mode != "versus")]
    )
    return Column([Label(title_text(state), TITLE, lines=1), Label(rules, SMALL, "muted", lines=1)], gap=0)


def player_chips(session: Session) -> Widget:
    return Grid([PlayerChip(session, player) for player in range(session.state.start.players)], most=2, gap=8)


def figures(shell: Shell, session: Session, score: Callable[[], int]) -> Widget:
    state = session.state
    if state.start.mode == "versus":
        return player_chips(session)
    clock = Stat(
        "Time", lambda: clock_text(clock_seconds(session)), "danger" if is_urgent(session) else "text"
    )
    return Row(
        [
            Stat("Score", lambda: str(score()), "highlight"),
            # A countdown is the game itself, so it cannot be hidden.
            clock if shell.settings.show_clock or state.start.run else None,
            Combo(session) if state.start.run else None if state.lives is None else Lives(state.lives),
        ],
        gap=10,
    )


def _word_panel(shell: Shell, session: Session) -> Widget:
    state = session.state
    entries = live_entries(state, shell.style.palette, session.now)
    # Where the list is likely to scroll, the words still to find stay at its top.
    if shell.style.large_text or len(entries) > _SHORT_LIST:
        entries.sort(key=lambda entry: entry.status == "found")
    words = WordList(entries)
    lengths = [Label(line, SMALL, "muted", lines=1) for line in hunt_progress(state)]
    body = Column([Grid(lengths, 150, 4, gap=2), words.grown()]) if state.start.mode == "hunt" else words
    return Panel([_progress(session), _secrets(state), Scroll(body, least=40)], gap=10).grown()


def _progress(session: Session) -> Widget:
    state = session.state
    if gold_word(state, session.now):
        gold = Label(f"Gold word ×{GOLD_FACTOR}", CAPTION, "highlight", lines=1)
        return Row([gold, Bar(lambda: (state.dealt_at + GOLD_MS - session.now) / GOLD_MS)])
    share = 1 - len(state.unfound) / len(state.puzzle.listed)
    return Row([Label(found_text(state), CAPTION, lines=1), Bar(lambda: share)])


def _secrets(state: State) -> Widget | None:
    hidden = sum(target.secret and target.letters not in state.finds for target in state.puzzle.targets)
    extras = [counted(hidden, "secret word")] * (hidden > 0) + ["a hidden message"] * bool(
        state.puzzle.message_cells
    )
    if not extras or state.start.mode == "hunt":
        return None
    return Label(f"Also here: {' and '.join(extras)}", SMALL, "muted")
