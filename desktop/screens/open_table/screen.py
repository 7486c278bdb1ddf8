"""The open table's screen. It wires the felt, the hand and the side panel to the controller."""

from functools import partial

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.controllers.open_table import OpenTableController
from desktop.panels.announcer import Announcer
from desktop.panels.dice_tray.tray import TrayPanel
from desktop.panels.log import Log
from desktop.panels.overlays import Toast
from desktop.panels.rules_reader import show_rules
from desktop.screens.navigator import Navigator
from desktop.screens.open_table.actions import ThingAction, ThingActions, show_menu
from desktop.screens.open_table.decks import printer
from desktop.screens.open_table.keys import Keyboard
from desktop.screens.open_table.panel import Panel
from desktop.screens.open_table.public import PublicOpenTable
from desktop.screens.open_table.reading import Reading
from desktop.screens.open_table.replay import ReplayPanel
from desktop.screens.open_table.seats import SeatList
from desktop.screens.table.dialogs import ask_to_undo, ask_where_to_save
from desktop.table.open.camera import Camera
from desktop.table.open.dragging import Surfaces
from desktop.table.open.floater import Floater, SceneFloater
from desktop.table.open.hand import HandStrip
from desktop.table.open.handling import Aim, Handling
from desktop.theme import motion
from desktop.widgets import screen_reader
from desktop.widgets.bar import shortcut, tool, top_bar
from desktop.widgets.basics import Button, column, framed, label, row
from desktop.widgets.choices import close_pop_ups
from desktop.widgets.elided_label import ElidedLabel
from desktop.widgets.tab_order import leave_or_return_to
from engines.core.phrases import capitalised, counted, shortened
from engines.core.seats import SeatId
from engines.files.preferences import Settings
from engines.open_table.game import OPEN_TABLE
from engines.open_table.moves import Move, Reveal, Sit, Sort, Told
from engines.open_table.things import Spot, Stack


class OpenTableScreen(QWidget):
    def __init__(
        self, navigator: Navigator, controller: OpenTableController, settings: Settings
    ) -> None:
        super().__init__()
        self.controller, self._navigator = controller, navigator
        controller.setParent(self)
        self._viewer = controller.viewer
        table, faces = controller.table(self._viewer), printer()
        self.camera, self.hand = Camera(faces, table), HandStrip(faces, table)
        self.seats, self.log = SeatList(self._pass_to, self._show_seat_menu), Log({})
        surfaces = Surfaces(
            self.camera,
            self.hand,
            self.seats.seat_under,
            Floater(self),
            Floater(self),
            SceneFloater(self.camera),
        )
        self.handling = Handling(surfaces, self)
        self.offers = ThingActions(controller, self.camera, navigator.library)
        self._reading = Reading(surfaces, self.handling, self.offers)
        self._announcer = Announcer(self.camera)
        Keyboard(surfaces, self.handling, self.offers, controller.play, self._reading)
        self.panel, self._replay = Panel(self._press_main), ReplayPanel(controller)
        self.toast = Toast(self.camera, partial(show_rules, self, OPEN_TABLE.id))
        self.dice = TrayPanel(self.camera, navigator.library, controller.roll)
        self._guard = QTimer(self, singleShot=True)
        self._undo = tool(self, "undo", "Undo", partial(ask_to_undo, self, controller), "Ctrl+Z")
        self._redo = tool(self, "redo", "Redo", controller.redo, "Ctrl+Shift+Z", "Ctrl+Y")
        self._additions = [
            Button(offer.label, offer.act, "link", glyph=glyph, tip=f"Add a {offer.label.lower()}")
            for glyph, offer in self.offers.additions().items()
        ]
        self._hide = tool(self, "eye-off-outline", "Hide my cards", self._toggle_curtain, "H")
        self._sort = tool(self, "sort", "Sort my cards", partial(controller.play, Sort()))
        self._over_to = label(look="title")
        lift = Button("Show my cards", self._toggle_curtain, "main")
        note = label("Everyone else, look away.", "muted")
        words = column(self._over_to, note, spacing=2)
        self._curtain = framed(row(words, lift, spacing=24, margin=14), "dialog")
        self._lay_out()
        self._connect()
        self.configure(settings)
        self.setFocusProxy(self.camera)
        self._refresh(None)
        self.camera.table_scene.finish()
        QTimer.singleShot(0, self, self._open)

    def configure(self, settings: Settings) -> None:
        self.camera.table_scene.pace = self.hand.table_scene.pace = self.dice.tray.pace = (
            settings.pace
        )

    def for_players(self) -> QWidget:
        return PublicOpenTable(self.controller, self.camera.table_scene.pace)

    def _lay_out(self) -> None:
        navigator, camera, name = self._navigator, self.camera, self.controller.setup.encounter.name
        save = partial(ask_where_to_save, self, self.controller.match)
        tools = row(
            self._undo,
            self._redo,
            tool(self, "history", "Replay", self._replay.toggle),
            tool(self, "dice-multiple-outline", "Dice tray", self.dice.toggle, "Ctrl+D"),
            tool(self, "monitor-eye", "Players’ window", navigator.toggle_players, "F8"),
            tool(self, "content-save-outline", "Save as", save, "Ctrl+S"),
            tool(
                self, "help-circle-outline", "Help", partial(show_rules, self, OPEN_TABLE.id), "F1"
            ),
            tool(self, "cog-outline", "Settings", navigator.edit_settings),
            spacing=0,
        )
        title = ElidedLabel(name, "title")
        bar = top_bar(navigator.go_home, title, None, *self._additions, None, tools)
        zooms = row(
            tool(self, "magnify-minus-outline", "Zoom out", partial(camera.zoom_by, -2), "Ctrl+-"),
            tool(
                self,
                "magnify-plus-outline",
                "Zoom in",
                partial(camera.zoom_by, 2),
                "Ctrl++",
                "Ctrl+=",
            ),
            tool(self, "fit-to-screen-outline", "Show everything", camera.fit, "Home", "Ctrl+0"),
            spacing=0,
        )
        camera.setLayout(column(None, row(None, framed(zooms, "prompt")), margin=6))
        self.hand.setLayout(column(None, row(None, self._curtain, None), None))
        interactions = framed(column(self._sort, self._hide, None, spacing=0, margin=4), "hand")
        felt = column(camera, row(self.hand, interactions, spacing=0), spacing=0)
        felt.setStretch(0, 1)
        self.log.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        heading = self.log.heading(OPEN_TABLE.name)
        side = column(self.seats, heading, self.log, self.panel, self._replay, margin=14)
        side.setStretchFactor(self.log, 1)
        body = row(felt, self.dice, framed(side, "side"), spacing=0)
        self.setLayout(column(bar, body, spacing=0))

    def _connect(self) -> None:
        controller, handling = self.controller, self.handling
        controller.changed.connect(self._refresh)
        controller.refused.connect(self.toast.show_refusal)
        handling.clicked.connect(controller.play)
        handling.dropped.connect(self._drop)
        handling.activated.connect(lambda aim: self._offers_at(aim)[0].act())
        handling.menu_wanted.connect(lambda aim: show_menu(self, self._offers_at(aim), aim.where))
        handling.selected.connect(self._show_panel)
        self.dice.toggled.connect(lambda: QTimer.singleShot(0, self, self.camera.fit_if_needed))
        self.camera.seat_at = self._where_is
        shortcut(self, "Space", self._press_main).setAutoRepeat(False)
        shortcut(self, "F6", partial(leave_or_return_to, self.camera))
        shortcut(self, "Ctrl+A", self._select_all)

    def _open(self) -> None:
        self.camera.fit()
        if not (self.controller.match.entries or self.camera.table.things):
            self._additions[0].click()

    # Showing

    def _refresh(self, told: Told | None) -> None:
        controller = self.controller
        table, is_live = controller.table(controller.viewer), controller.replaying is None
        has_changed_hands = (self._viewer, self.handling.table.actor) != (
            controller.viewer,
            table.actor,
        )
        self._viewer = controller.viewer
        self.toast.dismiss()
        self.seats.show_seats(table)
        self.seats.setEnabled(is_live)
        self.hand.is_curtained = controller.is_curtained or not is_live
        self.handling.is_live = is_live
        self.handling.chosen = self.handling.chosen if is_live else set()
        self.handling.show_table(table, told)
        if has_changed_hands and controller.is_curtained:
            self._put_secrets_away()
        self.log.show_lines(controller.log())
        self._over_to.setText(f"Over to {shortened(table.name_of(table.actor), 20)}")
        self._curtain.setVisible(controller.is_curtained and is_live)
        self._hide.setEnabled(controller.keeps_secrets and is_live)
        self._sort.setEnabled(is_live and len(self.hand.cards) > 1)
        self._undo.setEnabled(is_live and controller.match.undo_target is not None)
        self._redo.setEnabled(is_live and controller.match.redo_target is not None)
        for button in self._additions:
            button.setEnabled(is_live)
        self.panel.setVisible(is_live)
        self._replay.refresh()
        self._show_panel()
        if not is_live:
            self.camera.fit_if_needed()
        if screen_reader.is_listening():
            question = (
                f"{self._over_to.text()}. Space: Show my cards."
                if controller.is_curtained and is_live
                else ""
            )
            self._announcer.follow(controller.log(), question, interrupts=bool(question))

    def _put_secrets_away(self) -> None:
        """At once. The press that brought the curtain down must not lift it as well."""
        self.hand.table_scene.finish()
        self.dice.tray.put_secret_away()
        close_pop_ups()
        self._guard.start(motion.PRESS_GUARD)

    def _show_panel(self) -> None:
        table, chosen = self.handling.table, self.handling.chosen
        offers, main = self.offers.for_things(chosen), self._main_offer()
        if len(chosen) == 1:
            thing = table.things[min(chosen)]
            title = capitalised(table.title_of(thing) if isinstance(thing, Stack) else thing.kind)
        elif chosen:
            title = f"{capitalised(counted(len(chosen), 'thing'))} selected"
        else:
            title = f"{table.name_of(table.actor)} has the table"
            if table.offerings and main and main.label != self._reveal.label:
                offers = [self._reveal]
        self.camera.setAccessibleDescription(title)
        self.panel.show_offers(title, offers, main)
        self._reading.tell_reader()

    @property
    def _reveal(self) -> ThingAction:
        return ThingAction("Reveal the offerings", partial(self.controller.play, Reveal()))

    def _main_offer(self) -> ThingAction | None:
        table = self.handling.table
        if {stack.seen_by for stack in table.offerings.values()} == table.hands.keys():
            return self._reveal
        if self.controller.is_curtained:
            return ThingAction("Show my cards", self._toggle_curtain)
        following = SeatId(table.actor % len(table.hands) + 1)
        return None if following == table.actor else self.offers.for_seat(following)[0]

    def _where_is(self, seat: SeatId) -> QPoint:
        if seat == self.controller.actor:
            return self.hand.mapToGlobal(self.hand.rect().center())
        return self.seats.middle_of(seat)

    # Doing

    def _offers_at(self, aim: Aim) -> list[ThingAction]:
        if aim.held is not None:
            return self.offers.for_held(aim.held)
        if aim.thing:
            chosen = self.handling.chosen
            return self.offers.for_things(chosen if aim.thing in chosen else {aim.thing})
        return self.offers.for_felt(
            Spot(0, 0).moved(*self.camera.to_table(self.camera.mapFromGlobal(aim.where)))
        )

    def _drop(self, move: Move) -> None:
        self.controller.play(move)
        self.camera.table_scene.finish()

    def _press_main(self) -> None:
        if self.handling.is_live and not self._guard.isActive() and (main := self._main_offer()):
            main.act()

    def _toggle_curtain(self) -> None:
        if not (self.controller.is_curtained and self._guard.isActive()):
            self.controller.toggle_curtain()

    def _pass_to(self, seat: SeatId) -> None:
        if seat != self.controller.actor:
            self.controller.play(Sit(seat=seat))

    def _show_seat_menu(self, seat: SeatId, where: QPoint) -> None:
        show_menu(self, self.offers.for_seat(seat), where)

    def _select_all(self) -> None:
        self.handling.select(set(self.handling.table.things) if self.handling.is_live else set())
