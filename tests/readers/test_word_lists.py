import csv
import io
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.engine.limits import InputError
from game.engine.puzzle import Entry
from game.readers.notes import Reading, Unclear, WordList
from game.readers.word_lists import parse_word_list

WORDS = ["otter", "sea lion", "newt"]
CLUED = (Entry("otter", "swims, and holds hands"), Entry("newt", "a small amphibian"))


def read(text, **choices):
    return parse_word_list(text, Reading(**choices))


def words_of(text, **choices):
    return [entry.word for entry in read(text, **choices).entries]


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
    assert read(text) == WordList("", tuple(map(Entry, WORDS)))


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
    assert read(text) == WordList("River life", tuple(map(Entry, WORDS)))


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
    assert read(text).entries == CLUED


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
    ("text", "title", "words"),
    [
        ("Word\nnewt\ntoad", "", "newt|toad"),
        ("Spellings week 4\nnewt\ntoad", "Spellings week 4", "newt|toad"),
        ("Week 4: pond\nnewt\ntoad", "Week 4: pond", "newt|toad"),
        ("Spelling list, week 4\nnewt\ntoad", "Spelling list, week 4", "newt|toad"),
        ("Year 3 words\nMrs Hill\nAutumn term\n\nnewt\ntoad", "Year 3 words", "newt|toad"),
        ("Pond life\nClass 4\n\nWords\nnewt\ntoad", "Pond life", "newt|toad"),
        ("Farm Life\nBirds:\nhen\nduck\nBeasts:\ncow", "Farm Life", "hen|duck|cow"),
        ("Spellings,Look,Say\nknee,,\nknow,,", "", "knee|know"),
        ("Spellings\tLook\tSay\nknee\nknow", "", "knee|know"),
        ("Word,Hint,Definition\nnewt,small,an amphibian", "", "newt"),
        ("Word,Clue,Topic\nNewt,Small,Pond", "", "Newt"),
        ("word,definition,topic\nnewt,an amphibian,pond", "", "newt"),
        ("\t\t\n\tPond\n\tClass:\t4B\n\n\n\tNo.\tWord\tClue\n\t1.\tnewt\tsmall", "Pond", "newt"),
        ("Palabra;Pista\nniño;es pequeño\nsol;brilla", "", "niño|sol"),
        ("Слово\tПеревод\nкот\tcat\nдом\thouse", "", "кот|дом"),
        ("Front,Back\nchat,cat\nchien,dog", "", "chat|chien"),
        ("cat  dog  pig\nhen  red fox\nox", "", "cat|dog|pig|hen|red fox|ox"),
        ("ice  cream\njelly", "", "ice cream|jelly"),
        *(
            (f"saw{mark}file{mark}tape measure", "", "saw|file|tape measure")
            for mark in ("/", " / ", " | ", " - ", " • ", " + ")
        ),
        ("saw / file / awl\nvice / plane / rasp", "", "saw|file|awl|vice|plane|rasp"),
        ("he/she\nand/or\nthey", "", "he/she|and/or|they"),
        ("otter newt heron toad", "", "otter|newt|heron|toad"),
        ("the and of to in is", "", "the|and|of|to|in|is"),
        ("cod eel ray gar ide\nowl emu hen jay tit\nfox", "", "cod|eel|ray|gar|ide|owl|emu|hen|jay|tit|fox"),
        ("a piece of cake\nonce in a blue moon", "", "a piece of cake|once in a blue moon"),
        ("great white shark\ngiant squid\nsea lion", "", "great white shark|giant squid|sea lion"),
        ("co-own\nre-enter\nco-operate", "", "co-own|re-enter|co-operate"),
        ("well-known\nwell-made\nwell-fed", "", "well-known|well-made|well-fed"),
        ("pre- and post-war\nnavy\narmy", "", "pre- and post-war|navy|army"),
        ("lit (m)\neaux (f, pl)\nciseaux (m, pl)", "", "lit (m)|eaux (f, pl)|ciseaux (m, pl)"),
        ("lit, m.\ntable, f.\nmur, m.", "", "lit|table|mur"),
        ("lit m.\ntable f.\nmur m.", "", "lit (m.)|table (f.)|mur (m.)"),
        ("Haus, das\nHund, der", "", "Haus|Hund"),
        ("newt,12\ntoad,7", "", "newt|toad"),
    ],
)
def test_a_clean_list_is_read_without_a_note(text, title, words):
    assert (read(text).title, words_of(text), read(text).notes) == (title, words.split("|"), ())


@pytest.mark.parametrize(
    "text",
    [
        "otter- swims, and holds hands\nnewt -a small amphibian",
        "1. otter – swims, and holds hands\n2. newt – a small amphibian",
        "otter=swims, and holds hands\nnewt → a small amphibian",
        "Pond words\n\n• **otter**: swims, and holds hands\n• **newt**: a small amphibian",
        "otter\tswims, and holds hands\nnewt\ta small amphibian",
        "swims, and holds hands\totter\na small amphibian\tnewt",
        '1,otter,"swims, and holds hands"\n2,newt,a small amphibian',
        "otter,swims, and holds hands\nnewt,a small amphibian",
        "#separator:Semicolon\n#html:false\notter;swims, and holds hands\nnewt;a small amphibian",
        "#separator:tab\n#html:true\n#guid column:1\n#deck column:2\n#tags column:5\n"
        "k$9\tPond\t<b>ot</b>ter[sound:o.mp3]\tswims,<br>and&nbsp;holds hands\tfur\n"
        "Qz!\tPond\tnewt\t<div>a small amphibian</div>\t",
    ],
)
def test_words_with_their_meanings_need_no_heading(text):
    assert (read(text).entries, read(text).notes) == (CLUED, ())


def test_a_heading_is_found_above_numbered_rows():
    assert words_of("No.,Pets,Farm\n1,cat,cow\n2,dog,hen") == ["cat", "cow", "dog", "hen"]


def test_only_some_words_need_a_clue():
    assert read("oar,rows a boat\nkeel\nsail,catches the wind\nbow").entries == (
        Entry("oar", "rows a boat"), Entry("keel"), Entry("sail", "catches the wind"), Entry("bow")
    )  # fmt: skip


@pytest.mark.parametrize(
    ("text", "words", "option", "choice", "settled"),
    [
        ("word\nwork\nworm", "work|worm", "--no-heading", {"heading": False}, "word|work|worm"),
        ("Pond\n\nnewt\ntoad", "newt|toad", "--no-title-row", {"title_row": False}, "Pond|newt|toad"),
        ("Pond\n====\nnewt\ntoad", "newt|toad", "--no-title-row", {"title_row": False}, "Pond|newt|toad"),
        ("Pond\nnewt, toad", "newt|toad", "--no-title-row", {"title_row": True}, "newt|toad"),
        ("Pond life\nClass 4\n\nnewt\ntoad", "newt|toad", "--no-title-row", {"title_row": True}, "newt|toad"),
        ("Pond\n\nNewt\nToad", "Pond|Newt|Toad", "--title-row", {"title_row": True}, "Newt|Toad"),
        ("Pond\nnewt\ntoad", "Pond|newt|toad", "--title-row", {"title_row": False}, "Pond|newt|toad"),
        ("Sea Life\nWhale\nCrab", "Sea Life|Whale|Crab", "--title-row", {"title_row": True}, "Whale|Crab"),
        ("Name\nAmy\nBen", "Name|Amy|Ben", "--title-row", {"heading": True}, "Amy|Ben"),
        ("1) a\n2) b\n\nHard ones\n3) c", "a|b|c", "--separator", {"separator": "none"}, "a|b|Hard ones|c"),
        ("Word, Level, Notes\nnewt, 1, wet", "newt", "--clue-column", {"clue_column": 3}, "newt"),
        ("gato,cat\nperro,dog", "gato|cat|perro|dog", "--word-column", {"word_column": 2}, "cat|dog"),
        (
            "toad,frog\nword,clue\nnewt,small",
            "newt",
            "--no-heading",
            {"heading": False, "word_column": 1},
            "toad|word|newt",
        ),
        ("cat, dog and hen", "cat|dog|hen", "--separator", {"separator": "comma"}, "cat|dog and hen"),
        ("Nouns\tVerbs\nCat\tRun", "Cat|Run", "--no-heading", {"heading": True}, "Cat|Run"),
        ("Pets\tFarm\tZoo\ncat\tcow\temu", "cat|cow|emu", "--no-heading", {"heading": True}, "cat|cow|emu"),
        ("New York City", "New York City", "--separator", {"separator": "none"}, "New York City"),
        (
            "cod eel ray\nowl emu hen",
            "cod eel ray|owl emu hen",
            "--separator",
            {"separator": "space"},
            "cod|eel|ray|owl|emu|hen",
        ),
    ],
)
def test_a_guess_has_a_note_with_the_option_that_settles_it(text, words, option, choice, settled):
    assert words_of(text) == words.split("|")
    assert option in read(text).notes[0].options
    assert (words_of(text, **choice), read(text, **choice).notes) == (settled.split("|"), ())


@pytest.mark.parametrize(
    ("text", "doubt", "choice", "entries"),
    [
        ("gato-cat\nperro-dog", "hyphen", {"separator": "hyphen"}, [("gato", "cat"), ("perro", "dog")]),
        ("man-made\nsun-dried", "--separator", {"separator": "none"}, [("man-made",), ("sun-dried",)]),
        (
            "newt,a small one\ntoad,warty",
            "could be a clue",
            {"clue_column": 2},
            [("newt", "a small one"), ("toad", "warty")],
        ),
        (
            "cat,sea lion\ndog,red fox",
            "could be a clue",
            {"word_column": 0},
            [("cat",), ("sea lion",), ("dog",), ("red fox",)],
        ),
        (
            "Fish: cod, eel\nBirds: owl, emu",
            "could be a clue",
            {"word_column": 2},
            [("cod",), ("eel",), ("owl",), ("emu",)],
        ),
        (
            "English,Spanish\ncat,gato",
            "which column",
            {"word_column": 2, "clue_column": 1},
            [("gato", "cat")],
        ),
        (
            "English,Spanish,Clue\ncat,gato,purrs",
            "which column",
            {"word_column": 2, "clue_column": 3},
            [("gato", "purrs")],
        ),
        ("Word,Clue,Word,Clue\ncat,purrs,dog,barks", "--word-column", {"word_column": 3}, [("dog",)]),
    ],
)
def test_an_unclear_list_is_refused_until_the_user_chooses(text, doubt, choice, entries):
    with pytest.raises(Unclear, match=doubt):
        read(text)
    assert read(text, **choice).entries == tuple(Entry(*entry) for entry in entries)


@pytest.mark.parametrize(
    ("choices", "cause"),
    [({"word_column": 3}, "no column 3"), ({"word_column": 1, "clue_column": 1}, "both")],
)
def test_an_impossible_choice_is_refused(choices, cause):
    with pytest.raises(InputError, match=cause):
        read("gato,cat\nperro,dog", **choices)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no words"),
        ("# Title only\n\n", "no words"),
        ("Word,Clue\n", "no words"),
        ("Word,Clue\nnewt,small\n,warty", "line 3 has a clue but no word"),
        ('Word,Clue\nnewt,"small\ntoad,warty', "line 2 opens a quotation mark"),
        ('Word,Clue\nnewt,"small\nand wet"\n,warty', "line 4 has a clue"),
        ("Clue,Word\nsmall, wet,newt", "line 2 has more columns"),
        ("Word,Clue,Secret\nnewt,,perhaps", "yes or no"),
        ("Word,Clue\nnewt," + "x" * 1001, "limit is 1,000"),
        ("Word,Clue\nnewt," + "x" * 200_000, "too long"),
        ("{\\rtf1\\ansi newt}", "RTF"),
        ("<!DOCTYPE html><p>newt", "HTML"),
        ('["newt", "toad"]', "JSON"),
        ("a\n" * 1_000_001, "limit of 1,000,000 lines"),
    ],
    ids=lambda value: value[:30],
)
def test_a_faulty_list_is_refused_by_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read(text)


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
    assert read(case(text)).notes[0].options == "--heading"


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
    assert read(text.getvalue()) == WordList("", tuple(entries))
