"""Choosing the first character."""

from collections.abc import Sequence
from dataclasses import replace

from desktop.games.locus.prompts.waiting import Waiting
from desktop.games.locus.table.display_state import DisplayState
from desktop.games.locus.table.draft import Draft
from desktop.games.locus.table.keys import mat_key
from desktop.table.frame import Prompt
from desktop.table.intents import Action, ChangeView, Intent
from desktop.table.keys import HAND, PieceKey
from desktop.table.presenter import DropResult
from engines.games.locus.rules.moves import Lead


class Leading(Waiting):
    def propose(self, draft: Draft) -> Lead:
        return Lead(self.board.matchup.faces[self.player.index][0][0])

    def display_state(self, draft: Draft) -> DisplayState:
        notice = (
            "Drag a character onto your mat. The others are shuffled, and follow when it falls."
        )
        return replace(super().display_state(draft), lead=self._chosen(draft).face, notice=notice)

    def prompt(self, draft: Draft) -> Prompt:
        lead = self._chosen(draft)
        return Prompt(
            self.title("choose your first character"),
            f"{self._name(lead)} leads {self.player.name}, unless you pick another.",
            self.button("Lead", lead),
        )

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        if (lead := _lead_in(source)) is None or target == HAND:
            return None
        is_mat = target == mat_key(self.player.index)
        return DropResult(self.commit(lead), f"Lead with {self._name(lead)}", is_advertised=is_mat)

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        lead = _lead_in(key)
        return ChangeView(replace(draft, answer=lead)) if lead else None

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        lead = _lead_in(key)
        return [self.button(f"Lead with {self._name(lead)}", lead)] if lead else ()

    def _chosen(self, draft: Draft) -> Lead:
        return draft.answer if isinstance(draft.answer, Lead) else self.propose(draft)

    def _name(self, lead: Lead) -> str:
        return self.board.matchup.cards[lead.face].name


def _lead_in(key: PieceKey) -> Lead | None:
    return Lead(key.name) if key.kind == "lead" else None
