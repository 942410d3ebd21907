"""Cascade's numbers, tuned with tools/tune_cascade.py. Saves replay through them: see `Mode.versions`."""

from game.engine.directions import Level

LETTER_POINTS = 50
CHAIN_POINTS = 100
ALL_CLEAR_POINTS = 1_000
MAX_CHAIN = 5
MAX_COMBO = 8
_FIRST_COMBO_MS, _LESS_FOR_EACH_MS = 7_500, 400

# Each find that continues a combo is one charge.
CHARGES_PER_POWER = 6
MAX_HELD = 2
FREEZE_MS = 10_000
FREEZE_FINDS = 3
TORCH_FINDS = 3

# How long a wave is shown before it lands: usually, at the least, and when a rival sent it.
WARNING_MS = 5_000
SHORTEST_WARNING_MS = 1_200
SENT_WARNING_MS = 3_000
MOST_SENT_AT_ONCE = 2

# A wave tops the well up to this many words, since a few bare words need no searching.
REFILL_WORDS = 7
# A well that is down to this many words gets its wave within this time, or this long after a freeze ends.
FEW_WORDS, HURRIED_MS = 3, 8_000
_FIRST_WORD_MS: dict[Level, int] = {"easy": 6_800, "intermediate": 7_400, "hard": 8_000}
# The time for a word halves over this many steps. Each wave is a step, and outside a duel so is an all-clear.
_HALVING_STEPS = 8
DUEL_PATIENCE = 120

COMPUTER_WORD_MS: dict[Level, int] = {"easy": 9_000, "intermediate": 5_400, "hard": 3_600}
# How long the computer is seen drawing a word.
COMPUTER_DRAWS_MS = 900


def combo_ms(combo: int) -> int:
    """How long a combo waits for the next find."""
    return _FIRST_COMBO_MS - _LESS_FOR_EACH_MS * max(0, combo - 1)


def wave_words(wave: int) -> int:
    return 3 if wave < 7 else 4


def wait_ms(step: int, words: int, level: Level) -> int:
    """The time from the landing of a wave with this many words to the landing of the next."""
    word_ms = _FIRST_WORD_MS[level] * _HALVING_STEPS // (_HALVING_STEPS + step - 1)
    # A refill gets less time for each extra word, so that a second all-clear is harder than the first.
    return word_ms * (words + wave_words(step)) // 2


def wait_finds(wave: int) -> int:
    """Without a clock: the finds from one wave to the next. Chains are not counted."""
    return max(1, 3 - wave // 12)
