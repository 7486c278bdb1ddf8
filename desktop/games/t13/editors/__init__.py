"""The forms in which T13's content and encounters are edited."""
