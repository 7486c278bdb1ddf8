"""WildCard at the table."""
