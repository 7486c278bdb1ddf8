"""Dice as people write them: reading a roll, throwing it, and its odds."""
