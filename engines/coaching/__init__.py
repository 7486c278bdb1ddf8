"""Hints, reviews, lessons and the player's record."""
