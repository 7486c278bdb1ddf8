"""A scene whose score is being kept, in the players' window. The GM's notes stay out of it."""

from desktop.controllers.score import ScoreController
from desktop.screens.players.layout import PlayersLayout
from desktop.screens.score.roster import RosterPanel


class PublicScore(PlayersLayout):
    def __init__(self, scorer: ScoreController, pace: float) -> None:
        roster = RosterPanel()
        super().__init__(scorer.setup.encounter, roster, pace)
        self._scorer, self._roster = scorer, roster
        scorer.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        scorer = self._scorer
        self._roster.show_roster(scorer.players_roster(), scorer.trackers)
        self.status.setText(scorer.roster.status)
        self.show_history(scorer.players_log(), scorer.match.open_throws)
