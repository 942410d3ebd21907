"""Readers of users' files: word lists, grids, puzzle files and codes."""
