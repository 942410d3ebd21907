"""What every mode gets from the table and from BaseRules."""

import re
from copy import replace
from pathlib import Path

import pytest

import game
from game.content.catalog import pack_spec
from game.engine.events import BonusFound, Cleared, Reason
from game.engine.limits import InputError
from game.engine.moves import Bonus, TimeOut
from game.engine.rules import apply, begin, due_move
from game.engine.state import Run
from game.text.reasons import reason_text
from tests.support.games import ENDS, select, small_start
from tests.support.players import dealt


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"mode": "chess"}, 'no mode "chess"'),
        ({"rules": 99}, "newer version"),
        ({"players": 2}, "does not fit"),
        ({"rival": True}, "does not fit"),
        ({"run": Run(1, "easy")}, "does not fit"),
        ({"mode": "versus"}, "does not fit"),
    ],
)
def test_a_start_must_fit_a_row_of_the_table(changes, cause):
    with pytest.raises(InputError, match=cause):
        begin(replace(small_start(), **changes))


def test_a_list_mode_takes_a_countdown():
    state = begin(small_start("relaxed", time_limit_ms=5_000))
    assert due_move(state, 9_000) == TimeOut(at=5_000)
    assert apply(state, TimeOut(at=5_000))[0].outcome == "lost"


def test_a_list_mode_is_won_on_its_last_board():
    later = replace(pack_spec("animals", 1, "easy", "line"), draw=1)
    state, events = select(begin(small_start(words=("CAT",), more_boards=(later,))), "CAT", 0)
    assert (state.outcome, events[-1]) == (None, Cleared())
    state = dealt(state)
    assert select(state, state.unfound[0].cells, 0)[0].outcome == "won"


def test_a_bonus_word_costs_nothing_and_counts_once():
    state, events = apply(begin(small_start(words=("CAT",))), Bonus(ENDS["RAIN"], at=0))
    assert (state.lives, state.scores, state.bonus_words, type(events[0])) == (3, (0,), ("RAIN",), BonusFound)
    assert apply(state, Bonus(ENDS["RAIN"][::-1], at=0))[0] is state


def test_every_code_in_the_engine_has_a_sentence():
    source = "".join(path.read_text("utf-8") for path in Path(game.__file__).parent.glob("engine/**/*.py"))
    codes = set(re.findall(r'(?:NoAttempt|Reason)\(\s*"(\w+)"', source))
    values = {"word": "CAT", "player": 1, "least": 4, "count": 2, "directions": ((0, 1),)}
    sentences = {reason_text(Reason(code, values)) for code in codes}
    assert len(sentences) == len(codes) > 20
