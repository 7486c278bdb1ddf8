"""The form for one character."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QButtonGroup, QFrame, QLayout, QWidget

from desktop.systems.virtue_walker.captions import suits_of
from desktop.systems.virtue_walker.editors.tags import tag_chips
from desktop.systems.virtue_walker.editors.wheel import Wheel
from desktop.widgets.basics import Button, column, framed, label, paragraph, refill, row, text_field
from desktop.widgets.choices import stepper
from desktop.widgets.flow import Flow
from engines.core.records import NAME_LENGTH
from engines.virtue_walker.content import (
    MOST_TAGS,
    TOP_LEVEL,
    TRAITS,
    Character,
    ready_foes,
    ready_heroes,
)
from engines.virtue_walker.wheel import Archetype


class CharacterForm(QWidget):
    """Every edit yields a valid character. A trait counts once it has a name."""

    def __init__(self, sheet: Character, on_edit: Callable[[Character], None]) -> None:
        super().__init__()
        self._sheet, self._on_edit = sheet, on_edit
        blanks = TRAITS - len(sheet.traits)
        self._trait_names = [trait.name for trait in sheet.traits] + [""] * blanks
        self._trait_tags = [trait.tags for trait in sheet.traits] + [()] * blanks
        self._suits = paragraph(suits_of(sheet.archetype), "muted")
        self._traits_note = paragraph(look="small")
        self._note_traits()

        wheel = Wheel(sheet.archetype)
        wheel.chosen.connect(self._choose_archetype)
        name = text_field(sheet.name, "Name", NAME_LENGTH, self._rename)
        level = stepper(
            sheet.level, range(1, TOP_LEVEL + 1), lambda n: self._edit(level=n), "the level"
        )
        details = column(
            row(name, label("Level", "muted"), level),
            text_field(sheet.about, "A line about them", 4000, lambda text: self._edit(about=text)),
            label("Portrait", "heading"),
            self._portraits(),
            label("Defining traits", "heading"),
            *(self._trait(index) for index in range(TRAITS)),
            self._traits_note,
            None,
        )
        layout = row(column(label("Archetype", "heading"), wheel, self._suits), details, spacing=20)
        layout.setStretch(0, 5)
        layout.setStretch(1, 6)
        self.setLayout(layout)

    def _portraits(self) -> QFrame:
        sheets = (self._sheet, *ready_heroes(), *ready_foes())
        frame = framed(flow := Flow())
        group = QButtonGroup(frame)
        for glyph in sorted({sheet.glyph for sheet in sheets}):
            button = Button("", partial(self._edit, glyph=glyph), "icon", glyph=glyph)
            button.setAccessibleName(f"Portrait: {glyph}")
            button.setCheckable(True)
            button.setChecked(glyph == self._sheet.glyph)
            group.addButton(button)
            flow.addWidget(button)
        return frame

    def _trait(self, index: int) -> QLayout:
        def retag(tags: tuple[str, ...]) -> None:
            self._trait_tags[index] = tags
            show_tags()
            self._edit_traits()

        def rename(name: str) -> None:
            self._trait_names[index] = name
            self._edit_traits()

        def show_tags() -> None:
            subject = f"trait {index + 1}"
            refill(tags, tag_chips(self._trait_tags[index], retag, subject, MOST_TAGS))

        tags = column()
        show_tags()
        layout = row(
            text_field(self._trait_names[index], f"Trait {index + 1}", NAME_LENGTH, rename), tags
        )
        layout.setStretch(0, 2)
        layout.setStretch(1, 3)
        return layout

    def _rename(self, name: str) -> None:
        self._edit(name=name.strip() or "Unnamed")

    def _choose_archetype(self, name: str) -> None:
        self._suits.setText(suits_of(Archetype(name)))
        self._edit(archetype=name)

    def _edit_traits(self) -> None:
        traits = zip(self._trait_names, self._trait_tags, strict=True)
        self._edit(traits=[{"name": name, "tags": tags} for name, tags in traits if name.strip()])
        self._note_traits()

    def _note_traits(self) -> None:
        if len(self._sheet.traits) < TRAITS:
            self._traits_note.setText("Name all three to play as a hero. A foe may have fewer.")
        else:
            self._traits_note.setText("A trait gives +1 in any scene that has one of its tags.")

    def _edit(self, **changes: object) -> None:
        self._sheet = Character.model_validate(self._sheet.model_dump() | changes)
        self._on_edit(self._sheet)
