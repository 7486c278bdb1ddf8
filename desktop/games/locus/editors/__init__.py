"""The forms in which Locus's content and encounters are edited."""
