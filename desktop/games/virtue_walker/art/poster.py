"""The cards on Virtue-Walker's poster."""

from desktop.games.virtue_walker.art.cards import CardFace
from desktop.table.art import CardBack

POSTER_CARDS = (
    CardBack(),
    *map(CardFace, ("blue-greater", "red-12", "branch")),
)
