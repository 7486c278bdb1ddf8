"""T13's table: where the pieces lie, and what they show."""
