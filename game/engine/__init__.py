"""The rules of the game, free of pygame, clocks and files."""
