"""The GM's own conditions on one creature."""

from functools import partial

from desktop.controllers.rulings import RulingSource
from desktop.panels.rulings.controls import flowing, named
from desktop.widgets.basics import Button, Part, paragraph, row, text_field
from desktop.widgets.choices import stepper
from engines.core.records import NAME_LENGTH
from engines.rulings.conditions import LENGTHS
from engines.rulings.moves import OFF, WHOLE_SCENE, SetCondition
from engines.rulings.options import Subject

_ADVICE = "A reminder, with no effect on the rules. The players see it too."


class ConditionControls:
    """It keeps the last duration, so that the same condition is soon put on another."""

    def __init__(self, source: RulingSource) -> None:
        self._source, self._length = source, 1

    def of(self, subject: Subject) -> list[Part]:
        def add(lasts: str = "") -> None:
            if name := " ".join(field.text().split()):
                self._source.rule(SetCondition(subject.id, lasts or str(self._length), name))

        def ending(name: str, caption: str) -> Button:
            end = partial(self._source.rule, SetCondition(subject.id, OFF, name))
            button = Button(f"{caption}  ✕", end, "chip", tip="End it now")
            button.setAccessibleName(f"End {name}")
            return button

        field = text_field("", "Condition", NAME_LENGTH, lambda text: None)
        field.setPlaceholderText("Its name, such as grappled")
        field.returnPressed.connect(add)
        rulings = self._source.game.rulings
        units = f"{rulings.round_name}s" if rulings else ""
        length = stepper(self._length, LENGTHS, self._set_length, "the condition’s duration")
        whole = Button("Add for the whole scene", partial(add, WHOLE_SCENE), "chip")
        borne = [ending(*each) for each in subject.conditions.items()]
        return [
            *([flowing("", borne)] if borne else []),
            field,
            named(f"{units} that it lasts", length),
            row(Button("Add it", add, "chip"), whole, None, spacing=4),
            paragraph(_ADVICE, "small"),
        ]

    def _set_length(self, length: int) -> None:
        self._length = length
