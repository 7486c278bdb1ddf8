"""The cards on Virtue-Walker's poster."""

from desktop.systems.virtue_walker.card_art import CardFace
from desktop.table.art import CardBack

SHOWCASE = (
    CardBack(),
    *map(CardFace, ("blue-greater", "red-12", "branch")),
)
