"""Intents in, moves out. This is the only code of the window that holds a match."""
