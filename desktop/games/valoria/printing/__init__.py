"""Valoria on paper."""
