"""The GM's hand: one vocabulary of rulings, which every game describes and carries out."""
