"""The heroes of an adventure under way: how they are, and how they grow."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QFrame, QLayout, QWidget

from desktop.panels.carried_wounds import wound_controls
from desktop.registry import ui_of
from desktop.screens.workshop.pickers import pick_sheet
from desktop.screens.workshop.shelves import caption_of_sheet
from desktop.widgets.basics import Button, Part, column, framed, label, paragraph, row
from desktop.widgets.choices import Entry
from desktop.widgets.dialogs import Dialog, tell
from desktop.widgets.fields import heading, switch
from desktop.widgets.tiles import Tile
from engines.adventures.run import AdventureRun
from engines.core.encounter_rules import PARTY, Sheet
from engines.core.errors import FacedownError
from engines.core.phrases import shortened
from engines.files.library import Library
from engines.party.adventure import Way
from engines.registry import GameInfo

_UNDER_WAY = "These are the wounds from before this scene. While it lasts, set them at its table."


class PartyPanel:
    def __init__(
        self,
        over: QWidget,
        info: GameInfo,
        library: Library,
        adventure_run: AdventureRun,
        on_change: Callable[[], object],
    ) -> None:
        self._over, self._info, self._library = over, info, library
        self._run, self._on_change = adventure_run, on_change

    def owed(self) -> list[Sheet]:
        """Those who have yet to choose their advancement."""
        adventure_run = self._run
        if adventure_run.ending is not Way.TRIUMPH or ui_of(self._info.id).advancing is None:
            return []
        return [each for each in adventure_run.journey.heroes if not adventure_run.growth_of(each)]

    def next_to_advance(self) -> list[Entry]:
        heroes = self._run.journey.heroes
        return [
            (
                f"Advance {shortened(hero.name, 20)}…",
                partial(self._advance, heroes.index(hero), hero),
            )
            for hero in self.owed()[:1]
        ]

    def parts(self) -> list[Part]:
        journey = self._run.journey
        living = {each.name for each in journey.heroes}
        dead = [each for each in self._run.everyone if each.name not in living]
        lost = [Tile(replace(caption_of_sheet(self._info, e), detail="Dead")) for e in dead]
        heroes = [self._row(*each) for each in enumerate(journey.heroes)]
        join = partial(self._attempt, self._run.join)
        taken = {each.name for each in self._run.everyone}
        pick = partial(pick_sheet, self._over, self._info, self._library, PARTY, join, taken)
        tools = [] if self._run.ending else [Button("A hero joins…", pick, "link")]
        advice = [paragraph(_UNDER_WAY, "small")] if self._run.save else []
        return [heading("The party", *tools), *heroes, *lost, *advice]

    def _attempt(self, change: Callable[..., None], subject: object, **terms: bool) -> None:
        try:
            change(subject, **terms)
        except FacedownError as error:
            tell(self._over, "The party stays as it is", str(error))
        self._on_change()

    def _row(self, index: int, hero: Sheet) -> QFrame:
        adventure_run = self._run
        top, below = row(Tile(caption_of_sheet(self._info, hero)), spacing=0), self._wounds(hero)
        top.setStretch(0, 1)
        top.setContentsMargins(0, 0, 8, 0)
        below.setContentsMargins(12, 0, 8, 8)
        if hero in self.owed():
            advance = Button("Advance…", partial(self._advance, index, hero), "link")
            advance.setAccessibleName(f"Advance {hero.name}")
            top.addWidget(advance)
        elif adventure_run.growth_of(hero):
            top.addWidget(label("Advanced", "gold"))
        elif not adventure_run.ending:
            is_absent = hero.name in adventure_run.journey.absent
            change = partial(self._attempt, adventure_run.set_absent, hero.name)
            tip = "They miss every scene that begins until you switch this off."
            absent = switch("Absent", is_absent, lambda is_on: change(is_absent=is_on), tip=tip)
            absent.setAccessibleName(f"Absent: {hero.name}")
            top.addWidget(absent)
        return framed(column(top, below, spacing=0), "row")

    def _wounds(self, hero: Sheet) -> QLayout:
        def set_to(kind: str, count: int) -> None:
            self._attempt(partial(self._run.set_wounds, hero, kind), count)

        rules, carry = self._run.encounter_rules, self._run.journey.carry
        if self._run.save or self._run.ending:
            condition = carry and rules.condition(carry, hero.name)
            return row(paragraph(condition or "Unhurt", "error" if condition else "small"))
        return wound_controls(hero.name, rules.wound_trackers(carry, hero), set_to)

    def _advance(self, index: int, hero: Sheet) -> None:
        def take(version: Sheet) -> None:
            versions.append(version)
            try:
                self._run.check_amendment(index, version)
                complaint.clear()
            except FacedownError as error:
                complaint.setText(str(error))
            keeping.setEnabled(not complaint.text())

        def keep() -> None:
            try:
                self._run.amend(index, versions[-1])
            except FacedownError as error:
                complaint.setText(str(error))
            else:
                dialog.dismiss()
                self._on_change()

        form, versions, complaint = ui_of(self._info.id).advancing, [hero], paragraph(look="error")
        assert form is not None
        rule = paragraph(self._run.encounter_rules.advancement, "muted")
        cancel = Button("Cancel", lambda: dialog.dismiss())
        keeping = Button("Keep it", keep, "main")
        footer = row(complaint, cancel, keeping)
        footer.setStretch(0, 1)
        body = column(rule, form(hero, take, self._library), footer)
        body.setStretch(1, 1)
        dialog = Dialog(self._over, f"{hero.name} advances", body, 1100, 760)
