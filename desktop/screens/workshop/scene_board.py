"""The scene on a table: its foes, its name and its party."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QPoint, QRectF, Qt
from PySide6.QtGui import QPainterPath, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.controllers.workshop import WorkshopController
from desktop.registry import ui_of
from desktop.screens.workshop.pickers import pick_party, pick_sheet
from desktop.screens.workshop.plates import PLATE_HEIGHT, EmptyPlace, Plate
from desktop.screens.workshop.shelves import caption_of_sheet, newer_versions
from desktop.theme import colours
from desktop.theme.backdrops import backdrop_of_scene, draw_backdrop
from desktop.theme.drawing import draw_box
from desktop.theme.fonts import weighted
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import Button, Part, column, framed, grid, refill, text_field
from desktop.widgets.faults import survives_faults
from desktop.widgets.fields import heading, show_text
from desktop.widgets.painted import painting
from engines.core.encounter_rules import FOES, PARTY, EncounterMember, Sheet
from engines.core.phrases import capitalised
from engines.core.records import NAME_LENGTH
from engines.files.library import Library
from engines.party.adventure_rules import AdventureRules
from engines.registry import GameInfo

_COLUMNS = 3
_SLIM = 30
"""The height of an empty place that has a row to itself."""


@survives_faults
class SceneBoard(QWidget):
    def __init__(self, workshop: WorkshopController, info: GameInfo, library: Library) -> None:
        super().__init__()
        self._workshop, self._info, self._library = workshop, info, library
        self._rows = column(spacing=4), column(spacing=4)
        self._sides = [framed(each) for each in self._rows]
        self._lit: int | None = None
        self._name = text_field("", "Name of the scene", NAME_LENGTH, self._rename)
        self._name.setObjectName("marquee")
        self._name.setFont(weighted(650))
        self._name.setAlignment(Qt.AlignmentFlag.AlignCenter)
        foes, party = self._sides[FOES], self._sides[PARTY]
        self.setLayout(column(foes, None, self._name, None, party, spacing=4, margin=14))
        workshop.changed.connect(self._redraw)

    def side_at(self, where: QPoint, usual: int) -> int | None:
        """In a game with one kind of sheet, anyone may be dropped on either side."""
        point, ui = self.mapFromGlobal(where), ui_of(self._info.id)
        if not self.rect().contains(point):
            return None
        other = PARTY + FOES - usual
        is_on_other = self._sides[other].isVisible() and self._sides[other].geometry().contains(
            point
        )
        return other if is_on_other and ui.sides[PARTY] is ui.sides[FOES] else usual

    def light(self, side: int | None) -> None:
        if side != self._lit:
            self._lit = side
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as (painter, box):
            edge = QPainterPath()
            edge.addRoundedRect(box, 14, 14)
            painter.setClipPath(edge)
            draw_backdrop(painter, backdrop_of_scene(self._info.id, self._workshop.scene), box)
            if self._lit is not None and self._sides[self._lit].isVisible():
                place, scale = QRectF(self._sides[self._lit].geometry()), scale_of(self)
                lit = QRectF(place.topLeft() / scale, place.size() / scale).adjusted(-7, -5, 7, 7)
                draw_box(painter, lit, 12, colours.tint(colours.GOLD, 0.14), colours.GOLD, 1.5)

    def _redraw(self) -> None:
        self.update()
        show_text(self._name, self._workshop.scene.name)
        for side in (PARTY, FOES):
            takes = self._workshop.takes(side)
            refill(self._rows[side], *(self._side(side) if takes else ()))
            self._sides[side].setVisible(takes)

    def _side(self, side: int) -> list[Part]:
        workshop, encounter_rules = self._workshop, self._workshop.encounter_rules
        cast = [each for each in workshop.cast if each.side == side]
        newer = newer_versions(self._info, self._library, *(each.sheet for each in cast))
        pieces: list[QWidget] = [*map(self._plate, cast, newer)]
        if workshop.has_room(side):
            noun, add = encounter_rules.terms[side], partial(workshop.add, side)
            pick = partial(pick_sheet, self, self._info, self._library, side, add)
            height = PLATE_HEIGHT if len(pieces) % _COLUMNS else _SLIM
            pieces.append(
                EmptyPlace(f"Add a {noun}", f"Drag a {noun} here, or click", pick, height)
            )
        tools = []
        if side == PARTY and isinstance(encounter_rules, AdventureRules):
            tools.append(Button("Use a party…", self._pick_party, "link"))
        return [heading(encounter_rules.headings[side], *tools), grid(pieces, _COLUMNS)]

    def _plate(self, member: EncounterMember[Sheet], newer: Sheet | None) -> Plate:
        workshop, encounter = self._workshop, self._workshop.encounter
        wounds = encounter.wounds.get(member.name, {}) if encounter else {}
        is_locked = encounter and member.side == FOES and member.sheet.name in encounter.locked
        states = [f"{kind} taken: {count}" for kind, count in wounds.items()]
        told = capitalised(", ".join(["locked", *states] if is_locked else states))
        caption = replace(caption_of_sheet(self._info, member.sheet), title=member.name)
        if newer and workshop.would_change(member, newer):
            caption = replace(caption, detail="Differs from the library’s")
        return Plate(caption, told, member == workshop.chosen, partial(workshop.choose, member))

    def _rename(self, name: str) -> None:
        if name.strip():
            self._workshop.edit_text(name=name)

    def _pick_party(self) -> None:
        pick_party(
            self,
            self._info,
            self._library,
            lambda party: self._workshop.edit(lambda editor: editor.with_party(party)),
        )
