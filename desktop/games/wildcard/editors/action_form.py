"""The form for an action, and the shelf of actions."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.games.wildcard.art.captions import caption_of_action
from desktop.games.wildcard.art.cards import CardFace
from desktop.games.wildcard.printing.print_builder import PRINT_BUILDER
from desktop.library.cards import CardButton
from desktop.library.chooser import PICTURE_TIP, accept_pictures, choose_glyph
from desktop.library.parts import PartForm
from desktop.library.shelf import Shelf
from desktop.widgets.basics import (
    Button,
    Part,
    column,
    framed,
    label,
    paragraph,
    refill,
    row,
    scrolling,
    wrapping_row,
)
from desktop.widgets.choices import drop_down, menu_button, one_of, stepper
from desktop.widgets.fields import heading, remover, switch, titles
from desktop.widgets.flow import Flow
from engines.core.encounter_rules import spliced
from engines.core.records import range_of
from engines.files.deck_updates import DeckUpdates
from engines.files.library import Library
from engines.games.wildcard.content.actions import Action, Effect, ready_actions, ready_skills
from engines.games.wildcard.content.decks import Card, Deck, Printed, with_action_replaced
from engines.games.wildcard.content.vocabulary import Aim, Band, Emotion, Kind
from engines.games.wildcard.game import WILDCARD
from engines.games.wildcard.text.wording import MEANINGS

BLANK = Action(name="New action", effects=(Effect(kind=Kind.WOUND),), violent=True)
COSTS = {cost: f"{cost} IP" for cost in range_of(Action, "usual_cost")}

_SWITCHES = {
    "self_only": ("Only on yourself", ""),
    "area": ("A whole zone", "It touches all of the target’s side in the target’s zone."),
    "violent": ("Violent", "It cannot be played in a peaceful scene."),
}


class ActionForm(PartForm[Action]):
    def __init__(
        self, action: Action, on_change: Callable[[Action], None], library: Library
    ) -> None:
        decks = DeckUpdates(
            library, WILDCARD, Deck, lambda deck: deck.actions, with_action_replaced
        )
        super().__init__(action, on_change, library, ready_actions(), decks)

    def build(self) -> None:
        self._rows = column(spacing=9)
        self._face = CardButton(self._art(), "Picture", 2.6, self._ask_glyph, PICTURE_TIP)
        fields = column(self.name_field, self.complaint, scrolling(column(self._rows, None)))
        hint = paragraph("A deck gives each of its cards a cost, an emotion and a skill.", "small")
        side = column(
            self._face, Button("Picture…", self._ask_glyph, "extra"), hint, self.note, None
        )
        layout = row(fields, side, spacing=16)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        accept_pictures(self, self.take_glyph)

    def redraw(self) -> None:
        action = self.item
        further = [
            (kind.title(), partial(self.choose, effects=effects))
            for kind in Kind
            if action.if_valid(effects=(effects := (*action.effects, Effect(kind=kind))))
        ]
        add = menu_button("Add an effect", lambda: further, look="link")
        add.setEnabled(bool(further))
        switches = [
            switch(name, getattr(action, field), partial(self._switch, field), tip=tip)
            for field, (name, tip) in _SWITCHES.items()
            if action.if_valid(**{field: True})
        ]
        reach: list[Part] = [
            label("Range", "heading"),
            one_of(titles(Band), action.range, lambda band: self.edit(range=band), "Range"),
        ]
        refill(
            self._rows,
            heading("Effects", add),
            *map(self._effect, range(len(action.effects))),
            *([] if action.self_only or action.aim is Aim.ZONE else reach),
            label("How it is played", "heading"),
            framed(Flow(*switches)),
            label("Usual cost", "heading"),
            one_of(COSTS, action.usual_cost, lambda cost: self.edit(usual_cost=cost), "Cost"),
        )
        self.follow()

    def follow(self) -> None:
        self._face.show_art(self._art())

    def _art(self) -> CardFace:
        action, skill = self.item, next(iter(ready_skills()))
        emotion = Emotion.RAGE if action.aim is Aim.FOE else Emotion.CURIOSITY
        card = Card(cost=action.usual_cost, action=action.name, emotion=emotion, skill=skill)
        return CardFace(Printed.of(card, action))

    def _effect(self, at: int) -> QFrame:
        effects, subject = self.item.effects, f"effect {at + 1}"
        effect = effects[at]

        def count(amount: int) -> None:
            self.edit(effects=spliced(self.item.effects, at, effect.but(amount=amount)))

        kinds = {
            k: k.title()
            for k in Kind
            if at == 0 or self.item.if_valid(effects=self._effects_with(at, k))
        }
        kind = drop_down(kinds, effect.kind, partial(self._choose_kind, at), f"Kind of {subject}")
        amount = stepper(effect.amount, range_of(Effect, "amount"), count, subject)
        amount.setEnabled(effect.kind.has_amount)
        remove = remover(subject, lambda: self.choose(effects=spliced(self.item.effects, at)))
        remove.setEnabled(len(effects) > 1)
        line = wrapping_row(
            kind, amount, paragraph(MEANINGS[effect.kind], "small"), remove, margin=8
        )
        line.setStretch(2, 1)
        return framed(line, "row")

    def _effects_with(self, at: int, kind: Kind) -> tuple[Effect, ...]:
        amount = self.item.effects[at].amount if kind.has_amount else 1
        return spliced(self.item.effects, at, Effect(kind=kind, amount=amount))

    def _choose_kind(self, at: int, kind: Kind) -> None:
        """The first effect says whom the action is for. What does not suit that gives way."""
        effects = self._effects_with(at, kind)
        if self.item.if_valid(effects=effects):
            self.choose(effects=effects)
        else:
            is_violent = self.item.violent and kind.aim is Aim.FOE
            self.choose(effects=effects[:1], self_only=False, area=False, violent=is_violent)

    def _switch(self, field: str, is_on: bool) -> None:
        self.choose(**{field: is_on})

    def _ask_glyph(self) -> None:
        choose_glyph(self, WILDCARD.id, self.item.glyph, BLANK.glyph, self.take_glyph)


ACTIONS = Shelf(
    game=WILDCARD,
    title="Actions",
    noun="action",
    blank=BLANK,
    ready=lambda: {"Ready actions": ready_actions()},
    caption_of=caption_of_action,
    form=ActionForm,
    print_builder=PRINT_BUILDER,
)
