"""Choosing an Ordeal on the spot: its kind and its sides."""

from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.game_ui.ui import SceneEditor
from desktop.games.t13.art.captions import caption_of
from desktop.games.t13.editors.character_form import CHARACTERS
from desktop.games.t13.editors.options_form import T13OptionsForm
from desktop.widgets.basics import (
    Button,
    Part,
    framed,
    grid,
    label,
    row,
)
from desktop.widgets.choices import one_of
from desktop.widgets.fields import remover, titles
from desktop.widgets.tiles import Tile
from engines.core.encounter_rules import spliced
from engines.files.library import Library
from engines.games.t13.content.characters import Character, ready_characters
from engines.games.t13.content.encounter import MOST_A_SIDE, Encounter, Kind, Stage
from engines.games.t13.rules.names import tally
from engines.games.t13.rules.state import CarryOver


class EncounterEditor(SceneEditor[Encounter]):
    def __init__(self, last: Encounter, carry: CarryOver | None, library: Library) -> None:
        super().__init__(last, T13OptionsForm(library), is_sequel=carry is not None)
        self._carry, self._library = carry, library
        if carry and last.kind is not Kind.INTERLUDE and any(each.wounds for each in carry.party):
            self._change_kind(Kind.INTERLUDE)
        else:
            self._show()

    def scene(self) -> Encounter:
        """What does not belong to this kind of scene is left out, but kept in case of a return."""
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
        foes = [] if kind is Kind.INTERLUDE else self._side("foes")
        return [one_of(titles(Kind), kind, self._change_kind, "Scene"), *self._side("party"), *foes]

    def _side(self, field: str) -> list[Part]:
        members: tuple[Character, ...] = getattr(self._scene, field)
        title = "Add to the party" if field == "party" else "Add a foe"
        add = Button(title, partial(self._pick, field, title), "link")
        add.setEnabled(len(members) < MOST_A_SIDE)
        tiles = [self._member(field, members, at) for at in range(len(members))]
        return [row(label(field, "heading"), None, add), grid(tiles, 2)]

    def _member(self, field: str, members: tuple[Character, ...], at: int) -> QWidget:
        caption = caption_of(members[at])
        veteran = self._carry.veteran(caption.title) if self._carry and field == "party" else None
        if veteran and veteran.wounds:
            caption = replace(caption, detail=tally(veteran.wounds))
        remove = remover(caption.title, lambda: self._change(**{field: spliced(members, at)}))
        return framed(row(Tile(caption), remove, spacing=0), "row")

    def _pick(self, field: str, title: str) -> None:
        members = getattr(self._scene, field)
        taken = [each.name for each in members] if field == "party" else []
        returning = [each.sheet for each in self._carry.party] if self._carry else []
        CHARACTERS.pick(
            self,
            title,
            self._library,
            list(dict.fromkeys((*returning, *ready_characters()))),
            lambda new: new.name not in taken,
            lambda new: self._change(**{field: (*members, new)}),
        )
