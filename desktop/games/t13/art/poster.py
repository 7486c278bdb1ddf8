"""The cards on T13's poster."""

from desktop.games.t13.art.cards import WoundCard
from desktop.table.playing_cards import PlayingFace
from desktop.table.portrait_card import PortraitCard
from engines.core.pack import Suit
from engines.games.t13.content.attack_types import CARNAGE

POSTER_CARDS = (
    PlayingFace("QH", "Mortal"),
    PlayingFace("AS", "Carnage"),
    WoundCard(CARNAGE, Suit.SPADES),
    PortraitCard("Ines Varga", "art:t13/ines-varga"),
)
