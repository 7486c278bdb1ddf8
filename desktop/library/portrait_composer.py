"""The page of the picture chooser on which a portrait is put together from parts."""

from collections.abc import Callable
from functools import partial
from random import Random

from PySide6.QtWidgets import QWidget

from desktop.library.picture_button import PictureButton
from desktop.theme.composed_portraits import ComposedPortrait, parts_of
from desktop.widgets.basics import Button, column, framed, label, refill, row, scrolling
from desktop.widgets.choices import one_of
from desktop.widgets.flow import Flow

_TITLES = {
    "face": "Face",
    "skin": "Skin",
    "mood": "Expression",
    "nose": "Nose",
    "hair": "Hair",
    "locks": "Hair colour",
    "beard": "Beard",
    "extra": "Detail",
    "hat": "Hat",
    "felt": "Hat and cloak colour",
    "wear": "Clothes",
    "cloth": "Clothes colour",
    "trim": "Trim",
    "item": "In hand",
    "ground": "Background",
}
_HUMAN = {"face": 6, "skin": 4, "mood": 8, "nose": 3, "locks": 7, "wear": 13}
"""A shuffle keeps to the first options of these choices. The rest are for monsters."""
_OFTEN_NONE = ("beard", "extra", "hat")
_PREVIEW, _OPTION = 220, 92


class PortraitComposer(QWidget):
    def __init__(self, portrait: ComposedPortrait, on_choice: Callable[[str], object]) -> None:
        super().__init__()
        self.portrait, self._choice = portrait, "face"
        self._use = lambda: on_choice(self.portrait.glyph)
        self._preview, self._options = column(), column()
        choices = one_of(_TITLES, self._choice, self._turn_to, "Part")
        shuffle = Button("Shuffle", self._shuffle, glyph="dice-multiple")
        left = column(self._preview, shuffle, Button("Use this portrait", self._use, "main"), None)
        right = column(choices, scrolling(self._options))
        right.setStretch(1, 1)
        layout = row(left, right, spacing=16)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.show_portrait(portrait)

    def show_portrait(self, portrait: ComposedPortrait) -> None:
        self.portrait = portrait
        refill(self._preview, PictureButton(portrait.glyph, "Your portrait", _PREVIEW, self._use))
        options, buttons = parts_of(portrait.game)["choices"][self._choice], []
        for option in options:
            changed = portrait.but(self._choice, option)
            take = partial(self.show_portrait, changed)
            buttons.append(button := PictureButton(changed.glyph, option.title(), _OPTION, take))
            button.is_chosen = changed == portrait
        first, second = (portrait.but(self._choice, each).svg for each in options[:2])
        note = (
            [label("Nothing in this portrait has this colour yet.", "muted")]
            if first == second
            else []
        )
        refill(self._options, *note, framed(Flow(*buttons)), None)

    def _turn_to(self, choice: str) -> None:
        self._choice = choice
        self.show_portrait(self.portrait)

    def _shuffle(self) -> None:
        chance, game = Random(), self.portrait.game
        choices = parts_of(game)["choices"].items()
        chosen = {choice: chance.choice(each[: _HUMAN.get(choice)]) for choice, each in choices}
        chosen |= {choice: "none" for choice in _OFTEN_NONE if chance.random() < 0.5}
        self.show_portrait(ComposedPortrait(game, chosen))
