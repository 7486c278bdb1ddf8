"""The dialog that says why a scene is as hard as it is."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QObject, QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from desktop.controllers.forecast import ForecastController, replay_of
from desktop.controllers.running_match import Watching
from desktop.controllers.workshop import WorkshopController
from desktop.theme import colours
from desktop.theme.drawing import LEFT, Type, draw_box, draw_text
from desktop.widgets.basics import (
    Button,
    Part,
    column,
    framed,
    label,
    paragraph,
    refill,
    row,
    scrolling,
)
from desktop.widgets.dialogs import Dialog
from desktop.widgets.job import Job
from desktop.widgets.painted import PaintedButton
from engines.adventures.scene_graph import SceneGraph
from engines.ai.agents import DEFAULT_LEVEL, SEARCHING_LEVEL
from engines.core.chance import game_seed
from engines.core.phrases import figured
from engines.matches.match import Match
from engines.simulation import forecast_cache
from engines.simulation.difficulty import difficulty_of
from engines.simulation.explanation import Explanation, Factor, explanations
from engines.simulation.findings import Finding, Moment, percent_range
from engines.simulation.forecast import Deal, Trial, usual_runs


class ExplanationDialog(QObject):
    """It keeps what it has found, so that it can be come back to from a game that it shows."""

    def __init__(
        self,
        over: QWidget,
        workshop: WorkshopController,
        forecaster: ForecastController,
        on_watch: Callable[[Match, Watching], object],
    ) -> None:
        super().__init__(over)
        self._over, self._workshop, self._forecaster = over, workshop, forecaster
        self._on_watch = on_watch
        self._trial: Trial | None = None
        self._found: Explanation | None = None
        self._job = Job(self)
        self._job.progressed.connect(self._take)
        self._job.failed.connect(self._finish)

    def show(self) -> None:
        if (encounter := self._workshop.encounter) is None:
            return
        levels = tuple(
            DEFAULT_LEVEL if e == SEARCHING_LEVEL else e for e in self._forecaster.levels
        )
        if (trial := Trial(SceneGraph.of(self._workshop.game, encounter), levels)) != self._trial:
            self._trial, self._found = trial, None
        self._lead, self._note = paragraph(look="lead"), paragraph(look="small")
        self._factors, self._findings = column(spacing=2), column(spacing=6)
        self._progress = QProgressBar(maximum=100, textVisible=False)
        self._stop = Button("Stop", lambda: self._finish("Stopped."), "chip")
        halves = row(self._factors, self._findings, spacing=24)
        footer = row(self._note, self._progress, self._stop)
        for layout, place in ((halves, 0), (halves, 1), (footer, 0), (footer, 1)):
            layout.setStretch(place, 1)
        body = column(self._lead, scrolling(halves), footer)
        body.setStretch(1, 1)
        self._dialog = Dialog(
            self._over, f"{encounter.name}: why it is as hard as it is", body, 1160, 760
        )
        self._dialog.closed.connect(lambda: self._finish(""))
        self._lay_out()
        if self._found and self._found.score.games == usual_runs(levels):
            self._finish("")
        else:
            self._note.setText("Playing the scene as it is, and without each part of it…")
            self._forecaster.give_way(True)
            self._job.start(partial(explanations, trial, usual_runs(levels)))

    def _take(self, news: Explanation | float) -> None:
        if not isinstance(news, Explanation):
            self._progress.setValue(int(100 * news))
            return
        self._found = news
        if self._trial:
            forecast_cache.keep_explanation(self._trial, news)
        self._lay_out()
        if self._trial and news.score.games == usual_runs(self._trial.levels):
            self._finish("")
        else:
            self._note.setText("This is a first look. More games will show smaller effects…")

    def _finish(self, note: str) -> None:
        self._job.cancel()
        self._forecaster.give_way(False)
        self._note.setText(note or "Each range is a 95% interval. Click anything to watch a game.")
        self._progress.hide()
        self._stop.hide()

    def _lay_out(self) -> None:
        if (found := self._found) is None:
            self._lead.setText("A first look appears here as soon as enough games are played.")
            return
        score, notes = found.score, []
        if self._workshop.index > 0:
            notes.append("Here the party comes to it fresh.")
        if SEARCHING_LEVEL in self._forecaster.levels:
            notes.append("The Adept AI plays here, since the Master would take too long.")
        self._lead.setText(
            f"The party wins {score.share:.0%} ({percent_range(score.interval)}) of "
            f"{figured(score.games, 'game')}: {difficulty_of(score.share)}. {' '.join(notes)}"
        )
        refill(self._factors, *self._factor_parts(found), None)
        refill(self._findings, *self._finding_parts(found), None)

    def _factor_parts(self, found: Explanation) -> Iterator[Part]:
        longest = max((abs(end) for each in found.factors for end in each.interval), default=1)
        for title, is_cost in (("What costs the party", True), ("What helps it", False)):
            if factors := [each for each in found.factors if (each.change > 0) == is_cost]:
                yield label(title, "heading")
            for each in factors:
                yield _FactorBar(each, longest, partial(self._watch, each.example))
        yield paragraph("A point is one game in a hundred. The parts do not add up.", "small")
        if found.unclear:
            yield paragraph(f"Too small to tell from noise: {'; '.join(found.unclear)}.", "small")

    def _finding_parts(self, found: Explanation) -> Iterator[Part]:
        for heading, (findings, otherwise) in found.sections.items():
            yield label(heading, "heading")
            yield from map(self._row, findings) if findings else [paragraph(otherwise, "muted")]
        if found.left_out:
            yield label("Left out of these figures", "heading")
            yield from map(paragraph, found.left_out)

    def _row(self, finding: Finding) -> QFrame:
        watch = Button("Watch", partial(self._watch, finding.example), "link", glyph="play")
        watch.setAccessibleDescription(finding.says)
        layout = row(paragraph(finding.says), watch, margin=8)
        layout.setStretch(0, 1)
        return framed(layout, "row")

    def _watch(self, moment: Moment) -> None:
        trial = self._trial
        encounter = trial and trial.graph.nodes[0].encounter
        assert trial and encounter
        self._dialog.dismiss()
        deal = Deal(encounter, game_seed(trial.seed, moment.run), None)
        self._on_watch(*replay_of(trial, deal, moment.position))


class _FactorBar(PaintedButton):
    """Its sentence, over a bar with a line for the interval."""

    def __init__(self, factor: Factor, longest: float, on_click: Callable[[], object]) -> None:
        super().__init__(
            factor.says, on_click, 300, 42, tip=f"{factor.says}\nClick to watch a game."
        )
        self._factor, self._longest = factor, longest

    def draw(self, painter: QPainter, box: QRectF) -> None:
        def x_of(change: float) -> float:
            return 8 + abs(change) / self._longest * (box.width() - 16)

        factor, middle = self._factor, 30
        if self.underMouse() or self.hasFocus():
            draw_box(painter, box, 8, colours.HOVER, colours.TEXT if self.hasFocus() else None)
        draw_text(painter, QRectF(8, 2, box.width() - 16, 19), factor.says, Type(13), LEFT)
        bar = QRectF(QPointF(x_of(0), middle - 5), QPointF(x_of(factor.change), middle + 5))
        draw_box(painter, bar, 3, colours.HARM if factor.change > 0 else colours.RELIEF)
        painter.setPen(QPen(QColor(colours.TEXT), 1.2))
        left, right = map(x_of, factor.interval)
        painter.drawLine(QPointF(left, middle), QPointF(right, middle))
        for x in (left, right):
            painter.drawLine(QPointF(x, middle - 4), QPointF(x, middle + 4))
