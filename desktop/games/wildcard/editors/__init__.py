"""The forms in which WildCard's content and encounters are edited."""
