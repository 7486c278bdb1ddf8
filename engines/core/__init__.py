"""The contract that every game meets, and the pieces that they share."""
