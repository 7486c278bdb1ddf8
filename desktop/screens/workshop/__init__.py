"""The GM's workshop."""
