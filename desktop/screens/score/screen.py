"""The score-keeper's screen: the roster, the sheet, and the GM's notes.

The notes stay in sight. Below them stands the log, the GM's hand or the dice tray.
"""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.controllers.score import ScoreController
from desktop.panels.announcer import Announcer
from desktop.panels.dice_tray.tray import TrayPanel
from desktop.panels.log import Log
from desktop.panels.overlays import EndCard, Toast
from desktop.panels.rules_reader import show_rules, summaries
from desktop.panels.rulings.panel import RulingOptionsPanel
from desktop.screens.navigator import Navigator, ReturnTo
from desktop.screens.score.public import PublicScore
from desktop.screens.score.roster import RosterPanel, portrait_of
from desktop.screens.score.sheet import SheetPanel
from desktop.screens.table.dialogs import ask_where_to_save
from desktop.table.presenter import Ending
from desktop.widgets import screen_reader
from desktop.widgets.bar import shortcut, tool, top_bar
from desktop.widgets.basics import (
    Part,
    chip,
    column,
    framed,
    label,
    paragraph,
    row,
    scrolling,
    wrapping_row,
)
from desktop.widgets.elided_label import ElidedLabel
from desktop.widgets.faults import survives_faults
from desktop.widgets.pane_switch import PaneSwitch
from engines.core.decision import Outcome
from engines.core.log import Tone
from engines.files.preferences import Settings
from engines.rulings.moves import SCENE

_ROSTER, _SIDE = "Roster", "Log"
_PAGE = "score"
_MOST_FATES = 12
_FOES_TIP = "You can overrule it on any line. Switch it off to make all of their choices and rolls."


@survives_faults
class ScoreScreen(QWidget):
    def __init__(
        self,
        navigator: Navigator,
        scorer: ScoreController,
        settings: Settings,
        return_to: ReturnTo | None = None,
    ) -> None:
        super().__init__()
        self.scorer, self._navigator, self._return_to = scorer, navigator, return_to
        scorer.setParent(self)
        rules = summaries(scorer.game.id)
        self._foes_switch = chip(scorer.foes_switch, True, self._toggle_foes, tip=_FOES_TIP)
        self._foes_switch.setAccessibleName("Facedown plays the foes")
        self.roster = RosterPanel(scorer, scorer.wound_forms)
        self.sheet = SheetPanel(scorer, Log(rules), self._foes_switch)
        self._foes_switch.setVisible(bool(scorer.foes_switch))
        self.log, self.rulings = Log(rules), RulingOptionsPanel(scorer)
        self.end: EndCard | None = None
        self._announcer = Announcer(self)
        self._status = label(look="muted")
        self._notes = scrolling(column(*self._for_the_gm(), None))
        self._undo = tool(self, "undo", "Undo", scorer.undo, "Ctrl+Z")
        self._redo = tool(self, "redo", "Redo", scorer.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self._rulings_button = tool(self, "gavel", "The GM’s hand", self._toggle_rulings, "Ctrl+G")
        self._rulings_button.setCheckable(True)
        self._play_on = shortcut(self, "Escape", scorer.put_away)
        self._ui = framed(column(self.sheet, margin=8))
        self._stage = framed(stage := row(self.roster, self._ui, spacing=0))
        stage.setStretch(0, 1)
        stage.setStretch(1, 1)
        self.dice = TrayPanel(self.sheet, navigator.library, scorer.roll)
        self._history = framed(column(self.log.heading(scorer.setup.encounter.name), self.log))
        side = self._side()
        self._switch = PaneSwitch({_ROSTER: self.roster, _SIDE: side}, _ROSTER)
        body = framed(row(self._stage, side, spacing=0))
        self.roster.setObjectName("roster")
        self.toast = Toast(self._stage, self._open_rule)
        self.setLayout(column(self._bar(), body, spacing=0))
        for each in (self, body):
            each.setFocusProxy(self.sheet)
        self.configure(settings)
        scorer.changed.connect(self._refresh)
        self.dice.toggled.connect(self._follow_the_tray)
        scorer.refused.connect(self.toast.show_refusal)
        for log in (self.log, self.sheet.result):
            log.rule_wanted.connect(self._open_rule)

    def start(self) -> None:
        self._refresh()

    def configure(self, settings: Settings) -> None:
        self.dice.tray.pace = settings.pace
        self._foes_switch.setChecked(settings.plays_foes)
        self._foes_switch.setText(("✓ " if settings.plays_foes else "") + self.scorer.foes_switch)
        self.scorer.set_plays_foes(settings.plays_foes)

    def resizeEvent(self, event: QResizeEvent) -> None:
        QTimer.singleShot(0, self, self._fit_notes)

    def _fit_notes(self) -> None:
        """Short notes leave their room to whatever stands below them."""
        if page := self._notes.widget():
            height = max(0, page.heightForWidth(page.width())) + 4
            self._notes.setMaximumHeight(height)
            self._notes.setMinimumHeight(min(height, self.height() // 7))

    def for_players(self) -> QWidget:
        return PublicScore(self.scorer, self.dice.tray.pace)

    def _bar(self) -> QWidget:
        navigator, setup = self._navigator, self.scorer.setup
        title = ElidedLabel(setup.encounter.name, "title")
        save = partial(ask_where_to_save, self, self.scorer.match)
        tools = row(
            self._undo,
            self._redo,
            self._rulings_button,
            tool(self, "dice-multiple-outline", "Dice tray", self.dice.toggle, "Ctrl+D"),
            tool(self, "monitor-eye", "Players’ window", navigator.toggle_players, "F8"),
            tool(self, "content-save-outline", "Save as", save, "Ctrl+S"),
            tool(self, "book-open-variant", "Rules", partial(self._open_rule, ""), "F2"),
            tool(self, "help-circle-outline", "Help", partial(show_rules, self, _PAGE), "F1"),
            tool(self, "cog-outline", "Settings", navigator.edit_settings),
            spacing=0,
        )
        back = (
            [tool(self, "arrow-left", self._return_to.name, self._return_to.go)]
            if self._return_to
            else []
        )
        return top_bar(
            navigator.go_home,
            *back,
            wrapping_row(title, self._status, spacing=16),
            None,
            self._switch,
            tools,
        )

    def _side(self) -> QWidget:
        words = column(self._notes, self.rulings, self._history, margin=14)
        for part, share in ((self._notes, 3), (self.rulings, 8), (self._history, 5)):
            part.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            words.setStretchFactor(part, share)
        words.addStretch(0)
        self._words = framed(words)
        self._notes.setVisible(self._has_notes)
        side = column(self._words, self.dice, spacing=0)
        side.setStretch(0, 2)
        side.setStretch(1, 5)
        return framed(side, "side")

    def _for_the_gm(self) -> list[Part]:
        notes = getattr(self.scorer.setup.encounter, "notes", "")
        texts = {
            "Your notes": notes,
            "Next scene": self._return_to.ahead if self._return_to else "",
        }
        self._has_notes = any(texts.values())
        return [
            column(label(heading, "heading"), paragraph(text), spacing=3)
            for heading, text in texts.items()
            if text
        ]

    def _refresh(self) -> None:
        scorer, is_ruling = self.scorer, self.scorer.ruling_options is not None
        self.toast.dismiss()
        self._status.setText(f"Keeping score · {scorer.roster.status}")
        self.roster.show_roster(scorer.roster, scorer.trackers)
        self.log.show_lines(scorer.log())
        self._undo.setEnabled(scorer.match.undo_target is not None)
        self._redo.setEnabled(scorer.match.redo_target is not None)
        self._rulings_button.setEnabled(scorer.trackers is not None)
        self._rulings_button.setChecked(is_ruling)
        self._play_on.setEnabled(is_ruling)
        if is_ruling == self.rulings.isHidden():
            self._switch.turn_to(_SIDE if is_ruling else _ROSTER)
        self.rulings.setVisible(is_ruling)
        if is_ruling and not self.dice.isHidden():
            self.dice.toggle()
        self._history.setVisible(not is_ruling and self.dice.isHidden())
        self._words.setVisible(self._has_notes or self.dice.isHidden())
        self._show_end(scorer.match.outcome)
        if not self.end:
            self.sheet.show_sheet(scorer.sheet)
        if screen_reader.is_listening():
            self._announcer.follow(scorer.log(), self.sheet.obstacle.text())

    def _follow_the_tray(self) -> None:
        if self.dice.isHidden():
            self._refresh()
        else:
            self.scorer.put_away()
        is_in_use = not (self.dice.isHidden() and self.rulings.isHidden())
        self._switch.turn_to(_SIDE if is_in_use else _ROSTER)

    def _toggle_foes(self) -> None:
        settings = self._navigator.settings
        self._navigator.change_settings(settings.but(plays_foes=not self.scorer.plays_foes))

    def _show_end(self, outcome: Outcome | None) -> None:
        if self.end and not outcome:
            self.end.hide()
            self.end.deleteLater()
            self.end = None
        self._ui.setVisible(outcome is None)
        if outcome and not self.end:
            self.end = EndCard(self._stage, self._ending(), self._ways_on())
            self.end.setFocus()  # One Enter too many must not leave the scene.

    def _ending(self) -> Ending:
        scorer = self.scorer
        conclusion = [line.text for line in scorer.log() if line.tone is Tone.HEADING][-1]
        fates = tuple(
            (portrait_of(each), each.name, each.fate.capitalize() or "Standing")
            for each in sorted(scorer.roster.standings, key=lambda each: each.side)[:_MOST_FATES]
        )
        return Ending(scorer.result(), conclusion, fates)

    def _ways_on(self) -> dict[str, Callable[[], object]]:
        ways: dict[str, Callable[[], object]] = {}
        if self._return_to:
            ways[self._return_to.name] = self._return_to.go
        elif sequel := self.scorer.sequel():
            ways["Go on with this party"] = partial(self._navigator.set_up, sequel)
        return ways | {"Home": self._navigator.go_home}

    def _toggle_rulings(self) -> None:
        if self.scorer.ruling_options:
            self.scorer.put_away()
        else:
            self.scorer.turn_to(SCENE)

    def _open_rule(self, heading: str) -> None:
        show_rules(self, self.scorer.game.id, heading)
