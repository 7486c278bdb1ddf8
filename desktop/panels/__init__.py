"""Panels that several screens hold, such as the log and the prompt."""
