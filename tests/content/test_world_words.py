import pytest

from game.content.data_files import WORDS
from game.content.packs import load_pack, pack_names, world_pack_name
from game.content.pictures import picture_for
from game.content.world_words import read_world_words, world_words, worlds_with_words
from game.engine.limits import InputError
from game.engine.words import letters_of
from tests.support.word_rules import ALLOWED, LANGUAGES, holding_rude_words, nested_pairs

WORLDS = ("meadow", "reef", "volcano", "jungle", "desert", "polar", "market", "castle", "city", "space")

every_language = pytest.mark.parametrize("language", LANGUAGES)


@pytest.fixture(params=[(world, language) for language in LANGUAGES for world in WORLDS], ids="-".join)
def words(request):
    return world_words(*request.param)


def letters_in(entries):
    return [letters_of(entry.word) for entry in entries]


@every_language
def test_every_world_has_words(language):
    assert worlds_with_words(language) == tuple(sorted(WORLDS))


def test_most_words_fit_a_cascade_well(words):
    lengths = [len(letters) for letters in letters_in(words.entries)]
    assert len(lengths) >= 44
    assert all(3 <= length <= 12 for length in lengths)
    assert sum(length <= 7 for length in lengths) >= 36


def test_there_are_pictures_for_an_album_page_and_short_ones_for_a_first_level(words):
    assert len(words.album) >= 16
    assert sum(len(letters) <= 5 for letters in letters_in(words.album)) >= 5


def test_no_word_lies_inside_another(words):
    assert nested_pairs(letters_in(words.entries)) == []


def test_no_word_or_message_holds_a_rude_word(words):
    texts = [*letters_in(words.entries), *map(letters_of, words.messages)]
    assert set(holding_rude_words(texts, words.language)) <= ALLOWED


def test_each_word_has_a_short_riddle_of_its_own(words):
    riddles = {words.riddles[entry.word] for entry in words.entries}
    assert len(riddles) == len(words.entries)
    assert max(map(len, riddles)) <= 56


def test_each_fact_is_one_short_sentence(words):
    assert [e.fact for e in words.album if len(e.fact) > 90 or not e.fact.endswith(".")] == []


def test_there_are_five_messages_that_fit_a_board(words):
    assert len(set(words.messages)) >= 5
    assert [message for message in words.messages if not 12 <= len(letters_of(message)) <= 30] == []


def test_an_album_word_shows_its_album_picture_in_play(words):
    pack = world_pack_name(words.world)
    assert [e.word for e in words.album if picture_for(e.word, pack, words.language) != e.picture] == []


def test_the_album_has_the_same_pictures_in_every_language(words):
    assert {e.picture for e in words.album} == {e.picture for e in world_words(words.world).album}


@every_language
def test_no_picture_is_in_the_album_twice(language):
    ids = [entry.picture.id for world in WORLDS for entry in world_words(world, language).album]
    assert len(ids) == len(set(ids))


def test_a_world_is_a_pack_that_is_not_listed(words):
    pack = load_pack(world_pack_name(words.world), words.language)
    assert (pack.title, pack.world, pack.entries) == (words.name, words.world, words.entries)
    assert pack.name not in pack_names(words.language)


@pytest.mark.parametrize(
    ("right", "wrong", "named"),
    [
        ('name = "Coral Reef"', "name = 7", r"got `int` - at `\$\.name`"),
        ('name = "Coral Reef"', "", "missing required field `name`"),
        ('name = "Coral Reef"', "name = Coral Reef", "line 1"),
        ('cover = "octopus"', 'cover = "octopod"', "cover: there is no picture called 'octopod'"),
        ("has three hearts", "has 3 hearts", r"messages\[0\]: it has a digit"),
        ("\neel = ", "\neel2 = ", r"riddles\.eel2: it has a digit"),
        ('"I have scales and gills"', "3", r"riddles\.fish: Expected `str`"),
        ("I have scales and gills", "I am a Fish", r"riddles\.fish: .* does not hold the word"),
        ("\ncrab = {", "\ncarb = {", r"album\.carb: the word is not under \[riddles\]"),
        ('picture = "crab"', 'picture = "carb"', r"album\.crab\.picture: there is no picture"),
        ('picture = "crab", fact', 'picture = "crab", fcat', r"album\.crab: .* unknown field `fcat`"),
    ],
)
def test_a_mistake_is_named_by_file_and_field(tmp_path, right, wrong, named):
    text = (WORDS / "en" / "worlds" / "reef.toml").read_text(encoding="utf-8")
    path = tmp_path / "reef.toml"
    path.write_text(text.replace(right, wrong), encoding="utf-8")
    with pytest.raises(InputError, match=rf"reef\.toml: .*{named}"):
        read_world_words(path, "en")


def test_a_missing_file_is_named():
    with pytest.raises(InputError, match=r"moon\.toml: No such file"):
        world_words("moon")
