from game.content.venue import read_venue
from game.engine.generation import build


def test_a_turkish_lists_facts_are_keyed_by_the_letters_on_its_board(tmp_path):
    rows = "".join(f'[[words]]\nword = "{word}"\nfact = "{word}!"\n' for word in ("kedi", "kir", "kır"))
    (tmp_path / "list.toml").write_text(f'title = "Liste"\nlanguage = "tr"\n{rows}', encoding="utf-8")
    mistakes = []
    (venue_list,) = read_venue(tmp_path, mistakes)
    assert mistakes == []
    targets = build(venue_list.spec(15)).targets
    assert {venue_list.exhibits[target.letters].fact for target in targets} == {"kedi!", "kir!", "kır!"}
