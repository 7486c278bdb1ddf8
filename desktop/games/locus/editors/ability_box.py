"""One of a card's abilities, in the card maker. Its menus offer only what makes a legal card."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from PySide6.QtWidgets import QFrame, QWidget

from desktop.library.form import Form
from desktop.widgets.basics import Button, column, framed, label, row, text_field, wrapping_row
from desktop.widgets.choices import Entry, menu_button, stepper
from desktop.widgets.fields import remover, titles
from desktop.widgets.flow import Flow
from engines.core.encounter_rules import spliced
from engines.core.phrases import capitalised
from engines.core.records import NAME_LENGTH
from engines.games.locus.content.cards import Card
from engines.games.locus.content.vocabulary import (
    Action,
    Cost,
    Effect,
    Element,
    Stat,
    Test,
    Trigger,
)
from engines.games.locus.text.wording import HOW_LONG, WHEN, WHOM
from engines.games.locus.workshop import card_design

T = TypeVar("T")

_TRIGGERS = {
    Trigger.PLAY: "When played",
    Trigger.ACTIVATE: "When activated",
    Trigger.STANDING: "Always",
} | {trigger: capitalised(words) for trigger, words in WHEN.items()}
_TESTS = {
    None: "No condition",
    Test.ATTACKING: "If attacking",
    Test.DEFENDING: "If defending",
    Test.WOUNDED: "If at half health",
    Test.OUTMATCHED: "If outmatched",
    Test.ALONE: "If with no allies",
    Test.ALLIES: "If you have allies",
    Test.EQUIPPED: "If you hold equipment",
    Test.ELEMENT: "If you have an element",
    Test.TYPE: "If you are of a type",
}
_ACTIONS = titles(Action) | {
    Action.FIXITY: "Gain Fixity",
    Action.MILL: "Lose Support cards",
    Action.RECOVER: "Take back allies",
    Action.MODIFY: "Change a stat",
    Action.RETURN: "Return to hand",
}
_STATS = titles(Stat) | {Stat.SUPPORT: "What an ally adds"}
_TARGETS = {target: capitalised(words) for target, words in WHOM.items()}
_DURATIONS = {each: capitalised(words.strip()) for each, words in HOW_LONG.items() if each}
_UNCOUNTED = (Action.REROLL, Action.DESTROY, Action.RETURN, Action.RETIRE, Action.READY)
_PRICES = {"fixity": "Fixity", "health": "Health", "discard": "Discards", "sacrifice": "Sacrifices"}


def price_steppers(
    form: Form[Card], cost: Callable[[], Cost], priced: Callable[[Cost], Card | None], subject: str
) -> list[QWidget]:
    """One for each part of a cost that this card can have."""

    def set_part(part: str, amount: int) -> None:
        if card := priced(cost().but(**{part: amount})):
            form.attempt(lambda: card)

    steppers: list[QWidget] = []
    for part, name in _PRICES.items():
        if priced(cost().but(**{part: 1})):
            steps = stepper(
                getattr(cost(), part), range(10), partial(set_part, part), f"{name} {subject}"
            )
            steppers.append(framed(row(label(name, "muted"), steps, spacing=2)))
    return steppers


class AbilityBox(QFrame):
    def __init__(self, form: Form[Card], at: int) -> None:
        super().__init__()
        self._form, self._at, self._subject = form, at, f"ability {at + 1}"
        ability = form.item.abilities[at]
        trigger = self._menu(
            "Trigger",
            _TRIGGERS,
            ability.trigger,
            lambda t: card_design.with_trigger(form.item, at, t),
        )
        remove = self._button(
            partial(remover, self._subject),
            lambda: form.item.if_valid(abilities=spliced(form.item.abilities, at)),
        )
        more = self._button(
            lambda act: Button("+ Effect", act, "link"),
            lambda: card_design.with_new_effect(form.item, at),
        )
        more.setAccessibleName(f"Add an effect to {self._subject}")
        top = row(framed(Flow(trigger, *self._condition())), more, remove, spacing=0)
        top.setStretch(0, 1)
        price = price_steppers(
            form,
            lambda: form.item.abilities[at].cost,
            lambda cost: self._with(cost=cost),
            f"for {self._subject}",
        )
        self.setObjectName("row")
        self.setLayout(
            column(
                top,
                *(
                    [wrapping_row(label("Cost", "heading"), *price, None, spacing=12)]
                    if price
                    else []
                ),
                *(self._effect(n, each) for n, each in enumerate(ability.effects)),
                spacing=4,
                margin=7,
            )
        )

    def _condition(self) -> list[QWidget]:
        now = self._form.item.abilities[self._at].condition
        test = now.test if now else None
        menu = self._menu(
            "Condition", _TESTS, test, lambda t: self._with(condition=card_design.condition_for(t))
        )
        if now is None:
            return [menu]

        def tested(**changes: object) -> Card | None:
            return self._with(condition=changed) if (changed := now.if_valid(**changes)) else None

        if test in (Test.ALLIES, Test.EQUIPPED):
            least = f"the least for {self._subject}"
            steps = stepper(
                now.at_least, range(1, 21), lambda n: self._keep(tested(at_least=n)), least
            )
            return [menu, framed(row(label("at least", "muted"), steps, spacing=2))]
        if test is Test.ELEMENT:
            element = Element((now.name or "").lower())
            return [
                menu,
                self._menu("Element", titles(Element), element, lambda e: tested(name=str(e))),
            ]
        if test is Test.TYPE:
            subject = f"Type for {self._subject}"
            field = text_field(
                now.name or "", subject, NAME_LENGTH, lambda t: self._keep(tested(name=t))
            )
            return [menu, field]
        return [menu]

    def _effect(self, index: int, effect: Effect) -> QFrame:
        form, at, subject = self._form, self._at, f"effect {index + 1} of {self._subject}"

        def menu(part: str, options: Mapping[T, str]) -> Button:
            def make(value: T) -> Card | None:
                return card_design.with_effect(form.item, at, index, part, value)

            name = f"{part.title()} of effect {index + 1}"
            return self._menu(name, options, getattr(effect, part), make)

        def replaced(*new: Effect) -> Card | None:
            return self._with(effects=spliced(form.item.abilities[at].effects, index, *new))

        parts: list[QWidget] = [menu("action", _ACTIONS)]
        if effect.stat:
            parts.append(menu("stat", _STATS))
        if effect.action not in _UNCOUNTED and effect.stat is not Stat.CRITICALS:
            amounts = [n for n in range(-9, 10) if effect.if_valid(amount=n)]
            parts.append(
                stepper(
                    effect.amount,
                    amounts,
                    lambda n: self._keep(replaced(effect.but(amount=n))),
                    subject,
                )
            )
        parts.append(menu("target", _TARGETS))
        if effect.duration:
            parts.append(menu("duration", _DURATIONS))
        remove = self._button(partial(remover, subject), replaced)
        line = row(label("→", "muted"), framed(Flow(*parts)), remove, spacing=6)
        line.setStretch(1, 1)
        return framed(line)

    def _with(self, **changes: object) -> Card | None:
        return card_design.with_ability(self._form.item, self._at, **changes)

    def _menu(
        self, name: str, options: Mapping[T, str], chosen: T, make: Callable[[T], Card | None]
    ) -> Button:
        def entries() -> list[Entry]:
            made = {value: self._form.item if value == chosen else make(value) for value in options}
            return [(options[v], partial(self._choose, card)) for v, card in made.items() if card]

        return menu_button(f"{options[chosen]}  ▼", entries, f"{name} of {self._subject}")

    def _button(
        self, build: Callable[[Callable[[], object]], Button], make: Callable[[], Card | None]
    ) -> Button:
        button = build(lambda: self._choose(make()))
        button.setEnabled(make() is not None)
        return button

    def _keep(self, card: Card | None) -> None:
        if card:
            self._form.attempt(lambda: card)

    def _choose(self, card: Card | None) -> None:
        self._keep(card)
        self._form.redraw()
