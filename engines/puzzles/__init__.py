"""Puzzles: positions in which one play is clearly the best, on what its maker can know."""
