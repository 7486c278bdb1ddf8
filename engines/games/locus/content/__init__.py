"""What Locus stores: its cards, characters and encounters, and how they are imported."""
