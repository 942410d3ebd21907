"""Adding a mode takes one rules class, one presenter and one row."""

import sys
from copy import replace
from types import SimpleNamespace

import pytest

from game.engine.modes import MODES, Mode, offered_modes
from game.engine.modes.base import BaseRules
from game.scenes.play.modes import presenter_for
from game.scenes.play.modes.listed import Listed
from game.shell.navigator import About
from game.shell.shell import Shell
from tests.support.tour import finish


class Ladder(BaseRules[int]):
    """Each word is worth one point more than the last."""

    def begin(self, start):
        return 1

    def claim(self, state, find):
        return super().claim(replace(state, own=state.own + 1), replace(find, points=state.own))


class LadderPresenter(Listed[int]):
    about = About("Ladder", "Each word is worth more than the last.", "ladder")

    def subtitle(self):
        return f"Next word: {self.state.own}"


def test_a_toy_mode_is_offered_played_saved_and_recorded(launch, monkeypatch):
    monkeypatch.setitem(MODES, "ladder", Mode((Ladder(),), "list", ranked=True))
    monkeypatch.setitem(
        sys.modules, "game.scenes.play.modes.ladder", SimpleNamespace(PRESENTER=LadderPresenter)
    )
    monkeypatch.setattr(Shell, "modes", offered_modes())
    game = launch()
    mouse = game.hand("mouse")
    mouse.choose("free-play", "ladder", "start")
    mouse.trace(game.state.unfound[0].cells)
    game.kill()
    game = launch()
    mouse = game.hand("mouse")
    mouse.choose("resume")
    assert "Next word: 2" in game.text
    finish(game, mouse)
    mouse.choose("menu", "records")
    assert "Mode: Ladder" in game.text and f"1. {sum(range(13))}" in game.text


@pytest.mark.parametrize("mode", MODES)
def test_every_row_has_a_presenter_with_a_name_of_its_own(mode):
    assert [
        other for other in MODES if presenter_for(other).about.name == presenter_for(mode).about.name
    ] == [mode]
