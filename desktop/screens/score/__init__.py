"""Keeping score for a table with real cards and dice."""
