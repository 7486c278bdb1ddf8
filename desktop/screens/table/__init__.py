"""The table screen: the felt, and all that surrounds it."""
