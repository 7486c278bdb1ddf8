"""The panel that finds edits to bring a plan to a target."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QProgressBar, QWidget

from desktop.controllers.forecast import ForecastController
from desktop.controllers.workshop import WorkshopController
from desktop.screens.workshop.charts import margin_of
from desktop.widgets.basics import Button, column, framed, label, paragraph, refill, row
from desktop.widgets.fields import number_box
from desktop.widgets.job import Job
from engines.adventures.scene_graph import revised
from engines.core.percentages import estimated_percent
from engines.core.phrases import capitalised, counted
from engines.simulation.balance import Balancer
from engines.simulation.target_search import Proposal

_MOST_PROPOSALS = 3


class BalancePanel(QWidget):
    def __init__(
        self,
        workshop: WorkshopController,
        forecaster: ForecastController,
        scope: Callable[[], int | None],
    ) -> None:
        super().__init__()
        self._workshop, self._forecaster, self._scope = workshop, forecaster, scope
        self._asked: object = None
        self._found: list[Proposal] = []
        self._target = number_box(75, range(1, 100), lambda _: self.forget(), "Target")
        self._find = Button("Find edits", self._search, "chip")
        self._stop = Button("Stop", self.stop, "chip")
        self._busy = QProgressBar(maximum=0, textVisible=False)
        self._note, self._rows = paragraph(look="small"), column(spacing=4)
        self.proposals = framed(self._rows)
        """They may be long, so they are for somewhere that scrolls."""
        self._job = Job(self)
        self._job.progressed.connect(self._take)
        self._job.failed.connect(self._finish)
        title = label("Balance to", "heading")
        top = row(title, self._target, label("%", "muted"), None, self._find, self._stop, spacing=5)
        self.setLayout(column(top, self._busy, self._note, spacing=5))
        self.forget()
        workshop.changed.connect(self._follow)

    @property
    def has_proposals(self) -> bool:
        return not self._rows.isEmpty()

    def forget(self) -> None:
        self._asked, self._found = None, []
        refill(self._rows)
        self.stop()

    def stop(self) -> None:
        self._finish("")

    def _question(self) -> object:
        """All that the proposals depend on."""
        trial = self._forecaster.trial
        locks = [node.encounter and node.encounter.locked for node in trial.graph.nodes]
        return trial.graph.without_prose(), trial.levels, self._scope(), locks

    def _follow(self) -> None:
        if self._asked and self._asked != self._question():
            self.forget()

    def _search(self) -> None:
        def work() -> Iterator[Proposal | int | None]:
            for found in balancer.proposals(_MOST_PROPOSALS):
                yield found or balancer.tried
            yield None

        self.forget()
        self._asked = self._question()
        trial = replace(self._forecaster.trial, until=self._scope())
        balancer = Balancer(trial, self._target.value() / 100, self._forecaster.runs)
        self._show_state("Playing it as it is…", is_busy=True)
        self._job.start(work)

    def _take(self, news: Proposal | int | None) -> None:
        if isinstance(news, Proposal):
            self._found.append(news)
            if rows := [self._row(each) for each in self._found if each.edits]:
                refill(self._rows, label("Proposed edits", "heading"), *rows)
        elif news is None:
            best = min(self._found, key=lambda each: each.miss)
            has_locks = any(node.encounter and node.encounter.locked for node in best.graph.nodes)
            advice = " Unlock a foe to go further." if has_locks and not best.is_reached else ""
            self._finish(_summary(best) + advice)
        elif news:
            self._note.setText(f"{capitalised(counted(news, 'edit'))} tried so far…")

    def _finish(self, note: str) -> None:
        self._job.cancel()
        self._show_state(note, is_busy=False)

    def _show_state(self, note: str, *, is_busy: bool) -> None:
        self._forecaster.give_way(is_busy)
        self._note.setText(note)
        shown = {
            self._note: note,
            self._busy: is_busy,
            self._stop: is_busy,
            self._find: not is_busy,
        }
        for widget, is_shown in shown.items():
            widget.setVisible(bool(is_shown))

    def _row(self, proposal: Proposal) -> QFrame:
        score, words = proposal.score, "\n".join(f"• {edit}" for edit in proposal.edits)
        tip = f"± {margin_of(score.share, score.games)} points, in {score.games:,} fresh games"
        figure = label(
            estimated_percent(score.share), "gold" if proposal.is_reached else "error", tip=tip
        )
        apply = Button("Apply", partial(self._apply, proposal), "chip")
        apply.setAccessibleDescription(words)
        conclusion = column(None, figure, apply, None, spacing=2)
        figure.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout = row(paragraph(words, "fine"), conclusion, spacing=6, margin=6)
        layout.setStretch(0, 1)
        return framed(layout, "row")

    def _apply(self, proposal: Proposal) -> None:
        self._workshop.edit(lambda editor: revised(editor.plan, proposal.graph))


def _summary(best: Proposal) -> str:
    share = estimated_percent(best.score.share)
    if best.stalemate:
        return best.stalemate
    if best.is_reached:
        return "" if best.edits else f"It is on target as it is, at {share}."
    if not best.edits:
        return f"No small edit to the opposition brings it nearer than {share}."
    return f"The nearest that small edits could get is {share}."
