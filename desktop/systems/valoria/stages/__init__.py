"""One stage for each question that the table can ask."""
