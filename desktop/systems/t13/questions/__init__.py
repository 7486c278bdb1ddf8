"""For each question: its prompt, and what each gesture means."""
