"""The stated limits, and the error that names what is wrong with a user's input."""

MAX_SIDE = 100
MAX_SIDE_ON_SCREEN = 40
MAX_SIDE_TO_SOLVE = 1000
MAX_WORDS = 1000
MAX_TEXT = 1000
MAX_FILE_BYTES = 5_000_000
MAX_SEED = 2**32 - 1


class InputError(ValueError):
    """Bad input. The message is one line that names the cause, fit to show as it is."""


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
