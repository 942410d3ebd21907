"""Pressing things at random."""

import random

import pygame
import pytest

from game.text.fonts import missing_script
from tests.support.studio_tour import GRID, SPELLINGS

OFFERS = [
    SPELLINGS,
    GRID,
    "..#\n###",
    "ёж, γάτα",
    "猫",
    "WSS1-abc",
    "Word,Clue,Secret\nowl,hoots 🦉,yes",
    "\a",
    "Spanish,English\nperro,dog\n猫,cat",
]
MODULES = "game.scenes.studio", "game.shell.text_entry", "game.shell.dialog"


@pytest.mark.parametrize("seed", range(2))
def test_no_box_is_drawn_and_every_saved_list_opens_again(launch, desk, seed):
    game, dice = launch(size=(800, 600), reduced_motion=True), random.Random(seed)
    mouse = game.hand("mouse")
    for number, offer in enumerate(OFFERS):
        desk.file(f"猫 {number}.txt", offer)
    for step in range(300):
        # Starting again now and then keeps it from spending every step on one screen.
        if step % 50 == 0 or not type(game.scene).__module__.startswith(MODULES):
            game.shell.scenes.reset()
            mouse.choose("Studio")
        roll, page = dice.random(), game.scene.page
        if roll < 0.12:
            pygame.scrap.put_text(dice.choice(OFFERS))
            game.send(pygame.DROPTEXT, text=dice.choice(OFFERS))
        elif roll < 0.22:
            game.send(pygame.TEXTINPUT, text=dice.choice(["ox", ",", "7", "é", "漢", " "]))
        else:
            # The browser stays within this test's own folders.
            controls = [w for w in page.root.walk() if w.focusable and w.id != "up"]
            page.move_focus(dice.choice(controls))
            game.send(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0)
        game.finish_jobs()
        assert missing_script(game.text) is None
    assert game.shell.store.lists.all()
    assert not (game.folder / "kept").exists()
