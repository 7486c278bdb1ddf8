"""What a game must supply to the window and the commands, and the parts that all games share."""
