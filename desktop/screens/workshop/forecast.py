"""The panel that says how hard it is."""

from collections import Counter
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from desktop.controllers.forecast import ForecastController
from desktop.controllers.workshop import WorkshopController
from desktop.screens.workshop.charts import Histogram, Meter, Meters, ResultBar, margin_of
from desktop.screens.workshop.party_level import party_level_chips
from desktop.theme import colours
from desktop.widgets.basics import Button, Part, column, label, paragraph, refill, row
from desktop.widgets.choices import drop_down, one_of
from desktop.widgets.fields import heading
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import FOES, PARTY
from engines.core.percentages import estimated_percent
from engines.core.phrases import figured
from engines.core.seats import Player
from engines.simulation.difficulty import NOVICE, difficulty_of
from engines.simulation.forecast import Score

_FEWEST_TO_JUDGE = 30


class ForecastPanel(QWidget):
    rescoped = Signal()
    terms_wanted = Signal()
    explanation_wanted = Signal()

    def __init__(self, workshop: WorkshopController, forecaster: ForecastController) -> None:
        super().__init__()
        self._workshop, self._forecaster = workshop, forecaster
        self._wants_whole = False
        self._top, self._level, self._assumed = row(), column(), column(spacing=5)
        self._figure, self._difficulty = label(look="figure"), paragraph(look="lead")
        self._basis, self._novices = paragraph(look="small"), paragraph()
        self._bar, self._lengths, self._meters = ResultBar(), Histogram(), Meters()
        self._length, self._metered = label(look="heading"), label(look="heading")
        headline = row(self._figure, column(None, self._difficulty, self._basis, None, spacing=0))
        headline.setStretch(1, 1)
        self._why = Button(
            "Why?", self.explanation_wanted.emit, "chip", tip="Why it is as hard as it is"
        )
        figures = (
            self._bar,
            self._level,
            self._novices,
            self._length,
            self._lengths,
            self._metered,
        )
        top = row(self._top, self._why)
        top.setStretch(0, 1)
        self.setLayout(column(top, headline, *figures, self._meters, self._assumed, None))
        workshop.changed.connect(self._redraw)
        workshop.text_changed.connect(self._show_figures)
        forecaster.changed.connect(self._show_figures)
        forecaster.levels_changed.connect(lambda: self._rescope(self._wants_whole))

    @property
    def scope(self) -> int | None:
        """The scene that the figures are for; with None, the whole adventure."""
        workshop = self._workshop
        is_whole = workshop.is_adventure and (self._wants_whole or workshop.encounter is None)
        return None if is_whole else workshop.index

    def losses(self) -> list[tuple[int, int]]:
        """Each is a scene and a run. Of the whole, those of the deadliest scenes come first."""
        scenes = sorted(enumerate(self._forecaster.forecast.scenes), key=lambda e: -e[1].falls)
        return [(at, n) for at, each in scenes if self.scope in (None, at) for n in each.lost_runs]

    def _redraw(self) -> None:
        workshop = self._workshop
        scopes = {False: "Scene", True: "Whole"} if workshop.encounter else {True: "Whole"}
        chooser = one_of(scopes, self.scope is None, self._rescope, "Forecast")
        refill(
            self._top, label("Forecast", "heading"), *([chooser] if workshop.is_adventure else [])
        )
        self._top.setStretch(1, 1)
        choose = partial(self._forecaster.set_level, PARTY)
        refill(self._level, party_level_chips(self._forecaster.levels[PARTY], choose))
        encounter = workshop.encounter
        self._why.setVisible(
            self.scope is not None
            and bool(encounter and workshop.encounter_rules.is_contest(encounter))
        )
        refill(self._assumed, *self._assumptions())
        self._show_figures()

    def _rescope(self, is_whole: bool) -> None:
        self._wants_whole = is_whole
        self._redraw()
        self.rescoped.emit()

    def _assumptions(self) -> list[Part]:
        workshop, forecaster = self._workshop, self._forecaster
        encounter_rules, encounter = workshop.encounter_rules, workshop.encounter

        who = encounter_rules.headings[FOES]
        names = {each: f"{who}: {Player.of_level(each).name}" for each in workshop.game.levels}
        choose = partial(forecaster.set_level, FOES)
        level = drop_down(names, forecaster.levels[FOES], choose, f"Level of {who}")
        if self.scope is None or encounter is None:
            facts, tools = ["Wounds, hands and uses carry over. A draw is no success."], []
        else:
            draw = ", but leads where a failure does" if workshop.is_adventure else ""
            sides = len(workshop.game.sides(encounter))
            worth = "half a win" if sides == 2 else f"1/{sides} of a win"
            facts = [*encounter_rules.assumptions(encounter), f"A draw counts as {worth}{draw}."]
            facts += (
                ["The party comes as the earlier scenes leave it."] if workshop.index > 0 else []
            )
            facts += [f"Left out: {each}" for each in encounter_rules.left_out(encounter)]
            tools = [Button("Change…", self.terms_wanted.emit, "link")]
        return [
            heading("What it assumes", *tools),
            row(level, None),
            paragraph(" ".join(facts), "small"),
        ]

    def _show_figures(self) -> None:
        forecaster, scope = self._forecaster, self.scope
        found = forecaster.forecast
        if (scope or 0) >= len(found.scenes):
            return  # The forecaster has yet to hear of a new scene.
        score, novices = found.score(scope), forecaster.for_novices.score(scope)
        self._figure.setText(estimated_percent(score.share) if score.games else "–")
        self._difficulty.setText(self._difficulty_of(score))
        self._basis.setText(forecaster.failure or self._basis_of(score, found.whole.games))
        self._bar.show_score(score)
        self._novices.setText(f"Played by a new party: {_with_margin(novices)}")
        self._novices.setVisible(forecaster.levels[PARTY] != NOVICE)
        lengths = Counter() if scope is None else found.scenes[scope].lengths
        self._lengths.show_lengths(lengths)
        mean = f": {sum(lengths.elements()) / lengths.total():.1f} on average" if lengths else ""
        self._length.setText(f"{self._workshop.encounter_rules.unit}{mean}".upper())
        for each in (self._length, self._lengths):
            each.setVisible(max(lengths, default=0) > 1)  # A single throw has no length to show.
        self._metered.setText("WHERE PARTIES FALL" if scope is None else "CHANCE OF GOING DOWN")
        self._meters.show_meters(self._falls() if scope is None else self._downs(scope))

    def _difficulty_of(self, score: Score) -> str:
        forecaster, runs = self._forecaster, self._forecaster.forecast.whole.games
        if forecaster.failure and not score.games:
            return "No forecast"
        if not score.games:
            return "No party gets this far" if runs >= forecaster.runs else "Dealing…"
        aim = "to triumph" if self.scope is None else "to win"
        if score.games < _FEWEST_TO_JUDGE:
            return aim
        if 2 * score.draws > score.games:
            return "Stalemate: mostly, nobody wins"
        return f"{aim}: {difficulty_of(score.share)}"

    def _basis_of(self, score: Score, runs: int) -> str:
        if not score.games:
            return ""
        games = figured(score.games, "run" if self.scope is None else "game")
        more = " so far" if runs < self._forecaster.runs else ""
        return f"± {figured(margin_of(score.share, score.games), 'point')}, {games}{more}"

    def _downs(self, scope: int) -> list[Meter]:
        workshop, found = self._workshop, self._forecaster.forecast.scenes[scope]
        share = partial(_share, games=found.score.games)
        return [
            Meter(name, share(found.downs[name]), colours.HARM if side == PARTY else colours.FAINT)
            for name, side in workshop.encounter_rules.characters(workshop.encounter)
        ]

    def _falls(self) -> list[Meter]:
        editor, found = self._workshop.editor, self._forecaster.forecast
        scenes = enumerate(zip(editor.scenes, found.scenes, strict=False), 1)
        return [
            Meter(f"{number}  {scene.name}", _share(each.falls, found.whole.games))
            for number, (scene, each) in scenes
            if each.falls or isinstance(scene, EncounterBase)
        ]


def _share(count: int, games: int) -> float | None:
    return count / games if games else None


def _with_margin(score: Score) -> str:
    if not score.games:
        return "–"
    return f"{estimated_percent(score.share)} ± {margin_of(score.share, score.games)}"
