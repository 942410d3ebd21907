"""Cascade as a mode: its finds, its supply of waves and its computer player. The well is `engine.cascade`."""
