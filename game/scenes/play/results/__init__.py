"""The screens that follow a finished game."""
