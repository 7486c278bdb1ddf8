"""How Virtue-Walker's cards, panels and tiles are drawn."""
