"""Fonts, translation, and the wording of numbers and rules."""
