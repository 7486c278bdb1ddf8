"""The cards on Virtue-Walker's poster."""

from desktop.games.virtue_walker.art.cards import CardFace
from desktop.table.portrait_card import PortraitCard

POSTER_CARDS = (
    *map(CardFace, ("branch", "red-12", "blue-greater")),
    PortraitCard("Ysolde", "art:virtue-walker/ysolde"),
)
