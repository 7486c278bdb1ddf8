"""Bringing in foes: who comes, and what that does to the party's chances."""

from functools import partial

from PySide6.QtWidgets import QWidget

from desktop.controllers.rulings import RulingSource
from desktop.panels.rulings.controls import Entries, flowing, menu_chip
from desktop.widgets.basics import Button, column, label, paragraph, refill, row
from desktop.widgets.dialogs import Dialog
from desktop.widgets.job import Job
from engines.core.errors import IllegalMove
from engines.files.library import name_of
from engines.rulings.moves import Reinforce
from engines.rulings.options import RulingOptions
from engines.simulation.reinforcements import Chances, chances

_BASIS = (
    "From {games} games each way, played on from here by the adept AI with the unseen cards dealt "
    "afresh. The brackets give the 95% margin."
)


def foes_on_call(source: RulingSource, options: RulingOptions) -> dict[str, str]:
    """Each as a ruling names it, by its line in a menu."""
    own = {f"{name_of(each)} (yours)": each.model_dump_json() for each in source.own_foes()}
    return own | {sheet.name: word for word, sheet in options.foes.items()}


class ReinforcementsDialog(Dialog):
    def __init__(
        self, over: QWidget, source: RulingSource, foes: dict[str, str], first: str
    ) -> None:
        self._source, self._foes, self._coming = source, foes, [first]
        self._chips, self._complaint = column(), paragraph(look="error")
        self.without, self.with_them = label(look="strong"), label(look="strong")
        self._basis = paragraph(look="small")
        self._bring = Button("Bring them in", self._bring_in, "main")
        body = column(
            self._chips,
            self._complaint,
            label("The party’s chance of winning from here", "heading"),
            row(label("As things stand"), None, self.without),
            row(label("With the newcomers"), None, self.with_them),
            self._basis,
            row(None, Button("Cancel", lambda: self.dismiss()), self._bring),
            spacing=10,
        )
        super().__init__(over, "Reinforcements", body, 480)
        self._job = Job(self)
        self._job.progressed.connect(self._show_chances)
        self._job.failed.connect(self._basis.setText)
        self.closed.connect(self._job.cancel)
        self._follow()

    @property
    def _ruling(self) -> Reinforce:
        return Reinforce(tuple(self._foes[name] for name in self._coming))

    def _follow(self) -> None:
        self._show_newcomers()
        self._job.cancel()
        for each in (self.without, self.with_them):
            each.setText("…")
        complaint = self._objection()
        self._complaint.setText(complaint)
        self._complaint.setVisible(bool(complaint))
        self._basis.setText("" if complaint else "Playing it out…")
        self._bring.setEnabled(not complaint)
        if not complaint:
            self._bring.setFocus()
            source = self._source
            self._job.start(partial(chances, source.match.game, source.public_view, self._ruling))

    def _objection(self) -> str:
        if not self._coming:
            return "Add a foe."
        try:
            self._source.check_at_the_table(self._ruling)
        except IllegalMove as error:
            return str(error)
        return ""

    def _show_newcomers(self) -> None:
        def entries() -> Entries:
            return [(name, partial(self._add, name)) for name in self._foes]

        chips = [
            Button(f"{name}  ✕", partial(self._drop, at), "chip", tip="Leave this one out")
            for at, name in enumerate(self._coming)
        ]
        chips += [Button("One more", partial(self._add, n), "chip") for n in self._coming[-1:]]
        refill(self._chips, flowing("", [*chips, menu_chip("Another foe", entries)]))

    def _add(self, name: str) -> None:
        self._coming.append(name)
        self._follow()

    def _drop(self, at: int) -> None:
        del self._coming[at]
        self._follow()

    def _show_chances(self, found: Chances) -> None:
        self.without.setText(found.told(found.wins_without))
        self.with_them.setText(found.told(found.wins_with))
        self._basis.setText(_BASIS.format(games=found.games))

    def _bring_in(self) -> None:
        self.dismiss()
        self._source.rule(self._ruling)
