"""Virtue-Walker at the table."""
