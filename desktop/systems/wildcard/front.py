"""WildCard on the home screen."""

from desktop.systems.system import Front
from desktop.systems.wildcard.captions import caption_of_scene
from desktop.systems.wildcard.card_art import CardFace, WoundCard
from engines.wildcard.decks import ready_heroes

FRONT = Front(
    showcase=(
        WoundCard(),
        *(CardFace(deck.printed[deck.faces[0]]) for deck in ready_heroes()[2::-1]),
    ),
    caption_of_scene=caption_of_scene,
)
