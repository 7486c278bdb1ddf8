"""Choosing an Ordeal on the spot: its kind and its sides."""

from dataclasses import replace

from desktop.game_ui.party_editor import PartyEditor, Roster
from desktop.games.t13.art.captions import caption_of
from desktop.games.t13.editors.options_form import T13OptionsForm
from desktop.games.t13.editors.shelves import CHARACTERS
from desktop.widgets.basics import Part
from desktop.widgets.choices import one_of
from desktop.widgets.fields import titles
from desktop.widgets.tiles import Tile
from engines.files.library import Library
from engines.games.t13.content.characters import Character, ready_characters
from engines.games.t13.content.encounter import MOST_A_SIDE, Encounter, Kind, Stage
from engines.games.t13.rules.names import tally
from engines.games.t13.rules.state import CarryOver


class EncounterEditor(PartyEditor[Encounter, CarryOver]):
    party = Roster("party", "party", "Add to the party", MOST_A_SIDE, CHARACTERS, ready_characters)
    foes = Roster("foes", "foes", "Add a foe", MOST_A_SIDE, CHARACTERS, ready_characters)

    def __init__(self, last: Encounter, carry: CarryOver | None, library: Library) -> None:
        super().__init__(last, carry, T13OptionsForm(library))
        if carry and last.kind is not Kind.INTERLUDE and any(each.wounds for each in carry.party):
            self._change_kind(Kind.INTERLUDE)
        else:
            self._show()

    def scene(self) -> Encounter:
        scene = self._scene
        foes = () if scene.kind is Kind.INTERLUDE else scene.foes
        return scene.model_copy(
            update={"foes": foes, "stages": scene.stages if scene.kind.has_stages else ()}
        )

    def adopt(self, ready: Encounter) -> None:
        party, self._scene = self._scene.party if self._carry else ready.party, ready
        self._change(party=party)

    def _change_kind(self, kind: Kind) -> None:
        if kind is not self._scene.kind:
            name = f"{'An' if kind is Kind.INTERLUDE else 'A'} {kind}"
            stages = self._scene.stages or (Stage(name="Stage 1", difficulty=12),)
            self._change(kind=kind, name=name, text="", notes="", stages=stages)

    def _cast(self) -> list[Part]:
        kind = self._scene.kind
        kinds = one_of(titles(Kind), kind, self._change_kind, "Scene")
        return [kinds, *self._rosters(has_foes=kind is not Kind.INTERLUDE)]

    def _tile(self, roster: Roster, index: int) -> Tile:
        caption = caption_of(self._members(roster)[index])
        carried_hero = self._carry.carried_hero(caption.title) if self._carry else None
        if roster is self.party and carried_hero and carried_hero.wounds:
            caption = replace(caption, detail=tally(carried_hero.wounds))
        return Tile(caption)

    def _candidates(self, roster: Roster) -> list[Character]:
        returning = [each.sheet for each in self._carry.party] if self._carry else []
        return list(dict.fromkeys((*returning, *roster.ready())))
