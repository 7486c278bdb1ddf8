"""The cards on WildCard's poster."""

from desktop.games.wildcard.art.cards import CardFace, WoundCard
from engines.games.wildcard.content.decks import ready_heroes

POSTER_CARDS = (
    WoundCard(),
    *(CardFace(deck.printed[deck.faces[0]]) for deck in ready_heroes()[2::-1]),
)
