"""Keeping the outlook abreast of the move that a person has laid out."""

from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from desktop.controllers.match_controller import MatchController
from desktop.table.frame import Prompt
from desktop.table.intents import Commit
from desktop.widgets.job import Job
from engines.coaching.outlook import Outlook, outlook
from engines.simulation import workers

IS_ON = True


class OutlookController(QObject):
    changed = Signal()

    def __init__(self, controller: MatchController) -> None:
        super().__init__(controller)
        self._controller, self._job = controller, Job(self)
        self._asked: object = None
        self.outlook = Outlook()
        self._job.progressed.connect(self._show)

    def follow(self, prompt: Prompt) -> None:
        """The move is whatever the prompt's main button would make."""
        controller, access = self._controller, self._controller.privacy.access
        is_busy = controller.running.beat or controller.running.is_paused or access.curtain_for
        asked = None
        if IS_ON and controller.settings.show_odds and access.acting and not is_busy:
            intent = prompt.main.intent() if prompt.main else None
            answers = intent.answers if isinstance(intent, Commit) else ()
            asked = controller.match.game.id, controller.view, access.viewer, answers
        if asked != self._asked:
            self._asked, self.outlook = asked, Outlook()
            self._job.cancel()
            if asked:
                self._job.start(lambda: workers.results(outlook, [asked]))

    def _show(self, found: Outlook) -> None:
        presenter = self._controller.builder.presenter
        is_in_play = partial(presenter.parts.is_in_play, presenter.view)
        self.outlook = replace(found, dangers=tuple(d for d in found.dangers if is_in_play(d[0])))
        self.changed.emit()
