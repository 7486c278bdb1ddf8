"""The table screen. It wires gestures to the controller, and shows what the controller says."""

from functools import partial

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtGui import QCursor, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.controllers.coach import Coach
from desktop.controllers.match_controller import MatchController
from desktop.controllers.outlook import OutlookController
from desktop.controllers.rulings import RulingsController
from desktop.panels.announcer import Announcer, question_of
from desktop.panels.coach import CoachPanel
from desktop.panels.dice_tray.tray import TrayPanel
from desktop.panels.log import Log
from desktop.panels.log_section import LogSection
from desktop.panels.outlook import OutlookPanel
from desktop.panels.overlays import Curtain, EndCard, Toast
from desktop.panels.prompt import PromptPanel
from desktop.panels.readout import ReadoutPanel
from desktop.panels.rules_reader import TABLE_PAGE, show_rules, summaries
from desktop.panels.rulings.panel import RulingsPanel
from desktop.panels.standing import StandingPanel
from desktop.screens.navigator import Navigator, ReturnTo
from desktop.screens.players.table import PublicTable
from desktop.screens.table.dialogs import ask_to_undo, ask_where_to_save
from desktop.screens.table.next_steps import next_steps
from desktop.screens.table.whole_table import WholeTableTool
from desktop.table.effect_badges import danger_badges, outlook_badges
from desktop.table.felt import Felt
from desktop.table.frame import Frame, Phase
from desktop.table.intents import Action
from desktop.table.keys import PieceKey
from desktop.table.presenter import DropResult
from desktop.theme import motion
from desktop.theme.backdrops import backdrop_of_scene
from desktop.theme.glyphs import icon
from desktop.theme.style_sheet import is_cramped, scale_of, text_scale_of
from desktop.widgets import screen_reader
from desktop.widgets.bar import shortcut, tool, top_bar
from desktop.widgets.basics import (
    as_tooltip,
    column,
    framed,
    label,
    paragraph,
    refill,
    row,
    wrapping_row,
)
from desktop.widgets.choices import close_pop_ups, pop_up
from desktop.widgets.elided_label import ElidedLabel
from desktop.widgets.faults import survives_faults
from desktop.widgets.shrinking_scroller import ShrinkingScroller
from desktop.widgets.speaker import speaker
from desktop.widgets.tab_order import leave_or_return_to
from engines.coaching.outlook import Outlook
from engines.coaching.standing import Standings
from engines.core.phrases import as_sentences
from engines.files.preferences import Settings
from engines.rulings.moves import SCENE

_ROOMY = 1200


def _sound_glyph(settings: Settings) -> str:
    return "volume-off" if settings.is_muted else "volume-high"


@survives_faults
class TableScreen(QWidget):
    def __init__(
        self,
        navigator: Navigator,
        controller: MatchController,
        settings: Settings,
        return_to: ReturnTo | None = None,
    ) -> None:
        super().__init__()
        self.controller, self._navigator, self._return_to = controller, navigator, return_to
        controller.setParent(self)
        self._rules = summaries(controller.setup.game.id)
        backdrop = backdrop_of_scene(controller.setup.game.id, controller.setup.encounter)
        self.felt = Felt(controller.drop_result, backdrop=backdrop)
        self.dice = TrayPanel(self.felt, navigator.library, controller.roll)
        self.felt.table.pace = self.dice.tray.pace = settings.pace
        self.readout, self.log = ReadoutPanel(self._rules), Log(self._rules, folds=True)
        self.standing = StandingPanel(controller.setup.game.sides(controller.setup.encounter))
        self._standings = Standings(controller.match)
        self.conditions = paragraph(look="caution")
        self.conditions.setObjectName("conditions")
        self.conditions.hide()
        self._mute = tool(
            self, _sound_glyph(settings), "Sound on or off", navigator.toggle_mute, "Ctrl+M"
        )
        self.prompt = PromptPanel(controller.perform)
        self._coach = Coach(controller)
        self._outlook, self.outlook_panel = OutlookController(controller), OutlookPanel()
        self.coach_panel = CoachPanel(self._coach, self._open_rule)
        self._hint = tool(self, "lightbulb-on-outline", "Hint", self._coach.toggle_hint, "H")
        self._hint.setEnabled(self._coach.is_available)
        self.toast = Toast(self.felt, self._open_rule)
        self.overlay: Curtain | EndCard | None = None
        self.frame: Frame | None = None
        self._announcer = Announcer(self.felt)
        self._sight = controller.privacy.sight
        self._was_running, self._guard = False, QTimer(self, singleShot=True)
        self._space_bounce = QTimer(self, singleShot=True)
        self._status, self._phases = label(look="muted"), row(spacing=2)
        self._phases_shown: tuple[tuple[Phase, ...], str] = (), ""
        self._undo = tool(self, "undo", "Undo", partial(ask_to_undo, self, controller), "Ctrl+Z")
        self._redo = tool(self, "redo", "Redo", controller.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self._ruling_source = RulingsController(controller, navigator.library)
        self.rulings = RulingsPanel(self._ruling_source)
        self._rulings_button = tool(self, "gavel", "The GM’s hand", self._toggle_rulings, "Ctrl+G")
        self._rulings_button.setCheckable(True)
        self._whole = WholeTableTool(self, navigator)
        self._play_on = shortcut(self, "Escape", self._ruling_source.put_away)
        self._lay_out()
        self._whole.configure(settings)
        self._show_side()
        self._connect()
        self.setFocusProxy(self.felt)

    def configure(self, settings: Settings) -> None:
        self.felt.table.pace = self.dice.tray.pace = settings.pace
        self._mute.setIcon(icon(_sound_glyph(settings)))
        self._whole.configure(settings)
        self.controller.configure(settings)

    def for_players(self) -> QWidget:
        return PublicTable(self.controller, self.felt.table.pace)

    def _lay_out(self) -> None:
        title = ElidedLabel(self.controller.setup.encounter.name, "title")
        heading = framed(wrapping_row(title, self._status, None, spacing=16))
        tools = framed(
            row(
                None,
                self._whole.button,
                self._hint,
                self._undo,
                self._redo,
                self._rulings_button,
                tool(self, "dice-multiple-outline", "Dice tray", self.dice.toggle, "Ctrl+D"),
                tool(self, "monitor-eye", "Players’ window", self._navigator.toggle_players, "F8"),
                tool(self, "content-save-outline", "Save as", self._save_as, "Ctrl+S"),
                tool(self, "book-open-variant", "Rules", partial(self._open_rule, ""), "F2"),
                tool(
                    self, "help-circle-outline", "Help", lambda: show_rules(self, TABLE_PAGE), "F1"
                ),
                self._mute,
                tool(self, "cog-outline", "Settings", self._navigator.edit_settings),
                spacing=0,
            )
        )
        heading.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        tools.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        back = (
            [tool(self, "arrow-left", self._return_to.name, self._return_to.go)]
            if self._return_to
            else []
        )
        bar = top_bar(self._navigator.go_home, *back, heading, self._phases, tools)
        self._history = LogSection(self.log, title.text())
        self._above = framed(column(self.readout))
        self._above.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self._advice = ShrinkingScroller(self, self.coach_panel)
        self._below = framed(column(self.outlook_panel, self.prompt))
        self._side = side = column(
            self._above, self.rulings, self._history, self._advice, self._below, margin=14
        )
        side.setStretch(0, 1000)  # The arithmetic comes after the coach, and before the log.
        side.setStretch(1, 3)
        table = column(self.standing, self.conditions, self.felt, spacing=0)
        table.setStretch(2, 1)
        body = row(table, self.dice, framed(side, "side"), spacing=0)
        body.setStretch(0, 1)
        self.setLayout(column(bar, body, spacing=0))

    def _connect(self) -> None:
        controller, gestures = self.controller, self.felt.gestures
        controller.changed.connect(self._refresh)
        self._coach.changed.connect(self._show_coach)
        self._outlook.changed.connect(self._show_outlook)
        controller.refused.connect(self.toast.show_refusal)
        gestures.pressed.connect(controller.press)
        gestures.activated.connect(controller.activate)
        gestures.dropped.connect(controller.drop)
        gestures.previewed.connect(self._preview)
        gestures.holding_changed.connect(self.toast.dismiss)
        self.felt.touched.connect(controller.pacer.skip_beat)
        self.felt.resized.connect(self._refresh)
        self.felt.menu_wanted.connect(self._menu)
        gestures.pointed.connect(lambda key: self.rulings.point_at(key, QCursor.pos()))
        self._history.tall_changed.connect(self._show_side)
        self.log.rule_wanted.connect(self._open_rule)
        self.prompt.peek_wanted.connect(self._toggle_peek)
        shortcut(self, "Space", self._press_main).setAutoRepeat(False)
        shortcut(self, "F6", partial(leave_or_return_to, self.felt))

    # Showing

    def _refresh(self) -> None:
        controller = self.controller
        self.frame = frame = controller.frame(self.felt.table_size)
        self.toast.dismiss()
        self.felt.show_frame(frame)
        self._outlook.follow(frame.prompt)
        self._show_outlook()
        if not self._sight <= controller.privacy.sight:
            self._put_secrets_away()
        self._sight = controller.privacy.sight
        self.readout.show_readout(frame.readout)
        self.log.show_lines(controller.log(), controller.own_side)
        self._show_standing()
        self._play_sounds()
        self.prompt.show_prompt(frame.prompt, [*controller.peekers.values()])
        self._show_phases(frame)
        self._undo.setEnabled(controller.can_undo)
        self._redo.setEnabled(controller.can_redo)
        self._show_rulings()
        self._show_conditions()
        self._show_overlay()
        if isinstance(self.overlay, Curtain):
            self.overlay.cover(round(frame.foot * self.felt.zoom.unit))
        self._guard_against_a_late_skip()
        if screen_reader.is_listening():
            self._announce(frame)

    def _announce(self, frame: Frame) -> None:
        """The curtain cuts short whatever was being said of the last person's cards."""
        name, ending = self.controller.curtain_for, self.controller.ending
        question = as_sentences(ending.title, ending.text) if ending else question_of(frame.prompt)
        if name:
            question = f"Over to {name}. Space: Show my cards."
        self._announcer.follow(self.controller.shared_log(), question, interrupts=bool(name))

    def _show_coach(self) -> None:
        was = self.coach_panel.message
        self.coach_panel.refresh()
        now = self.coach_panel.message
        if now and not (was and (was.hints or was.text == now.text)):
            self._history.set_tall(False)
            self._advice.verticalScrollBar().setValue(0)
        if (was is None) != (now is None):
            self._show_side()
            self._show_outlook()

    def _show_side(self) -> None:
        """The GM's hand takes the room of all but the log, and a tall log of all but the prompt."""
        is_paused = self.controller.running.is_paused
        has_room = not (is_paused or self._history.is_tall)
        self._side.setStretch(2, 9 if self._history.is_tall else 1)
        self._above.setVisible(has_room)
        self._advice.setVisible(has_room and self.coach_panel.message is not None)
        self._below.setVisible(not is_paused)

    def _show_outlook(self) -> None:
        """Its words give way to a hint or a lesson, and its sampled results to exact chances."""
        outlook, key_of = self._outlook.outlook, self.controller.builder.presenter.parts.key_of
        pieces = self.frame.pieces if self.frame else ()
        badges = danger_badges(outlook, pieces, key_of, self.felt.table_size)
        has_odds = self.frame and self.frame.readout and self.frame.readout.gauges
        told = Outlook(dangers=outlook.dangers) if has_odds else outlook
        self.outlook_panel.show_outlook(Outlook() if self.coach_panel.message else told)
        self.felt.table.show_fixed("dangers", (*badges, *outlook_badges(outlook, pieces)))

    def _show_standing(self) -> None:
        """It waits for a beat to land, since the match holds what the beat has yet to tell."""
        controller, setup = self.controller, self.controller.setup
        if (beat := controller.running.beat) and not beat.waits:
            return
        presenter, rules = controller.builder.presenter, setup.game.encounter_rules
        is_contest = rules is not None and rules.is_contest(setup.encounter)
        is_rated = is_contest and controller.settings.show_odds and controller.match.decision
        goal = presenter.parts.goal_of(presenter.view)
        found = self._standings.now() if is_rated else None
        self.standing.show_standing(goal, found, controller.own_side, controller.match.seating)

    def _show_conditions(self) -> None:
        self.conditions.setText(summary := self.controller.match.condition_summary)
        self.conditions.setVisible(bool(summary))

    def _play_sounds(self) -> None:
        settings, sounds = self.controller.settings, self.controller.new_sounds()
        speaker().play(sounds, 0 if settings.is_muted else settings.volume)

    def _show_rulings(self) -> None:
        is_paused = self.felt.gestures.is_pointing = self.controller.running.is_paused
        self._rulings_button.setEnabled(self.controller.running.may_rule)
        self._rulings_button.setChecked(is_paused)
        self._play_on.setEnabled(is_paused)
        if is_paused != self.rulings.isVisibleTo(self):
            self._show_side()
            self.rulings.setVisible(is_paused)
            self.felt.setFocus()

    def _guard_against_a_late_skip(self) -> None:
        """A Space that was meant to skip a beat must not answer the question that follows it."""
        is_running = not self.controller.pacer.is_waiting_for_a_person
        if self._was_running and not is_running and self.felt.table.pace:
            self._guard.start(motion.PRESS_GUARD)
        self._was_running = is_running

    def _put_secrets_away(self) -> None:
        """At once: no card fades out face up, and no tooltip or menu lingers."""
        self.felt.table.finish()
        self.dice.tray.put_secret_away()
        close_pop_ups()

    def _show_phases(self, frame: Frame) -> None:
        """Where enlarged text leaves no room for them all, the present one stands alone.

        With still less, it joins the status.
        """
        is_tight = text_scale_of(self) > 1 and self.window().width() < _ROOMY * scale_of(self)
        phases = tuple(each for each in frame.phases if each.name == frame.phase or not is_tight)
        joined, phases = (phases, ()) if is_cramped(self) else ((), phases)
        self._status.setText(" · ".join([frame.status, *(each.name for each in joined)]))
        self._status.setToolTip(as_tooltip("".join(self._rules[each.rule] for each in joined)))
        if self._phases_shown != (phases, frame.phase):
            self._phases_shown = phases, frame.phase
            pills = (
                label(name, "phase-now" if name == frame.phase else "phase", tip=self._rules[rule])
                for name, rule in phases
            )
            refill(self._phases, *pills)

    def _show_overlay(self) -> None:
        name, ending, old = self.controller.curtain_for, self.controller.ending, self.overlay
        if (isinstance(old, Curtain) and old.name == name) or (isinstance(old, EndCard) and ending):
            return
        if old:
            old.hide()
            old.deleteLater()
            self.felt.setFocus()
        if name:
            self.overlay = Curtain(self.felt, name, self.controller.lift_curtain)
        else:
            self.overlay = None
            if ending:
                ways = next_steps(self._navigator, self.controller, ending, self._return_to)
                is_won = ending.was_contest and self.controller.match.has_a_person_won
                pace = self.felt.table.pace
                self.overlay = EndCard(self.felt, ending, ways, is_won=is_won, pace=pace)

    def _preview(self, drop_result: DropResult | None) -> None:
        if self.frame:
            self.readout.show_readout((drop_result and drop_result.readout) or self.frame.readout)

    # Doing

    def _press_main(self) -> None:
        if self._space_bounce.isActive():
            return
        self.felt.gestures.cancel()
        if self.overlay:
            self.overlay.button.click()
        elif not self._guard.isActive() and not self.controller.running.is_paused:
            self.prompt.press_main()

    def _toggle_peek(self) -> None:
        controller = self.controller
        entries = [(name, partial(controller.peek, s)) for s, name in controller.peekers.items()]
        if controller.privacy.peeker:
            controller.end_peek()
        elif len(entries) == 1:
            entries[0][1]()
        else:
            pop_up(self, entries, self.prompt.mapToGlobal(self.prompt.rect().center()))

    def _toggle_rulings(self) -> None:
        if self.controller.running.is_paused:
            self._ruling_source.put_away()
        else:
            self._ruling_source.turn_to(SCENE)

    def _menu(self, key: PieceKey, where: QPoint) -> None:
        def perform(action: Action) -> None:
            self.controller.perform(action.intent())

        if self.controller.running.is_paused:
            self.rulings.point_at(key, where)
            return
        actions = self.controller.actions(key)
        entries = [(f"✓ {a.label}" if a.is_on else a.label, partial(perform, a)) for a in actions]
        pop_up(self, [*entries, *self.rulings.entry_for(key, where)], where)

    def _open_rule(self, heading: str) -> None:
        show_rules(self, self.controller.setup.game.id, heading)

    def _save_as(self) -> None:
        ask_where_to_save(self, self.controller.match)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.isAutoRepeat() or event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            return
        if event.key() == Qt.Key.Key_P:
            self._toggle_peek()
        elif self.controller.running.is_paused or not self.prompt.press_key(
            QKeySequence(event.key()).toString()
        ):
            event.ignore()

    def keyReleaseEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space:
            self._space_bounce.start(motion.KEY_BOUNCE)
