"""Locus on the home screen."""

from desktop.systems.locus.captions import caption_of_scene
from desktop.systems.locus.card_art import CardFace
from desktop.systems.system import Front
from engines.locus.cards import ready_cards

_SHOWN = ("net-of-kelp", "grey-badger", "kesh-the-kindler")

FRONT = Front(
    showcase=tuple(CardFace(ready_cards()[face]) for face in _SHOWN),
    caption_of_scene=caption_of_scene,
)
