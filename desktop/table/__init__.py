"""The felt and its pieces. It draws the frames that it is given, and knows no rules."""
