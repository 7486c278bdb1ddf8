"""Turning the frozen app into an installer for each platform."""
