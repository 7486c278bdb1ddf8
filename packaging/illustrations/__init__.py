"""Turns the drawings in this folder into the SVG files under `assets/art/`."""
