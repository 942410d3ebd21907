import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.readers.notes import WordList
from game.readers.word_lists import parse_word_list

WORDS = ["otter", "sea lion", "newt"]
CLUED = (Entry("otter", "swims, and holds hands"), Entry("newt", "a small amphibian"))


def words_of(text):
    return [entry.word for entry in parse_word_list(text).entries]


@pytest.mark.parametrize(
    "text",
    [
        "otter\nsea lion\nnewt",
        "otter\r\nsea lion\r\nnewt\r\n",
        "otter\rsea lion\rnewt",
        "\ufeff\n  otter \n\n\nsea\xa0 lion\n\nnewt\n\n",
        "otter, sea lion,newt,",
        "otter;sea lion;newt",
        "otter\tsea lion\tnewt",
        "otter, sea lion;\nnewt",
        "otter     sea lion     newt",
        "otter,,\nsea lion,,\n,,\nnewt,,",
        "\"otter\", “sea lion”, 'newt'",
        "1. otter\n2) sea lion\n(3) newt",
        "1 otter\n2 sea lion\n3 newt",
        "1.otter\n2 - sea lion\n#3 newt",
        "1,otter\n2,sea lion\n3,newt",
        "1.\totter\n2.\tsea lion\n3.\tnewt",
        "1. otter 2. sea lion 3. newt",
        "a. otter\nb. sea lion\nc. newt",
        "• otter\n- sea lion\n* newt",
        "\uf0b7\totter\n\uf0b7\tsea lion\n- [ ] newt",
        "\uf0b7\totter\no\tsea lion\n\uf0b7\tnewt",
        "```\n- **otter**\n*sea lion*\n**newt**\n```",
        "otter\n# a comment\nsea lion\n-----\nSmall ones:\nnewt",
        "sep=;\notter;sea lion;newt",
        "No.,Word\n1,otter\n2,sea lion\n3,newt",
        "```csv\nWord,Clue\notter\nsea lion\nnewt\n```",
        "i. otter\nii. sea lion\niii. newt",
        "otter, sea lion, and newt.",
        '"otter\nsea lion\nnewt"\n',
        "Furry:\notter\nsea lion\nSmooth:\nnewt",
        "Name: ____ Date: ____\notter\nsea lion\nnewt",
        "Name ........\nWord,Clue\notter\nsea lion\nnewt",
        "Word,\notter,\nsea lion,\nnewt,",
    ],
)
def test_plain_lists_are_read_without_fuss(text):
    assert parse_word_list(text) == WordList("", tuple(map(Entry, WORDS)))


@pytest.mark.parametrize(
    "text",
    [
        "# River life\notter\nsea lion\nnewt",
        "#River life,,\notter,sea lion,newt",
        "River life:\nFurry:\notter\nsea lion\nSmooth:\nnewt",
        "Name: ____\n# River life\notter\nsea lion\nnewt",
        "River life:\notter\nsea lion\nnewt",
        "Title: River life\nWords: otter, sea lion, newt",
        "River life: otter, sea lion, newt",
        "River life\n1. otter\n2. sea lion\n3. newt",
        "River life;\n;\nWord;Hint\notter;\nsea lion;\nnewt;",
    ],
)
def test_a_marked_title_is_no_word(text):
    assert parse_word_list(text) == WordList("River life", tuple(map(Entry, WORDS)))


@pytest.mark.parametrize(
    "text",
    [
        'Word,Clue\notter,"swims, and holds hands"\nnewt,a small amphibian',
        "word, clue,\notter, swims, and holds hands\nnewt, a small amphibian",
        'WORDS;Hints;\n"otter";"swims, and\nholds hands";\n;;\nnewt;a small amphibian;',
        'Question,Answer\n"swims, and holds hands",otter\na small amphibian,newt',
        "Definition\tTerm\nswims, and holds hands\totter\na small amphibian\tnewt",
        "#;Animal;Clue (optional)\n1;otter;swims, and holds hands\n2;newt;a small\0 amphibian",
        "| Word | Clue |\n|---|:--|\n| otter | swims, and holds hands |\n| newt | a small amphibian |",
        "otter - swims, and holds hands\nnewt: a small amphibian",
    ],
)
def test_clues_go_with_their_words(text):
    assert parse_word_list(text).entries == CLUED


@pytest.mark.parametrize(
    "words",
    [
        ["t-shirt", "don’t", "St. Louis", "E. coli", "7 up", "r2d2", "level", "Level", "x"],
        ["letter", "word", "clue", "hint", "definition"],
        ["New York", "Paris", "Buenos Aires", "Rome"],
        ["Mr. Smith", "J. K. Rowling", "C. S. Lewis", "E. Nesbit"],
        ["A. A. Milne", "B. Potter", "C. S. Lewis"],
        ["A. Smith", "B. Jones", "T. Khan"],
        ["fish and chips", "peas", "U.S.A."],
    ],
)
@pytest.mark.parametrize("separator", ["\n", ", ", "\n\n"])
def test_entries_are_kept_as_typed_for_the_engine_to_judge(words, separator):
    assert words_of(separator.join(words)) == words


@pytest.mark.parametrize(
    ("text", "words", "note"),
    [
        ("Word\nnewt\ntoad", ["newt", "toad"], 'took "Word" as a heading'),
        ("Pond\n\nnewt\ntoad", ["newt", "toad"], 'took "Pond" as the title'),
        ("Pond\n====\nnewt\ntoad", ["newt", "toad"], 'took "Pond" as the title'),
        ("Pond\nnewt, toad", ["newt", "toad"], 'took "Pond" as the title'),
        ("Spellings week 4\nnewt\ntoad", ["newt", "toad"], "as the title"),
        ("Pond life\nClass 4\n\nnewt\ntoad", ["newt", "toad"], 'as the title, and left out "Class 4"'),
        ("Spellings,Look,Say\nknee,,\nknow,,", ["knee", "know"], '"Spellings, Look, Say" as a heading'),
        ("Spellings\tLook\tSay\nknee\nknow", ["knee", "know"], '"Spellings, Look, Say" as a heading'),
        ("1) knee\n2) know\n\nHard ones\n3) knight", ["knee", "know", "knight"], '"Hard ones" and any'),
        ("Pond\n\nNewt\nToad", ["Pond", "Newt", "Toad"], 'took "Pond" as a word'),
        ("Pond\nnewt\ntoad", ["Pond", "newt", "toad"], 'took "Pond" as a word'),
        ("Spelling list, week 4\nnewt\ntoad", ["newt", "toad"], "as the title"),
        ("Word, Level, Notes\nnewt, 1, wet", ["newt"], 'left out what is under "notes"'),
        ("gato,cat\nperro,dog", ["gato", "cat", "perro", "dog"], "both columns as words"),
        ("newt - an amphibian\ntoad", ["newt", "toad"], "as a clue"),
        ("Word,Hint,Definition\nnewt,small,an amphibian", ["newt"], 'under "definition"'),
        ("Word,Clue,Topic\nNewt,Small,Pond", ["Newt"], 'under "topic"'),
        ("word,definition,topic\nnewt,an amphibian,pond", ["newt"], 'under "topic"'),
        ("Pond\nClass 4\nWord,Clue\nnewt,small", ["newt"], 'from "Class 4"'),
        ("toad,frog\nword,clue\nnewt,small", ["newt"], 'took "toad,frog" as the title'),
        ("A. newt\nB. toad", ["newt", "toad"], "as numbering"),
        ("cat, dog, fish and rabbit", ["cat", "dog", "fish", "rabbit"], "as two words"),
        ("Ocean Animals\nWhale\nCrab", ["Ocean Animals", "Whale", "Crab"], '"Ocean Animals" as a word'),
        ("Name\nAmy\nBen", ["Name", "Amy", "Ben"], 'took "Name" as a word'),
        ("Nouns\tVerbs\nCat\tRun\nDog\tHop", ["Cat", "Run", "Dog", "Hop"], '"Nouns, Verbs" as a heading'),
        ("Pets\tFarm\tZoo\ncat\tcow\temu", ["cat", "cow", "emu"], '"Pets, Farm, Zoo" as a heading'),
        ("cat  dog  pig\nhen  red fox\nox", ["cat", "dog", "pig", "hen", "red fox", "ox"], "double spaces"),
        ("ice  cream\njelly", ["ice cream", "jelly"], "as part of a phrase"),
        ('"polar\nbear"\nfish', ["polar bear", "fish"], "as one entry"),
        ("New York City", ["New York City"], "as one phrase"),
    ],
)
def test_a_guess_is_never_silent(text, words, note):
    assert words_of(text) == words
    assert note in " ".join(map(str, parse_word_list(text).notes))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no words"),
        ("# Title only\n\n", "no words"),
        ("Word,Clue\n", "no words"),
        ("otter newt heron toad", "one phrase or several words"),
        ("cod eel ray\nowl emu hen", "one phrase or several words"),
        ("newt,a small amphibian\ntoad,warty", "line 1 could be a clue or a word"),
        ("Fish: cod, eel\nBirds: owl, emu", "line 1 could be a word with its clue or several"),
        ("English,Spanish,Clue\ncat,gato,purrs", 'head one column "Word"'),
        ("Word,Clue,Word,Clue\ncat,purrs,dog,barks", 'head one column "Word"'),
        ("Word,Clue\nnewt,small\n,warty", "line 3 has a clue but no word"),
        ('Word,Clue\nnewt,"small\ntoad,warty', "line 2 opens a quotation mark"),
        ("Clue,Word\nsmall, wet,newt", "line 2 has more columns"),
        ("Word,Clue,Secret\nnewt,,perhaps", "yes or no"),
        ("Word,Clue\nnewt," + "x" * 1001, "limit is 1,000"),
        ("Word,Clue\nnewt," + "x" * 200_000, "too long"),
        ("{\\rtf1\\ansi newt}", "RTF"),
        ("<!DOCTYPE html><p>newt", "web page"),
        ('["newt", "toad"]', "JSON"),
        ("newt\n" * 1_000_001, "limit of 5 MB"),
    ],
    ids=lambda value: value[:30],
)
def test_doubtful_input_is_refused_by_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        parse_word_list(text)


@pytest.mark.parametrize("case", [str.lower, str.title, str.upper])
@pytest.mark.parametrize(
    "text",
    [
        "answer, question, clue, mystery\ndetective, suspect, alibi, red herring",
        "mystery, detective, alibi\nsuspect, motive, witness\nname, clue, crime\nthief, police, jail",
        "hint\tmint\nlint\ttint",
        "word,work,worm\nworld,worth,worse",
        "word,number\nletter,sound",
    ],
)
def test_words_that_could_head_a_column_are_kept_among_others_like_them(text, case):
    assert words_of(case(text)) == re.split(r", ?|\t|\n", case(text))
    assert "if it is a header" in str(parse_word_list(case(text)).notes[0])


def phrases(alphabet):
    return st.text(alphabet, max_size=12).map(lambda text: " ".join(text.split()))


TYPED = phrases("abñΩ ,;|\"'#:-.1*=")
ENTRIES = st.builds(Entry, TYPED.filter(bool) | st.sampled_from(["Word", "clue"]), TYPED, st.booleans())


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.lists(ENTRIES, min_size=1, max_size=4))
def test_a_table_with_a_header_reads_back_whatever_its_cells_hold(entries):
    text = io.StringIO()
    rows = [(entry.word, entry.clue, "yes" if entry.secret else "no") for entry in entries]
    csv.writer(text, quoting=csv.QUOTE_ALL).writerows([("Word", "Clue", "Secret"), *rows])
    assert parse_word_list(text.getvalue()) == WordList("", tuple(entries))
