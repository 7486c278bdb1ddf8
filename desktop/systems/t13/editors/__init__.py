"""The editors of characters and Ordeals."""
