"""What can be set for whoever is chosen on the workshop's table."""

from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.controllers.workshop import Planning
from desktop.screens.workshop.pickers import pick_sheet
from desktop.screens.workshop.shelves import newer_versions, shelf_holding
from desktop.widgets.basics import Button, column, framed, label, paragraph, refill, row
from desktop.widgets.choices import stepper
from desktop.widgets.dialogs import Sheet as Dialog
from desktop.widgets.flow import Flow
from engines.core.encounter import Staged
from engines.core.encounter_rules import FOES, Figure, Member, Sheet
from engines.core.phrases import shortened
from engines.core.records import Record
from engines.files.library import Library
from engines.registry import GameInfo


class Inspector(QFrame):
    def __init__(self, planning: Planning, info: GameInfo, library: Library) -> None:
        super().__init__()
        self._planning, self._info, self._library = planning, info, library
        self._rows = column(spacing=2, margin=8)
        self.setObjectName("row")
        self.setLayout(self._rows)
        planning.changed.connect(self._redraw)

    def _redraw(self) -> None:
        planning, member = self._planning, self._planning.chosen
        put = partial(planning.put, member.side, member.index)
        swap = partial(pick_sheet, self, self._info, self._library, member.side, put)
        tools = [
            Button("Edit…", partial(self._edit, member), "link"),
            Button("Replace…", swap, "link"),
        ]
        if member.side == FOES:
            tools.append(Button("One more", partial(planning.add, FOES, member.sheet), "link"))
        tools.append(Button("Remove", partial(planning.remove, member), "link"))
        figures = planning.encounter and planning.director.figures(planning.encounter, member)
        settings = Flow(*map(self._setting, figures or ()))
        [newer] = newer_versions(self._info, self._library, member.sheet)
        if newer and planning.would_change(member, newer):
            tip = "A scene holds its own copy, and yours in the library differs from it."
            settings.addWidget(Button("Use the library’s", partial(put, newer), "chip", tip=tip))
        name = label(shortened(member.name, 24), "strong")
        refill(self._rows, row(name, None, *tools, spacing=2), framed(settings))

    def _setting(self, figure: Figure[Staged]) -> QFrame:
        def set_to(value: int) -> None:
            if not self._planning.edit_scene(figure.set(value)):
                self._redraw()

        steps = stepper(figure.value, figure.allowed, set_to, figure.name.lower())
        return framed(row(label(figure.name, "muted"), steps, spacing=2, margin=2))

    def _edit(self, member: Member[Sheet]) -> None:
        def take(sheet: Sheet) -> None:
            planning.put(member.side, member.index, sheet)
            keep.setEnabled(True)

        def shelve() -> None:
            sheet = planning.chosen.sheet
            assert isinstance(sheet, Record)
            self._library.keep(planning.game, sheet, sheet.name)
            keep.setEnabled(False)

        planning, form = self._planning, shelf_holding(self._info, member.sheet).form
        assert form is not None
        complaint = paragraph(look="error")
        planning.refused.connect(complaint.setText)
        keep = Button("Keep a copy in the library", shelve)
        footer = row(complaint, keep, Button("Done", lambda: dialog.dismiss(), "main"))
        footer.setStretch(0, 1)
        body = column(form(member.sheet, take, self._library), footer)
        body.setStretch(0, 1)
        where = "this adventure" if planning.is_adventure and member.side != FOES else "this scene"
        dialog = Dialog(self, f"{member.name}, in {where}", body, 1100, 760)
        dialog.closed.connect(self._redraw)
