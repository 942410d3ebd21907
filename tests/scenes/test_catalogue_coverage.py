"""In a pseudo-language, any plain English left on a screen has missed the catalogue."""

import re

import pytest

from game import TITLE
from game.content.packs import load_pack, pack_names
from game.content.world_words import world_words, worlds_with_words
from tests.support.audit import recorded
from tests.support.lab_tour import lab_tour
from tests.support.pseudo import pseudo_language, untranslated_words
from tests.support.tour import journey_tour, modes_tour, tour


def data_pattern():
    """Matches capitals, two names printed on hardware, and the texts that a language keeps with its words."""
    worlds = [world_words(world) for world in worlds_with_words()]
    phrases = {TITLE, "Tab", "Menu", *(load_pack(name).title for name in pack_names())}
    for world in worlds:
        phrases |= {world.name, *world.riddles.values(), *(entry.fact for entry in world.album)}
    return re.compile("|".join(map(re.escape, sorted(phrases, key=len, reverse=True))) + r"|\b[A-Z]+\b")


@pytest.mark.parametrize("walk", [tour, modes_tour, journey_tour, lab_tour])
def test_every_text_comes_from_the_catalogue(launch, walk):
    data = data_pattern()
    packs = [*pack_names(), *(f"world-{world}" for world in worlds_with_words())]
    words = {entry.word for name in packs for entry in load_pack(name).entries}
    with pseudo_language():
        game = launch(reduced_motion=True)
        # The credits are mostly the names of people and projects.
        missed = {
            f"{stop}: {text.words}"
            for stop in walk(game)
            for text in recorded(game).written
            if stop != "credits" and text.words not in words and untranslated_words(data.sub(" ", text.words))
        }
    assert not missed, "\n".join(sorted(missed))
