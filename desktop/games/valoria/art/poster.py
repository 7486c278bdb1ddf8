"""The cards on Valoria's poster."""

from desktop.games.valoria.art.cards import DeedCard
from desktop.table.art import CardBack
from desktop.table.playing_cards import PlayingFace

POSTER_CARDS = (
    CardBack(),
    PlayingFace("QH"),
    PlayingFace("KS"),
    DeedCard("Long Sword", "sword", "Slashing", figure="3"),
)
