"""Virtue-Walker on the home screen."""

from desktop.systems.system import Front
from desktop.systems.virtue_walker.captions import caption_of_scene
from desktop.systems.virtue_walker.card_art import CardFace
from desktop.table.art import CardBack

FRONT = Front(
    showcase=(
        CardBack(),
        *map(CardFace, ("blue-greater", "red-12", "branch")),
    ),
    caption_of_scene=caption_of_scene,
)
