"""How Valoria's cards, panels and tiles are drawn."""
