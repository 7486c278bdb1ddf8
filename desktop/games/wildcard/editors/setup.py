"""Choosing a scene on the spot: its party and its foes."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.game_ui.ui import SceneEditor
from desktop.games.wildcard.art.captions import caption_of
from desktop.games.wildcard.editors.deck_form import DECKS
from desktop.games.wildcard.editors.options_form import WildCardOptionsForm
from desktop.widgets.basics import (
    Button,
    Part,
    framed,
    grid,
    label,
    row,
)
from desktop.widgets.choices import stepper
from desktop.widgets.fields import remover
from desktop.widgets.tiles import Tile
from engines.core.encounter_rules import spliced
from engines.core.phrases import counted
from engines.files.library import Library
from engines.games.wildcard.content.decks import Deck, ready_foes, ready_heroes
from engines.games.wildcard.content.encounter import (
    MOST_FOES,
    MOST_HEROES,
    Encounter,
    Member,
    ready_encounters,
)
from engines.games.wildcard.content.vocabulary import Side
from engines.games.wildcard.rules.state import CarryOver

_FIELDS = {Side.PARTY: "party", Side.DEALER: "foes"}


class EncounterEditor(SceneEditor[Encounter]):
    def __init__(self, last: Encounter, carry: CarryOver | None, library: Library) -> None:
        super().__init__(last, WildCardOptionsForm(library), is_sequel=carry is not None)
        self._carry, self._library = carry, library
        if carry is None:
            self._show()
            return
        veterans = [each for hero in last.party if (each := carry.veteran(hero.deck.name))]
        living = [each for each in veterans if not each.is_dead]
        party = tuple(Member(deck=each.deck) for each in living)
        needs_rest = all(each.wounds >= len(each.deck.cards) for each in living)
        self._scene = last.model_copy(update={"party": party, "rest": needs_rest})
        ready = ready_encounters()
        names = [each.name for each in ready]
        self.adopt(ready[(names.index(last.name) + 1) % len(ready) if last.name in names else 0])

    def adopt(self, ready: Encounter) -> None:
        old, self._scene = self._scene, ready
        party = tuple(Member(deck=each.deck) for each in old.party) if self._carry else ready.party
        self._change(party=party, rest=old.rest)

    def _cast(self) -> list[Part]:
        party = self._members(Side.PARTY, "hero", MOST_HEROES)
        return [*party, *self._members(Side.DEALER, "foe", MOST_FOES)]

    def _splice(self, field: str, index: int, *members: Member) -> None:
        self._change(**{field: spliced(getattr(self._scene, field), index, *members)})

    def _members(self, side: Side, noun: str, most: int) -> list[Part]:
        members: tuple[Member, ...] = getattr(self._scene, _FIELDS[side])
        add = Button(f"Add a {noun}", partial(self._add, side, f"Add a {noun}"), "link")
        add.setEnabled(len(members) < most)
        heading = label(f"{_FIELDS[side]}, and the zones they start in", "heading")
        rows = [self._member(side, index, each) for index, each in enumerate(members)]
        return [row(heading, None, add), grid(rows, 2)]

    def _member(self, side: Side, index: int, member: Member) -> QWidget:
        deck, field, caption = member.deck, _FIELDS[side], caption_of(member.deck)
        veteran = self._carry.veteran(deck.name) if self._carry and side is Side.PARTY else None
        if veteran and veteran.wounds and not self._scene.rest:
            caption = replace(caption, detail=f"Carries {counted(veteran.wounds, 'Wound')}")
        zone = stepper(
            self._scene.start_of(member, side),
            range(1, self._scene.zones + 1),
            lambda zone: self._splice(field, index, Member(deck=deck, zone=zone)),
            f"the zone of {deck.name}",
        )
        parts = Tile(caption), zone, remover(deck.name, partial(self._splice, field, index))
        return framed(row(*parts, spacing=0), "row")

    def _add(self, side: Side, title: str) -> None:
        def add(deck: Deck) -> None:
            self._splice(_FIELDS[side], len(getattr(self._scene, _FIELDS[side])), Member(deck=deck))

        if side is Side.DEALER:
            DECKS.pick(self, title, self._library, ready_foes(), lambda deck: True, add)
            return
        veterans = self._carry.heroes if self._carry else ()
        barred = [each.deck.name for each in self._scene.party]
        barred += [each.deck.name for each in veterans if each.is_dead]
        decks = list(dict.fromkeys([*(each.deck for each in veterans), *ready_heroes()]))
        DECKS.pick(self, title, self._library, decks, lambda deck: deck.name not in barred, add)
