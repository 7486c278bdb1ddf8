"""One stage for each question that the game asks."""
