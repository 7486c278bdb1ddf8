"""Keeping score: a game's own rules, run on cards and dice that are read off a real table."""
