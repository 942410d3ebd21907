"""Word Search Studio."""

__version__ = "1.0.0"

TITLE = "Word Search Studio"
