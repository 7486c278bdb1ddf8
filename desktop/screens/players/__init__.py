"""The players' window, for a second screen."""
