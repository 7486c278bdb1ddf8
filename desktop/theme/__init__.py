"""Colours, type, glyphs and motion: one theme for every screen and every game."""
