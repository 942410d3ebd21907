"""The living world behind the widgets: its backdrop, ambient sprites, found pictures and the mascot."""
