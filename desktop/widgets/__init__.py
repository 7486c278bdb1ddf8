"""Small widgets in the theme. Whatever text they are given stays text."""
