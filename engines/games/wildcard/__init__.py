"""WildCard, by GamersGonnaGame: a role-playing game in which the deck is the character."""
