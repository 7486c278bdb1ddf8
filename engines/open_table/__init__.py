"""The open table: cards, dice and counters with no referee. It knows of no game."""
