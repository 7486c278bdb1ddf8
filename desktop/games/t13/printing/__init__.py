"""T13 on paper."""
