"""Practising alone: lessons, opponents, puzzles and a rating."""
