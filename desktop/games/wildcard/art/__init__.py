"""How WildCard's cards, panels and tiles are drawn."""
