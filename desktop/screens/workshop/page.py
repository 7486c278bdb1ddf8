"""The page on which an encounter or an adventure is built."""

from functools import partial
from itertools import count
from typing import Any

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QFrame, QLayout, QStackedLayout, QWidget

from desktop.controllers.forecast import ForecastController
from desktop.controllers.running_match import Watching
from desktop.controllers.workshop import WorkshopController
from desktop.library.browser import Browser
from desktop.library.editor import status_of
from desktop.library.exporting import share
from desktop.library.shelf import Shelf
from desktop.library.undo_buttons import UndoButtons
from desktop.printing.dialog import show_print
from desktop.registry import ui_of
from desktop.screens.adventure.start_dialogs import ask_to_run, ask_to_set_out
from desktop.screens.navigator import Navigator, ReturnTo
from desktop.screens.workshop.balancing import BalancePanel
from desktop.screens.workshop.character_list import CharacterList
from desktop.screens.workshop.explanation import ExplanationDialog
from desktop.screens.workshop.forecast import ForecastPanel
from desktop.screens.workshop.generator import GeneratorDialog
from desktop.screens.workshop.inspector import Inspector
from desktop.screens.workshop.scene_board import SceneBoard
from desktop.screens.workshop.scene_form import SceneBar, SceneForm
from desktop.screens.workshop.scene_strip import SceneStrip
from desktop.screens.workshop.shelves import usual_party
from desktop.widgets.basics import (
    Button,
    column,
    framed,
    paragraph,
    refill,
    restyle,
    row,
    scrolling,
    wrapping_row,
)
from desktop.widgets.choices import one_of
from desktop.widgets.faults import survives_faults
from desktop.widgets.fields import offer_to_name
from desktop.widgets.pane_switch import PaneSwitch
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import FOES, PARTY
from engines.files.working_copy import WorkingCopy
from engines.matches.match import Match
from engines.party.adventure_rules import AdventureRules
from engines.registry import GameInfo

_LIBRARY = -1


@survives_faults
class PlanPage(QWidget):
    def __init__(self, navigator: Navigator, info: GameInfo, shelf: Shelf[Any]) -> None:
        super().__init__()
        self._navigator, self._info, self._shelf = navigator, info, shelf
        library, game = navigator.library, info.game
        self.workshop = workshop = WorkshopController(
            self, game, WorkingCopy(library, game, shelf.blank)
        )
        self.forecaster = ForecastController(workshop, navigator.settings.party_level)
        take = workshop.add_scene if workshop.is_adventure else self._open_generated
        self._generator = GeneratorDialog(self, navigator, info, self.forecaster, take)
        self._explanation = ExplanationDialog(self, workshop, self.forecaster, self._watch_example)
        self.browser = Browser(shelf, library, self._open, self._start_new)
        self._stage = SceneBoard(workshop, info, library)
        self._script = SceneForm(workshop, ui_of(info.id).options_form(library))
        self._forecast = ForecastPanel(workshop, self.forecaster)
        self._balance = BalancePanel(workshop, self.forecaster, lambda: self._forecast.scope)
        self._history = UndoButtons(lambda: workshop.turn_to(workshop.index))
        self._status = paragraph(look="small")
        self._watch = Button("Watch a loss", self._watch_a_loss, "extra")
        self._watched = count()
        self._panes, self._chips = QStackedLayout(), column()
        lists, forecast = self._left(), self._right()
        self._switch = PaneSwitch({"Lists": lists, "Forecast": forecast}, "Forecast")
        layout = row(lists, self._middle(), forecast, spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        workshop.refused.connect(self._show_status)
        self._forecast.rescoped.connect(self._balance.forget)
        self._forecast.explanation_wanted.connect(self._explanation.show)
        self.forecaster.levels_changed.connect(self._keep_party_level)
        self._forecast.terms_wanted.connect(self._show_terms)
        for signal in (self.forecaster.changed, self._forecast.rescoped):
            signal.connect(lambda: self._watch.setEnabled(bool(self._forecast.losses())))

    def showEvent(self, event: QShowEvent) -> None:
        if self.browser.current is None:
            self.browser.open_first()
        else:
            self.workshop.turn_to(self.workshop.index)  # The library may have changed.
        if (level := self._navigator.settings.party_level) != self.forecaster.levels[PARTY]:
            self.forecaster.set_level(PARTY, level)
        self.forecaster.set_awake(True)

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.forecaster.set_awake(False)
            self._balance.stop()

    def _left(self) -> QFrame:
        info, encounter_rules = self._info, self.workshop.encounter_rules
        sides = (FOES, PARTY) if encounter_rules.most[PARTY] > 1 else (FOES,)
        self._pane_names = {_LIBRARY: self._shelf.title} | {
            s: encounter_rules.pools[s] for s in sides
        }
        layout = column(self._chips, self._panes, margin=12)
        layout.setStretch(1, 1)
        # First, or each pane would open as a window of its own for a moment, and take the keys.
        frame = framed(layout, "margin")
        self._panes.addWidget(self.browser)
        for side in sides:
            self._panes.addWidget(
                CharacterList(info, self._navigator.library, side, self._stage, self.workshop.add)
            )
        self._turn_to(_LIBRARY if self.workshop.is_adventure else FOES)
        return frame

    def _middle(self) -> QLayout:
        workshop, info, library = self.workshop, self._info, self._navigator.library
        inspector = Inspector(workshop, info, library)
        bar = wrapping_row(SceneBar(workshop))
        if not workshop.is_adventure:
            bar.addWidget(Button("Generate…", self._start_new, "link", glyph="auto-fix"))
        if not workshop.is_adventure and isinstance(workshop.encounter_rules, AdventureRules):
            bar.addWidget(
                Button("Make it an adventure", self._make_adventure, "link", glyph="map-legend")
            )
        bar.setStretch(0, 1)
        sheet = column(bar, self._stage, inspector, self._script)

        def share_room() -> None:
            """A story is all prose."""
            sheet.setStretchFactor(self._stage, workshop.encounter is not None)
            sheet.setStretchFactor(self._script, workshop.encounter is None)

        workshop.changed.connect(share_room)
        if workshop.is_adventure:
            sheet.insertWidget(
                0, SceneStrip(workshop, self.forecaster, info, library, self._generate_scene)
            )
        sheet.setContentsMargins(0, 0, 6, 0)
        self._scroll = scrolling(sheet)
        new = Button(f"New {self._shelf.noun}", self._start_new, "link", glyph="plus")
        new.setAccessibleName(f"Start a new {self._shelf.noun}")
        footer = wrapping_row(self._status, new, self._history)
        footer.setStretch(0, 1)
        layout = column(self._switch, self._scroll, footer, spacing=2)
        layout.setContentsMargins(14, 12, 6, 4)
        return layout

    def _right(self) -> QFrame:
        figures = column(self._forecast, self._balance.proposals)
        figures.setStretch(0, 1)
        figures.setContentsMargins(0, 0, 6, 0)
        send = Button("Share…", lambda: share(self, self._info.game, self.workshop.plan), "extra")
        others = row(self._watch, Button("Print…", self._print, "extra"), send, spacing=6)
        run = Button("Run at the table", self._run, "main")
        scroll = scrolling(figures)
        bar = scroll.verticalScrollBar()
        bar.rangeChanged.connect(
            lambda _, end: bar.setValue(end if self._balance.has_proposals else 0)
        )
        layout = column(scroll, self._balance, others, run, margin=12)
        layout.setStretch(0, 1)
        return framed(layout, "forecast")

    def _turn_to(self, pane: int) -> None:
        self._panes.setCurrentIndex([*self._pane_names].index(pane))
        refill(self._chips, one_of(self._pane_names, pane, self._turn_to, "List"))

    def _open(self, copy: WorkingCopy[Any]) -> None:
        self._history.follow(copy)
        self.workshop.open(copy)
        if copy.item is self._shelf.blank:
            self._turn_to(FOES)
            whole = "adventure" if self.workshop.is_adventure else "scene"
            offer_to_name(self, f"Name of the {whole}")

    def _start_new(self) -> None:
        if self.workshop.is_adventure:
            self.browser.open_new()
        else:
            own = usual_party(self._info, self._navigator.library)
            self._generator.show(own or self.workshop.editor.party)

    def _generate_scene(self) -> None:
        self._generator.show(self.workshop.editor.party, is_party_fixed=True)

    def _open_generated(self, encounter: EncounterBase) -> None:
        self.browser.add(encounter)
        self._turn_to(FOES)
        if encounter.name == self._shelf.blank.name:
            offer_to_name(self, "Name of the scene")

    def _make_adventure(self) -> None:
        game, adventure = self._info.game, self.workshop.editor.as_adventure()
        path = self._navigator.library.keep(game, adventure, adventure.name)
        self._navigator.open_workshop(game, adventure, path)

    def _keep_party_level(self) -> None:
        settings = self._navigator.settings
        self._navigator.change_settings(settings.but(party_level=self.forecaster.levels[PARTY]))

    def _watch_example(self, match: Match, watching: Watching) -> None:
        def come_back() -> None:
            self._navigator.open_workshop(self._info.game)
            self._explanation.show()

        self._navigator.watch(match, watching, ReturnTo("Back to the workshop", come_back))

    def _show_status(self, refusal: str) -> None:
        if copy := self.browser.current:
            self._status.setText(refusal or status_of(copy, self._shelf.blank))
            restyle(self._status, look="error" if refusal or copy.failure else "small")

    def _show_terms(self) -> None:
        bar = self._scroll.verticalScrollBar()
        bar.setValue(self._script.y() + self._script.terms.y())

    def _watch_a_loss(self) -> None:
        """Each press shows another."""
        navigator, losses = self._navigator, self._forecast.losses()
        back = ReturnTo("Back to the workshop", partial(navigator.open_workshop, self._info.game))
        navigator.watch(*self.forecaster.replay(*losses[next(self._watched) % len(losses)]), back)

    def _print(self) -> None:
        self.forecaster.give_way(True)
        builder, levels = ui_of(self._info.id).print_builder, self.forecaster.levels
        dialog = show_print(self, builder, self.workshop.plan, levels)
        dialog.closed.connect(partial(self.forecaster.give_way, False))

    def _run(self) -> None:
        if isinstance(plan := self.workshop.plan, EncounterBase):
            ask_to_run(self, self._navigator, self._info, plan)
        else:
            ask_to_set_out(self, self._navigator, self._info, plan, plan.party)
