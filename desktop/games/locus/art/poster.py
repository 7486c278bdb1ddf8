"""The cards on Locus's poster."""

from desktop.games.locus.art.cards import CardFace
from engines.games.locus.content.cards import ready_cards

_SHOWN = ("net-of-kelp", "grey-badger", "kesh-the-kindler")

POSTER_CARDS = tuple(CardFace(ready_cards()[face]) for face in _SHOWN)
