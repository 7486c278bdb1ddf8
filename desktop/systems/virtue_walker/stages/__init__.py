"""One stage for each question that the game asks: its prompt, and what gestures mean."""
