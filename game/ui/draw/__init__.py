"""Painting: the canvas, shapes, text, sprites and the compositor."""
