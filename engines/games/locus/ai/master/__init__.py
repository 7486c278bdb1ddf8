"""The `master` AI: it plans its whole turn against the exact odds of the fights to come."""
