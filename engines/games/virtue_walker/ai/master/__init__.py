"""The `master` AI: it plans its whole hand, reads the counts on the table, and bluffs."""
