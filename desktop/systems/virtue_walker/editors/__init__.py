"""Editing characters and scenes."""
