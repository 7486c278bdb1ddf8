"""The match-up editor and the deck builder."""
