"""Screens that choose a game before it starts."""
