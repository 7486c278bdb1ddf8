"""The form for one character."""

from PySide6.QtWidgets import QFrame, QLayout

from desktop.game_ui.foe_fields import foe_fields
from desktop.games.virtue_walker.art.captions import portrait_of, suits_of
from desktop.games.virtue_walker.editors.tags import tag_chips
from desktop.games.virtue_walker.editors.wheel import Wheel
from desktop.library.chooser import accept_pictures
from desktop.library.form import Form
from desktop.widgets.basics import (
    column,
    label,
    paragraph,
    refill,
    row,
    scrolling,
    text_field,
    wrapping_row,
)
from desktop.widgets.choices import stepper
from engines.core.records import NAME_LENGTH, range_of
from engines.games.virtue_walker.content.characters import MOST_TAGS, TRAITS, Character
from engines.games.virtue_walker.game import VIRTUE_WALKER
from engines.games.virtue_walker.text.ability_rules import ABILITY_RULES


class CharacterForm(Form[Character]):
    """A trait counts once it has a name."""

    def build(self) -> None:
        self._left, self._right = column(), column()
        layout = wrapping_row(self._left, self._right, spacing=20)
        layout.setStretch(0, 5)
        layout.setStretch(1, 6)
        self.setLayout(column(self.complaint, scrolling(layout)))
        accept_pictures(self, self.take_glyph)

    def redraw(self) -> None:
        sheet = self.item
        blanks = TRAITS - len(sheet.traits)
        self._trait_names = [trait.name for trait in sheet.traits] + [""] * blanks
        self._trait_tags = [trait.tags for trait in sheet.traits] + [()] * blanks
        self._suits, self._traits_note = paragraph(look="muted"), paragraph(look="small")
        wheel = Wheel(sheet.archetype)
        wheel.chosen.connect(lambda name: self.edit(archetype=name))
        levels = range_of(Character, "level")
        level = stepper(sheet.level, levels, lambda n: self.edit(level=n), "the level")
        refill(
            self._right,
            self.identity(VIRTUE_WALKER.id, portrait_of, label("Level", "muted"), level),
            label("Defining traits", "heading"),
            *(self._trait(index) for index in range(TRAITS)),
            self._traits_note,
            foe_fields(self, ABILITY_RULES),
            None,
        )
        refill(self._left, label("Archetype", "heading"), wheel, self._suits)
        self.follow()

    def follow(self) -> None:
        self._suits.setText(suits_of(self.item.archetype))
        if len(self.item.traits) < TRAITS:
            self._traits_note.setText("Name all three to play as a hero. A foe may have fewer.")
        else:
            self._traits_note.setText("A trait gives +1 in any scene that has one of its tags.")

    def _trait(self, index: int) -> QLayout:
        def retag(tags: tuple[str, ...]) -> None:
            self._trait_tags[index] = tags
            show_tags()
            self._edit_traits()

        def rename(name: str) -> None:
            self._trait_names[index] = name
            self._edit_traits()

        def show_tags() -> QFrame:
            subject = f"trait {index + 1}"
            chips = tag_chips(self._trait_tags[index], retag, subject, MOST_TAGS)
            refill(tags, chips)
            return chips

        tags = column()
        show_tags()
        field = text_field(self._trait_names[index], f"Trait {index + 1}", NAME_LENGTH, rename)
        layout = row(field, tags)
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)
        return layout

    def _edit_traits(self) -> None:
        traits = zip(self._trait_names, self._trait_tags, strict=True)
        self.edit(traits=[{"name": name, "tags": tags} for name, tags in traits if name.strip()])
