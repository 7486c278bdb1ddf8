"""Trying a deck against the starter decks."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

from pydantic import ValidationError
from PySide6.QtWidgets import QProgressBar, QWidget

from desktop.widgets.basics import Button, Part, column, label, paragraph, refill, row
from desktop.widgets.job import Job
from engines.ai.agents import DEFAULT_LEVEL
from engines.core.errors import FacedownError
from engines.core.percentages import estimated_percent
from engines.core.phrases import figured
from engines.files.problems import problems_in
from engines.games.locus.content.decks import Deck, starter_decks
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.game import LOCUS
from engines.simulation.intervals import wilson_interval
from engines.simulation.simulate import Run, simulate

PASSES = 4
GAMES_A_PASS = 40


@dataclass(frozen=True, slots=True)
class TrialResult:
    rival: str
    share: float
    games: int


def trial(deck: Deck) -> Iterator[TrialResult]:
    """Each rival's figure sharpens with each pass. The deck goes first in every other pass."""
    points = {rival.name: 0.0 for rival in starter_decks()}
    for done in range(PASSES):
        for rival in starter_decks():
            try:
                encounter = Encounter(name="Trial", decks=(deck, rival), first=1 + done % 2)
            except ValidationError as error:
                raise FacedownError(problems_in(error)[0].message) from None
            run = Run(LOCUS.id, encounter, (DEFAULT_LEVEL,), seed=done)
            points[rival.name] += simulate(run, GAMES_A_PASS).share
            yield TrialResult(
                rival.name, points[rival.name] / (done + 1), GAMES_A_PASS * (done + 1)
            )


class TrialPanel(QWidget):
    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self._deck = deck
        self._showings: dict[str, TrialResult] = {}
        self._rows = column(spacing=3)
        self._job = Job(self)
        self._job.progressed.connect(self._note)
        self._job.failed.connect(lambda why: refill(self._rows, paragraph(why, "error")))
        tip = "The Adept AI plays this deck against each starter deck."
        self.button = Button("Trial", self._start, "extra", glyph="sword-cross", tip=tip)
        self.setLayout(self._rows)

    def show_deck(self, deck: Deck) -> None:
        """Figures for another deck would mislead, so they go."""
        self._job.cancel()
        self._deck, self._showings = deck, {}
        refill(self._rows)

    def _start(self) -> None:
        self.show_deck(self._deck)
        refill(self._rows, label("Playing…", "small"))
        self._job.start(partial(trial, self._deck))

    def _note(self, showing: TrialResult) -> None:
        self._showings[showing.rival] = showing
        rows: list[Part] = []
        for each in self._showings.values():
            low, high = wilson_interval(each.share, each.games)
            rows.append(
                row(
                    label(f"v {each.rival}"),
                    None,
                    label(estimated_percent(each.share), "strong"),
                    label(
                        f"{low:.0%} to {high:.0%}",
                        "small",
                        tip=f"The 95% interval, over {each.games} games.",
                    ),
                )
            )
        played = sum(each.games for each in self._showings.values())
        bar = QProgressBar(maximum=PASSES * GAMES_A_PASS * len(starter_decks()), textVisible=False)
        bar.setValue(played)
        refill(
            self._rows,
            *rows,
            bar
            if played < bar.maximum()
            else label(f"Wins, over {figured(played, 'game')}", "small"),
        )
