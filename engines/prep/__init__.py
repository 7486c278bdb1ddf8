"""Finding out how an encounter will go."""
