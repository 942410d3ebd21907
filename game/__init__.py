"""Word Search Studio."""

__version__ = "2.0.0"

TITLE = "Word Search Studio"
