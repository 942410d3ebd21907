"""The data folder: saves, records, lists and settings."""
