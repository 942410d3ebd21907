"""Readers of users' files: word lists, grids, puzzle files and codes.

A list goes through one pipeline. `files` and `office` turn bytes into text, `rows` splits it into cells,
`row_roles` and `column_roles` say what each is for, and `word_lists` collects the entries.
"""
