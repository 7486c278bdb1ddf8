"""The cards on WildCard's poster."""

from desktop.systems.wildcard.card_art import CardFace, WoundCard
from engines.wildcard.decks import ready_heroes

SHOWCASE = (
    WoundCard(),
    *(CardFace(deck.printed[deck.faces[0]]) for deck in ready_heroes()[2::-1]),
)
