"""Extracts the game's messages, and keeps the catalogues in assets/locale complete and compiled."""
