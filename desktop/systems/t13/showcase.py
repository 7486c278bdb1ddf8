"""The cards on T13's poster."""

from desktop.systems.t13.card_art import WoundCard
from desktop.table.playing_cards import PlayingFace
from engines.core.pack import Suit
from engines.t13.attack_types import CARNAGE

SHOWCASE = (
    PlayingFace("10D", "Cripple"),
    PlayingFace("QH", "Mortal"),
    PlayingFace("AS", "Carnage"),
    WoundCard(CARNAGE, Suit.SPADES),
)
