"""Fonts, languages, translation, and the wording of dates, numbers and rules."""
