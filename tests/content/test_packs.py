from itertools import permutations

import pytest

from game.content.packs import load_pack, pack_names
from game.engine.limits import InputError
from game.engine.rude import rude_words
from game.engine.words import letters_of

every_pack = pytest.mark.parametrize("name", pack_names())


def letters_in(name):
    return [letters_of(entry.word) for entry in load_pack(name).entries]


def test_there_are_at_least_forty_packs_in_order():
    assert len(pack_names()) >= 40
    assert list(pack_names()) == sorted(pack_names())


@every_pack
def test_a_pack_is_found_by_its_short_title(name):
    title = load_pack(name).title
    assert len(title) <= 16
    assert load_pack(title).name == name


@every_pack
def test_a_pack_has_words_for_boards_of_every_size(name):
    lengths = [len(letters) for letters in letters_in(name)]
    assert 48 <= len(lengths) <= 56
    assert all(3 <= length <= 12 for length in lengths)
    for longest, needed in ((4, 7), (5, 16), (8, 34)):
        assert sum(length <= longest for length in lengths) >= needed


@every_pack
def test_no_word_repeats_or_lies_inside_another(name):
    assert [(a, b) for a, b in permutations(letters_in(name), 2) if a in b or a[::-1] in b] == []


@every_pack
def test_no_word_holds_a_rude_word_either_way(name):
    words = " ".join(letters_in(name))
    assert [rude for rude in rude_words("en") if rude in words or rude[::-1] in words] == []


@pytest.mark.parametrize("typed", ["deep-space", "Deep Space", "DEEP-SPACE", "deep space"])
def test_stem_or_title_is_accepted_in_any_case(typed):
    pack = load_pack(typed)
    assert (pack.name, pack.title) == ("deep-space", "Deep Space")
    assert "Milky Way" in [entry.word for entry in pack.entries]


@pytest.mark.parametrize(("typed", "meant"), [("Animls", "animals"), ("space", "deep-space")])
def test_a_near_miss_suggests_the_pack(typed, meant):
    with pytest.raises(InputError, match=f"did you mean {meant}"):
        load_pack(typed)


@pytest.mark.parametrize("typed", ["", "zzzz", "../common", "two\nlines"])
def test_an_unknown_pack_is_refused_in_one_line_that_says_where_the_list_is(typed):
    with pytest.raises(InputError, match=r"^there is no pack called .* lists them all$"):
        load_pack(typed)
