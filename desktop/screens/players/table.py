"""A refereed game in the players' window."""

from desktop.controllers.audience import Audience
from desktop.controllers.match_controller import MatchController
from desktop.panels.overlays import EndCard
from desktop.screens.players.layout import PlayersLayout
from desktop.table.felt import Felt
from desktop.theme.backdrops import backdrop_of_scene


class PublicTable(PlayersLayout):
    def __init__(self, controller: MatchController, pace: float) -> None:
        backdrop = backdrop_of_scene(controller.setup.game.id, controller.setup.encounter)
        felt = Felt(lambda source, target: None, backdrop=backdrop)
        super().__init__(controller.setup.encounter, felt, pace)
        self.felt, self._controller = felt, controller
        self._audience = Audience(controller.match, controller.make_presenter)
        self._end: EndCard | None = None
        felt.table.pace = pace
        felt.resized.connect(self._refresh)
        controller.changed.connect(self._follow)
        self._audience.follow(controller.running.beat_index)
        self._refresh()

    def _follow(self) -> None:
        if self._audience.follow(self._controller.running.beat_index):
            self._refresh()

    def _refresh(self) -> None:
        audience = self._audience
        self.felt.show_frame(frame := audience.frame(self.felt.table_size))
        status = frame.status, frame.prompt.title, self._controller.match.condition_summary
        self.status.setText("\n".join(filter(None, status)))
        self.show_history(audience.log(), audience.throws)
        if self._end:
            self._end.hide()
            self._end.deleteLater()
        self._end = EndCard(self.felt, ending, {}) if (ending := audience.ending) else None
