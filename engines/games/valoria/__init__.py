"""Chronicles of Valoria: heroes, dice pools and spells from a pack of cards."""
