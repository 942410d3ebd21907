"""The title screen, settings, records and unfinished games."""
