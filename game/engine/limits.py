"""The stated limits, and the error that names what is wrong with a user's input."""

MAX_SIDE = 100
MAX_SIDE_ON_SCREEN = 40
MAX_SIDE_TO_SOLVE = 1000
MAX_WORDS = 1000
MAX_TEXT = 1000
MAX_FILE_BYTES = 5_000_000
MAX_SEED = 2**32 - 1


class InputError(ValueError):
    """Bad input, as a one-line message that names the cause and the values of its `{fields}`.

    The two are kept apart so that the message can be looked up in a catalogue. `str` gives it in English.
    """

    def __init__(self, message: str, /, **values: object) -> None:
        super().__init__(message.format_map(values) if values else message)
        self.message, self.values = message, values


def check_fits_screen(rows: int, cols: int) -> None:
    if max(rows, cols) > MAX_SIDE_ON_SCREEN:
        raise InputError(
            "the board is {rows}×{cols}; the limit on screen is {limit}×{limit}",
            rows=rows,
            cols=cols,
            limit=MAX_SIDE_ON_SCREEN,
        )


def check_length(text: str, what: str = "") -> None:
    if len(text) > MAX_TEXT:
        raise InputError(
            "{text} has {count:,} characters; the limit is {limit:,}",
            text=what or quoted(text),
            count=len(text),
            limit=MAX_TEXT,
        )


def check_title(title: str) -> None:
    if len(title) > MAX_TEXT:
        raise InputError(
            "the title has {count:,} characters; the limit is {limit:,}", count=len(title), limit=MAX_TEXT
        )


def check_clue(word: str, clue: str) -> None:
    if len(clue) > MAX_TEXT:
        raise InputError(
            "the clue for {word} has {count:,} characters; the limit is {limit:,}",
            word=quoted(word),
            count=len(clue),
            limit=MAX_TEXT,
        )


def quoted(text: str) -> str:
    """A user's text in quotation marks, cut short and with control characters escaped, for a message."""
    shown = "".join([char if char.isprintable() else f"\\u{ord(char):04x}" for char in text[:40]])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'
