"""The GM's rulings: one vocabulary, which every game describes and carries out."""
