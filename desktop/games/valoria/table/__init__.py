"""Valoria's table: where the pieces lie, and what they show."""
