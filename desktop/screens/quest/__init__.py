"""A quest between its scenes."""
