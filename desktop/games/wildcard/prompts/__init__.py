"""A prompt for each of WildCard's questions: its words, and what each gesture means."""
