"""How T13's cards, panels and tiles are drawn."""
