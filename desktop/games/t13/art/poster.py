"""The cards on T13's poster."""

from desktop.games.t13.art.cards import WoundCard
from desktop.table.playing_cards import PlayingFace
from engines.core.pack import Suit
from engines.games.t13.content.attack_types import CARNAGE

POSTER_CARDS = (
    PlayingFace("10D", "Cripple"),
    PlayingFace("QH", "Mortal"),
    PlayingFace("AS", "Carnage"),
    WoundCard(CARNAGE, Suit.SPADES),
)
