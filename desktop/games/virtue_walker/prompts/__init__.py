"""A prompt for each of Virtue-Walker's questions: its words, and what each gesture means."""
