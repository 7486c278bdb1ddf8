"""The cards on Valoria's poster."""

from desktop.games.valoria.art.cards import ActionCard
from desktop.table.playing_cards import PlayingFace
from desktop.table.portrait_card import PortraitCard

POSTER_CARDS = (
    PlayingFace("KH", emblem="art:valoria/phoenix-heart"),
    PlayingFace("KS", emblem="art:valoria/thunderfall"),
    ActionCard("Long Sword", "art:valoria/long-sword", "Slashing", figure="3"),
    PortraitCard("Corvin Ash", "art:valoria/corvin-ash"),
)
