"""Editing an adventure, and taking a party through it."""
