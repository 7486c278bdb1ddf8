"""How Locus's cards, panels and tiles are drawn."""
