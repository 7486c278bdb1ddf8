"""The cards on Locus's poster."""

from desktop.systems.locus.card_art import CardFace
from engines.locus.cards import ready_cards

_SHOWN = ("net-of-kelp", "grey-badger", "kesh-the-kindler")

SHOWCASE = tuple(CardFace(ready_cards()[face]) for face in _SHOWN)
