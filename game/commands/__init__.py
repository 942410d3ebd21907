"""The commands, one module each, so that a command loads only what it needs."""

PROGRAM = "word-search-studio"

# Exit statuses.
SUCCESS = 0
WORD_MISSING = 1
BAD_INPUT = 2
