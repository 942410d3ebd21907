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
            f"the board is {rows}×{cols}; the limit on screen is {MAX_SIDE_ON_SCREEN}×{MAX_SIDE_ON_SCREEN}"
        )


def check_length(text: str, what: str = "") -> None:
    if len(text) > MAX_TEXT:
        raise InputError(f"{what or quoted(text)} has {len(text):,} characters; the limit is {MAX_TEXT:,}")


def quoted(text: str) -> str:
    """Someone's text, made fit for a one-line message: short, and with no control characters."""
    shown = "".join([char if char.isprintable() else f"\\u{ord(char):04x}" for char in text[:40]])
    return f'"{shown}…"' if len(text) > 40 else f'"{shown}"'
