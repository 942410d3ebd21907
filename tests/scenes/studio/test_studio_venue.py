import pygame
import pytest

from game.cli import main
from game.content.venue import read_venue
from tests.support.audit import faults
from tests.support.studio_tour import drop, edit

LIST = '# Harbour\nWord,Clue\nanchor,"It holds a ""ship"" \\ still"\nquay,\nrope,\nr2d2,\n'


@pytest.fixture
def venue(launch):
    def open_on(words=LIST, device="mouse"):
        game, hand = edit(launch, words, device)
        hand.choose("Share", "Put it on a kiosk")
        return game, hand

    return open_on


def saved_words(desk):
    mistakes = []
    (harbour,) = read_venue(desk.saved / "Venue" / "lists", mistakes)
    assert mistakes == []
    return harbour.exhibits


def test_a_list_becomes_a_venue_that_passes_the_check(venue, desk, device):
    game, hand = venue(device=device)
    assert '"r2d2" is left out' in game.text and faults(game) == []
    hand.choose("quay")
    hand.type("ships moor here")
    hand.choose("Done", "save")
    assert main(["venue", str(desk.saved / "Venue")]) == 0
    anchor, quay, rope = saved_words(desk).values()
    assert (anchor.picture.id, anchor.fact) == ("anchor", 'It holds a "ship" \\ still')
    assert (quay.picture, quay.fact, rope.fact) == (None, "ships moor here", "")


def test_a_dropped_photo_is_shrunk_and_kept_with_its_word_across_a_restart(venue, desk, launch):
    game, _ = venue()
    pygame.image.save(pygame.Surface((2400, 1200)), photo := desk.documents / "Quay.jpg")
    drop(game, photo)
    game.close()
    photo.unlink()
    launch().hand("mouse").choose("Studio", "Harbour", "Share", "Put it on a kiosk", "save")
    assert pygame.image.load(saved_words(desk)["QUAY"].picture.file).size == (512, 256)


@pytest.mark.parametrize(("name", "cause"), [("quay.png", "not a PNG"), ("IMG_1.png", "choose its word")])
def test_a_file_that_cannot_be_a_words_picture_is_refused(venue, desk, name, cause):
    game, _ = venue()
    drop(game, desk.file(name, "text"))
    assert cause in game.text


def test_a_saved_list_is_replaced_only_on_request_and_the_kiosks_file_never(venue, desk):
    _, hand = venue()
    hand.choose("save", "Done")
    files = [desk.saved / "Venue" / name for name in ("lists/Harbour.toml", "kiosk.toml")]
    for path in files:
        path.write_text("# edited by hand")
    hand.choose("save", "Cancel")
    assert files[0].read_text() == "# edited by hand"
    hand.choose("save", "Replace")
    assert (len(saved_words(desk)), files[1].read_text()) == (3, "# edited by hand")


def test_too_few_words_write_nothing(venue, desk):
    game, hand = venue("cat\ndog")
    hand.choose("save")
    assert "from 3 to" in game.text and not desk.saved.exists()
