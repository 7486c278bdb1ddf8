"""T13 Ordeals at the table."""
