"""Virtue-Walker in the window. `ui.py` gathers its parts."""
