"""Chronicles of Valoria at the table."""
