"""AI players that know only the game contract, and so can play any game."""
