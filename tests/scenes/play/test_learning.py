"""Learning a language: the interface in one, and the words in another."""

from game.content.world_words import world_words


def test_the_clue_is_the_translation_and_a_found_word_is_pronounced(launch, monkeypatch, device):
    game, pronounced = launch(reduced_motion=True), []
    monkeypatch.setattr(game.shell.speech, "pronounce", lambda *said: pronounced.append(said))
    hand = game.hand(device)
    hand.choose("free-play", "options")
    hand.set("word-language", "Español")
    hand.set("clues", "Translations")
    hand.choose("start")
    target = game.state.unfound[0]
    assert game.state.puzzle.spec.language == "es"
    assert all(chip.picture and chip.words.endswith(")") for chip in game.scene.presenter.chips())
    hand.trace(target.cells)
    assert " · " in game.news and pronounced == [(target.word, "es")]


def test_the_journey_has_the_learnt_languages_words_under_the_interfaces_titles(launch):
    game = launch(language="en", word_language="ru")
    game.hand("mouse").choose("play")
    assert {target.word for target in game.state.unfound} <= set(world_words("meadow", "ru").riddles)
    assert "First steps" in game.text
