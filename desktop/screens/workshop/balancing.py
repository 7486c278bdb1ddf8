"""The panel that finds edits to bring a plan to a target."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QWidget

from desktop.controllers.forecast import ForecastController
from desktop.controllers.workshop import WorkshopController
from desktop.screens.workshop.charts import margin_of
from desktop.screens.workshop.proposal_search import ProposalSearch
from desktop.widgets.basics import Button, column, framed, label, paragraph, refill, row
from desktop.widgets.fields import number_box
from engines.adventures.scene_graph import revised
from engines.core.percentages import estimated_percent
from engines.core.phrases import capitalised, counted
from engines.simulation.balance import Balancer
from engines.simulation.target_search import Proposal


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
        self._find = Button("Find edits", self._find_edits, "chip")
        self._stop = Button("Stop", self.stop, "chip")
        self._rows = column(spacing=4)
        self.proposals = framed(self._rows)
        """They may be long, so they are for somewhere that scrolls."""
        self._search = search = ProposalSearch(self, forecaster, "small")
        search.found.connect(self._take)
        search.tried.connect(self._show_progress)
        search.ran_out.connect(self._sum_up)
        search.busy_changed.connect(self._show_controls)
        title = label("Balance to", "heading")
        top = row(title, self._target, label("%", "muted"), None, self._find, self._stop, spacing=5)
        self.setLayout(column(top, search.bar, search.note, spacing=5))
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
        self._search.finish()

    def _question(self) -> object:
        """All that the proposals depend on."""
        trial = self._forecaster.trial
        locks = [node.encounter and node.encounter.locked for node in trial.graph.nodes]
        return trial.graph.without_prose(), trial.levels, self._scope(), locks

    def _follow(self) -> None:
        if self._asked and self._asked != self._question():
            self.forget()

    def _find_edits(self) -> None:
        self.forget()
        self._asked = self._question()
        trial = replace(self._forecaster.trial, until=self._scope())
        balancer = Balancer(trial, self._target.value() / 100, self._forecaster.runs)
        self._search.start(lambda: balancer, "Playing it as it is…")

    def _take(self, proposal: Proposal) -> None:
        self._found.append(proposal)
        if rows := [self._row(each) for each in self._found if each.edits]:
            refill(self._rows, label("Proposed edits", "heading"), *rows)

    def _show_progress(self, tried: int) -> None:
        if tried:
            self._search.note.setText(f"{capitalised(counted(tried, 'edit'))} tried so far…")

    def _sum_up(self) -> None:
        best = min(self._found, key=lambda each: each.miss)
        has_locks = any(node.encounter and node.encounter.locked for node in best.graph.nodes)
        advice = " Unlock a foe to go further." if has_locks and not best.is_reached else ""
        self._search.finish(_summary(best) + advice)

    def _show_controls(self, is_busy: bool) -> None:
        self._search.note.setVisible(bool(self._search.note.text()))
        self._stop.setVisible(is_busy)
        self._find.setVisible(not is_busy)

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
