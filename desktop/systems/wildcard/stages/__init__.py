"""One stage for each question: what the table offers, and what each gesture means."""
