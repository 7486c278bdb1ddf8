"""The user's own content: finding it, picking it and editing it, for any game."""
