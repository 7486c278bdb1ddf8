"""What the four games of a party against foes have in common."""
