"""The forms in which Valoria's content and encounters are edited."""
