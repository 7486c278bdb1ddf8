"""Locus: our name, and our cards, for the Untitled Card Game Project of the Wiki User Wiki."""
