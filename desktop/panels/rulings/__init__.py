"""The GM's hand: one panel, which draws any game's ruling options."""
