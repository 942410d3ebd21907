"""Word Search Studio."""

__version__ = "1.1.0"

TITLE = "Word Search Studio"
