"""Renders the scores and the sound effects to Ogg. See docs/music.md."""
