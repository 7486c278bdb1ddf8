"""The felt of the open table, on which anything can be moved."""
