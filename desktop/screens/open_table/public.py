"""The open table in the players' window. It keeps everything in sight."""

from desktop.controllers.open_table import OpenTableController
from desktop.screens.open_table.decks import printer
from desktop.screens.open_table.seats import SeatList
from desktop.screens.players.layout import PlayersLayout
from desktop.table.open.camera import Camera
from engines.core.seats import Onlooker
from engines.open_table.moves import Told


class PublicOpenTable(PlayersLayout):
    def __init__(self, controller: OpenTableController, pace: float) -> None:
        camera, seats = Camera(printer(), controller.table(Onlooker.AUDIENCE)), SeatList()
        super().__init__(controller.setup.encounter, camera, pace, seats)
        self.camera, self._seats, self._controller = camera, seats, controller
        camera.table_scene.pace, camera.seat_at = pace, seats.middle_of
        camera.resized.connect(camera.fit)
        controller.changed.connect(self._refresh)
        self._refresh(None)
        camera.table_scene.finish()

    def _refresh(self, told: Told | None) -> None:
        table = self._controller.table(Onlooker.AUDIENCE)
        self.status.setText(f"{table.name_of(table.actor)} has the table")
        self._seats.show_seats(table)
        self.camera.show_table(table, (), told)
        self.camera.fit_if_needed()
        self.show_history(self._controller.log(), self._controller.match.open_throws)
