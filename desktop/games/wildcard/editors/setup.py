"""Choosing a scene on the spot: its party and its foes."""

from dataclasses import replace

from desktop.game_ui.party_editor import PartyEditor, Roster
from desktop.games.wildcard.art.captions import caption_of
from desktop.games.wildcard.editors.options_form import WildCardOptionsForm
from desktop.games.wildcard.editors.shelves import DECKS
from desktop.widgets.basics import Part
from desktop.widgets.choices import stepper
from desktop.widgets.tiles import Tile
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

_ZONES = "and the zones they start in"


class EncounterEditor(PartyEditor[Encounter, CarryOver]):
    party = Roster("party", f"party, {_ZONES}", "Add a hero", MOST_HEROES, DECKS, ready_heroes)
    foes = Roster("foes", f"foes, {_ZONES}", "Add a foe", MOST_FOES, DECKS, ready_foes)

    def __init__(self, last: Encounter, carry: CarryOver | None, library: Library) -> None:
        super().__init__(last, carry, WildCardOptionsForm(library))
        if carry is None:
            self._show()
            return
        carried_heroes = [
            each for hero in last.party if (each := carry.carried_hero(hero.deck.name))
        ]
        living = [each for each in carried_heroes if not each.is_dead]
        party = tuple(Member(deck=each.deck) for each in living)
        needs_rest = all(each.wounds >= len(each.deck.cards) for each in living)
        self._scene = last.model_copy(update={"party": party, "rest": needs_rest})
        self._adopt_next(ready_encounters())

    def adopt(self, ready: Encounter) -> None:
        old, self._scene = self._scene, ready
        party = tuple(Member(deck=each.deck) for each in old.party) if self._carry else ready.party
        self._change(party=party, rest=old.rest)

    def _cast(self) -> list[Part]:
        return self._rosters(has_foes=True)

    def _tile(self, roster: Roster, index: int) -> Tile:
        caption = caption_of(self._members(roster)[index].deck)
        carried_hero = self._carry.carried_hero(caption.title) if self._carry else None
        if roster is self.party and carried_hero and carried_hero.wounds and not self._scene.rest:
            caption = replace(caption, detail=f"Carries {counted(carried_hero.wounds, 'Wound')}")
        return Tile(caption)

    def _controls(self, roster: Roster, index: int) -> list[Part]:
        def set_zone(zone: int) -> None:
            self._splice(roster, index, Member(deck=member.deck, zone=zone))

        member, zones = self._members(roster)[index], range(1, self._scene.zones + 1)
        zone = self._scene.start_of(member, Side.PARTY if roster is self.party else Side.DEALER)
        return [stepper(zone, zones, set_zone, f"the zone of {member.deck.name}")]

    def _candidates(self, roster: Roster) -> list[Deck]:
        carried_heroes = self._carry.heroes if self._carry and roster is self.party else ()
        return list(dict.fromkeys([*(each.deck for each in carried_heroes), *roster.ready()]))

    def _may_join_party(self, new: Deck) -> bool:
        dead = [each for each in self._carry.heroes if each.is_dead] if self._carry else []
        names = [each.deck.name for each in self._scene.party] + [each.deck.name for each in dead]
        return new.name not in names

    def _add(self, roster: Roster, new: Deck) -> None:
        super()._add(roster, Member(deck=new))
