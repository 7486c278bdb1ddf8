"""For each system: its table layout, card faces and editors."""
