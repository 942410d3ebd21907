"""The Journey's map, and the album."""
