"""A scene whose score is being kept, in the players' window. The GM's notes stay out of it."""

from desktop.controllers.score import Scorer
from desktop.screens.players.layout import Spread
from desktop.screens.score.roster import RosterPanel


class PublicScore(Spread):
    def __init__(self, scorer: Scorer, pace: float) -> None:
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
