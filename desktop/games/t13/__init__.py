"""T13 in the window. `ui.py` gathers its parts."""
