"""A prompt for each of Locus's questions: its words, and what each gesture means."""
