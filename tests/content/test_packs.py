from collections import Counter

import pytest

from game.content.packs import load_pack, pack_names, read_pack
from game.content.pictures import picture_ids
from game.content.world_words import worlds_with_words
from game.engine.limits import InputError
from game.engine.words import letters_of
from tests.support.word_rules import ALLOWED, LANGUAGES, holding_rude_words, nested_pairs


@pytest.fixture(params=[(name, code) for code in LANGUAGES for name in pack_names(code)], ids="-".join)
def pack(request):
    return load_pack(*request.param)


def letters_in(pack):
    return [letters_of(entry.word) for entry in pack.entries]


def test_the_english_packs_are_in_order_and_spread_over_every_world():
    assert list(pack_names()) == sorted(pack_names())
    packs_in = Counter(load_pack(name).world for name in pack_names())
    assert min(packs_in[world] for world in worlds_with_words()) >= 3


def test_a_pack_names_a_world_and_a_cover(pack):
    assert pack.world in worlds_with_words(pack.language)
    assert pack.cover in picture_ids()


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_two_packs_share_a_cover(language):
    covers = Counter(load_pack(name, language).cover for name in pack_names(language))
    assert [cover for cover, count in covers.items() if count > 1] == []


def test_a_pack_is_found_by_its_short_title(pack):
    assert len(pack.title) <= 16
    assert load_pack(pack.title, pack.language) == pack


def test_a_pack_has_words_for_boards_of_every_size(pack):
    lengths = [len(letters) for letters in letters_in(pack)]
    assert 44 <= len(lengths) <= 56
    assert all(3 <= length <= 12 for length in lengths)
    for longest, needed in ((5, 12), (8, 34)):
        assert sum(length <= longest for length in lengths) >= needed


def test_no_word_repeats_or_lies_inside_another(pack):
    assert nested_pairs(letters_in(pack)) == []


def test_no_word_holds_a_rude_word_either_way(pack):
    assert set(holding_rude_words(letters_in(pack), pack.language)) <= ALLOWED


@pytest.mark.parametrize("typed", ["deep-space", "Deep Space", "DEEP-SPACE", "deep space"])
def test_stem_or_title_is_accepted_in_any_case(typed):
    pack = load_pack(typed)
    assert (pack.name, pack.title, pack.world, pack.language) == ("deep-space", "Deep Space", "space", "en")
    assert "Milky Way" in [entry.word for entry in pack.entries]


def test_a_title_names_a_world_only_if_no_pack_has_it():
    assert load_pack("Coral Reef").name == "world-reef"
    assert load_pack("Desert").name == "desert"


@pytest.mark.parametrize(("typed", "meant"), [("Animls", "animals"), ("deep", "deep-space")])
def test_a_near_miss_suggests_the_pack(typed, meant):
    with pytest.raises(InputError, match=f"did you mean {meant}"):
        load_pack(typed)


@pytest.mark.parametrize("typed", ["", "zzzz", "../common", "two\nlines", "world-moon", "{name}"])
def test_an_unknown_pack_is_refused_in_one_line_that_says_where_the_list_is(typed):
    with pytest.raises(InputError, match=r"^there is no pack called .* lists them all$"):
        load_pack(typed)


def test_a_language_without_a_folder_has_no_packs():
    assert pack_names("tr") == ()
    with pytest.raises(InputError, match="there is no pack called 'ocean'"):
        load_pack("ocean", "tr")


def test_a_pack_without_its_header_is_named(tmp_path):
    path = tmp_path / "pets.txt"
    path.write_text("# Pets\ncat\ndog\n")
    with pytest.raises(InputError, match=r"pets\.txt: it must begin with .*# world: ID"):
        read_pack(path, "en")
