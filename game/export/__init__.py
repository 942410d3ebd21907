"""Puzzles as files to print or pass on. Start from formats.render."""
