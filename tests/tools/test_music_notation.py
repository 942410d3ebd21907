import pytest

from game.system.paths import ASSETS
from tools.music.instruments import PROGRAMS
from tools.music.notation import Note, ScoreError, fill_bars, read_chords, read_notes
from tools.music.score import read_score


def test_notes_have_lengths_rests_accents_and_chords():
    assert read_notes("c4 r:2 bb4:.5! | f#5+a5:2?") == [
        Note(0, 1, 60),
        Note(3, 0.5, 70, 1.18),
        Note(3.5, 2, 78, 0.72),
        Note(3.5, 2, 81, 0.72),
    ]


def test_chord_symbols_follow_the_chords():
    notes = read_notes("R:8 | 1 2 4 T F *:3", chords=read_chords("C G/B | Am", 8), low=48)
    assert [note.pitch for note in notes] == [48, 59, 48, 52, 60, 48, 52, 48, 52, 57]
    assert [(note.start, note.length) for note in notes[:2]] == [(0, 4), (4, 4)]


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("c4:4 | d4:3", r"bar 2 \(d4:3\) has 3 steps, not 4"),
        ("c4:4 | c4:4 | c4:4", "3 bars does not fit a section of 4"),
        ("h4:4", "'h4' is not a note"),
        ("c4:long", "cannot read 'c4:long'"),
    ],
)
def test_a_mistake_is_named(line, complaint):
    with pytest.raises(ScoreError, match=complaint):
        read_notes(fill_bars(line, 4, 4), chords=read_chords("C | C | C | C", 4))


@pytest.mark.parametrize("path", sorted(ASSETS.glob("*/*/score.toml")), ids=lambda path: path.parent.name)
def test_every_part_of_a_shipped_score_plays_and_keeps_mostly_to_its_key(path):
    score = read_score(path)
    played = score.perform()
    assert played.keys() == score.parts.keys()
    if score.key:
        scale = {score.key.note(degree) % 12 for degree in range(7)}
        pitches = [note.pitch % 12 for name, notes in played.items() if name in PROGRAMS for note in notes]
        assert sum(pitch in scale for pitch in pitches) > 0.9 * len(pitches)
