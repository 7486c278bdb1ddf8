"""Locus's AI: its levels, and how they evaluate a position."""
