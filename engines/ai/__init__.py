"""Players that know the game contract, and no system."""
