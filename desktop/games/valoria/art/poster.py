"""The cards on Valoria's poster."""

from desktop.games.valoria.art.cards import ActionCard
from desktop.table.art import CardBack
from desktop.table.playing_cards import PlayingFace

POSTER_CARDS = (
    CardBack(),
    PlayingFace("QH"),
    PlayingFace("KS"),
    ActionCard("Long Sword", "art:valoria/long-sword", "Slashing", figure="3"),
)
