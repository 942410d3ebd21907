"""The names that scores use for General MIDI's instruments and drums."""

# Program numbers count from 0.
PROGRAMS = {
    "piano": 0,
    "electric-piano": 4,
    "harpsichord": 6,
    "celesta": 8,
    "glockenspiel": 9,
    "music-box": 10,
    "vibraphone": 11,
    "marimba": 12,
    "xylophone": 13,
    "dulcimer": 15,
    "accordion": 21,
    "guitar": 24,
    "jazz-guitar": 26,
    "double-bass": 32,
    "fretless-bass": 35,
    "cello": 42,
    "pizzicato": 45,
    "harp": 46,
    "timpani": 47,
    "strings": 48,
    "slow-strings": 49,
    "choir": 53,
    "trumpet": 56,
    "tuba": 58,
    "muted-trumpet": 59,
    "horn": 60,
    "oboe": 68,
    "english-horn": 69,
    "bassoon": 70,
    "clarinet": 71,
    "flute": 73,
    "recorder": 74,
    "pan-flute": 75,
    "ocarina": 79,
    "warm-pad": 89,
    "kalimba": 108,
    "steel-drum": 114,
}

# Cents to add to the instruments whose samples are out of tune.
RETUNING = {"strings": 15, "slow-strings": 15, "pizzicato": -8}

# The keys of each drum's two strokes, written x and o.
DRUMS = {
    "kick": (36, 35),
    "rim": (37, 38),
    "toms": (45, 41),
    "hi-hat": (42, 44),
    "ride": (51, 53),
    "cymbal": (49, 57),
    "tambourine": (54, 54),
    "bongos": (60, 61),
    "congas": (62, 64),
    "shaker": (82, 69),
    "claves": (75, 75),
    "woodblocks": (76, 77),
    "triangle": (80, 81),
    "sleigh-bells": (83, 83),
}
