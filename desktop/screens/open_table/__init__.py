"""The open table's screen."""
