"""A prompt for each of Valoria's questions: its words, and what each gesture means."""
