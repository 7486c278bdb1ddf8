"""T13 on the home screen."""

from desktop.systems.system import Front
from desktop.systems.t13.captions import caption_of_scene
from desktop.systems.t13.card_art import WoundCard
from desktop.table.playing_cards import PlayingFace
from engines.core.pack import Suit
from engines.t13.attack_types import CARNAGE

FRONT = Front(
    showcase=(
        PlayingFace("10D", "Cripple"),
        PlayingFace("QH", "Mortal"),
        PlayingFace("AS", "Carnage"),
        WoundCard(CARNAGE, Suit.SPADES),
    ),
    caption_of_scene=caption_of_scene,
)
