"""Virtue-Walker on paper."""
