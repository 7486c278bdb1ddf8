"""Valoria on the home screen."""

from desktop.systems.system import Front
from desktop.systems.valoria.art import DeedCard
from desktop.systems.valoria.captions import caption_of_scene
from desktop.table.art import CardBack
from desktop.table.playing_cards import PlayingFace

FRONT = Front(
    showcase=(
        CardBack(),
        PlayingFace("QH"),
        PlayingFace("KS"),
        DeedCard("Long Sword", "sword", "Slashing", figure="3"),
    ),
    caption_of_scene=caption_of_scene,
)
