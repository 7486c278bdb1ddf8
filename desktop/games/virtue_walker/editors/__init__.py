"""The forms in which Virtue-Walker's content and encounters are edited."""
