"""A prompt for each of T13's questions: its words, and what each gesture means."""
