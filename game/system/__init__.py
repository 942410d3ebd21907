"""Paths, background jobs, memory and versioned JSON."""
