"""What can be set for whoever is chosen on the workshop's table."""

from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.controllers.workshop import WorkshopController
from desktop.screens.workshop.pickers import pick_sheet
from desktop.screens.workshop.shelves import newer_versions, shelf_holding
from desktop.widgets.basics import (
    Button,
    column,
    framed,
    label,
    paragraph,
    refill,
    row,
    wrapping_row,
)
from desktop.widgets.choices import stepper
from desktop.widgets.dialogs import Dialog
from desktop.widgets.fields import switch
from desktop.widgets.flow import Flow
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import FOES, Adjustable, EncounterMember, Sheet
from engines.core.phrases import shortened
from engines.core.records import Record
from engines.files.library import Library
from engines.registry import GameInfo


class Inspector(QFrame):
    def __init__(self, workshop: WorkshopController, info: GameInfo, library: Library) -> None:
        super().__init__()
        self._workshop, self._info, self._library = workshop, info, library
        self._rows = column(spacing=2, margin=8)
        self.setObjectName("row")
        self.setLayout(self._rows)
        workshop.changed.connect(self._redraw)

    def _redraw(self) -> None:
        workshop, member = self._workshop, self._workshop.chosen
        put = partial(workshop.put, member.side, member.index)
        swap = partial(pick_sheet, self, self._info, self._library, member.side, put)
        tools = [
            Button("Edit…", partial(self._edit, member), "link"),
            Button("Replace…", swap, "link"),
        ]
        if member.side == FOES:
            tools.append(Button("One more", partial(workshop.add, FOES, member.sheet), "link"))
        tools.append(Button("Remove", partial(workshop.remove, member), "link"))
        figures = workshop.encounter and workshop.encounter_rules.figures(
            workshop.encounter, member
        )
        settings = Flow(*map(self._setting, figures or ()))
        if member.side == FOES and (encounter := workshop.encounter):
            tip = "Balancing leaves a locked foe as it is, with any of the same name."
            is_locked, lock = (
                member.sheet.name in encounter.locked,
                partial(self._lock, encounter, member),
            )
            tools.insert(0, switch("Locked" if is_locked else "Lock", is_locked, lock, tip=tip))
        [newer] = newer_versions(self._info, self._library, member.sheet)
        if newer and workshop.would_change(member, newer):
            tip = "A scene holds its own copy, and yours in the library differs from it."
            settings.addWidget(Button("Use the library’s", partial(put, newer), "chip", tip=tip))
        name = label(shortened(member.name, 24), "strong")
        refill(self._rows, wrapping_row(name, None, *tools, spacing=2), framed(settings))

    def _lock(self, encounter: EncounterBase, foe: EncounterMember[Sheet], is_locked: bool) -> None:
        others = [each for each in encounter.locked if each != foe.sheet.name]
        locked = (*others, foe.sheet.name) if is_locked else others
        self._workshop.edit_scene(self._workshop.scene.but(locked=locked))

    def _setting(self, figure: Adjustable[EncounterBase]) -> QFrame:
        def set_to(value: int) -> None:
            if not self._workshop.edit_scene(figure.set(value)):
                self._redraw()

        steps = stepper(figure.value, figure.allowed, set_to, figure.name.lower())
        return framed(row(label(figure.name, "muted"), steps, spacing=2, margin=2))

    def _edit(self, member: EncounterMember[Sheet]) -> None:
        def take(sheet: Sheet) -> None:
            workshop.put(member.side, member.index, sheet)
            keep.setEnabled(True)

        def shelve() -> None:
            sheet = workshop.chosen.sheet
            assert isinstance(sheet, Record)
            self._library.keep(workshop.game, sheet, sheet.name)
            keep.setEnabled(False)

        workshop, form = self._workshop, shelf_holding(self._info, member.sheet).form
        assert form is not None
        complaint = paragraph(look="error")
        workshop.refused.connect(complaint.setText)
        keep = Button("Keep a copy in the library", shelve)
        footer = row(complaint, keep, Button("Done", lambda: dialog.dismiss(), "main"))
        footer.setStretch(0, 1)
        body = column(form(member.sheet, take, self._library), footer)
        body.setStretch(0, 1)
        where = "this adventure" if workshop.is_adventure and member.side != FOES else "this scene"
        dialog = Dialog(self, f"{member.name}, in {where}", body, 1100, 760)
        dialog.closed.connect(self._redraw)
