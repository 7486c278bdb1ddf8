"""Locus in the window. `ui.py` gathers its parts."""
