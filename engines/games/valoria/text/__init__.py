"""Valoria as text: move notation, the log's sentences, and the JSON of a view."""
