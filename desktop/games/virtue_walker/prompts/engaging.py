"""Choosing whom to engage. It needs no secrets, so a whole side does it at once."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial

from desktop.games.virtue_walker.prompts.waiting import Waiting
from desktop.games.virtue_walker.table.display_state import DisplayState
from desktop.games.virtue_walker.table.draft import Draft
from desktop.table.frame import Prompt
from desktop.table.intents import SUGGEST, Action, ChangeView, Commit, Edit, Intent, Refusal
from desktop.table.keys import PieceKey
from desktop.table.presenter import DropResult
from engines.core.errors import IllegalMove
from engines.core.phrases import listed
from engines.games.virtue_walker.ai.random_play import pending
from engines.games.virtue_walker.rules.board import Combatant
from engines.games.virtue_walker.rules.legality import (
    check_engagement,
    default_engagement,
    engagements_for,
)
from engines.games.virtue_walker.rules.moves import Aim, Engage, Engagement, Side
from engines.games.virtue_walker.text.narration import describe_engagement


class Engaging(Waiting):
    @cached_property
    def actors(self) -> dict[str, Combatant]:
        side = self.seating[pending(self.board).seat].side
        return {
            each.id: each
            for each in self.board.active
            if each.side == side and each.seat in self.context.acting and not each.has_engaged
            if len(engagements_for(self.board, each)) > 1
        }

    def open(self, previous: Draft) -> Draft:
        kept = previous.engagements if previous.moment == self.moment else {}
        engagements = {
            who: kept.get(who) or default_engagement(self.board, each)
            for who, each in self.actors.items()
        }
        return Draft(self.moment, self.keep_selection(previous, list(self.actors)), engagements)

    def display_state(self, draft: Draft) -> DisplayState:
        return replace(super().display_state(draft), aimers=frozenset(self.actors))

    def prompt(self, draft: Draft) -> Prompt:
        actors = list(self.actors.values())
        side = "Heroes" if actors[0].side is Side.PARTY else "Foes"
        title = f"{actors[0].name if len(actors) == 1 else side}, whom do you engage?"
        text = "To change an arrow, drag from a character to a foe, or to a friend to heal."
        if held := [each.name for each in self.board.active if each.held_by]:
            text += f" Being grabbed, {listed(held)} cannot choose."
        idle = self.display_state(draft).patients
        if names := [each.name for each in actors if each.id in idle]:
            text = f"Being healed, {listed(names)} will make no offering, and lose to any attacker."
        heals = [each for each in self._options(draft, draft.selected) if each[0].is_heal]
        chosen = draft.engagements.get(draft.selected)
        extras = (SUGGEST,) if self.context.is_private else ()
        patients = (draft.selected, chosen.target if chosen else "")
        chips = tuple(action for heal, action in heals if heal.target in patients)
        return Prompt(title, text, Action("Engage", partial(self._commit, draft)), extras, chips)

    def drop(self, draft: Draft, source: PieceKey, target: PieceKey) -> DropResult | None:
        who, whom = source.combatant, target.combatant
        if who not in self.actors or whom in ("", who):
            return None
        patient = self.board[whom]
        if patient.side is not self.board[who].side:
            aim = Aim.ATTACK
        else:
            is_only_tired = patient.exhaustion and not self.board.injury_of(patient)
            aim = Aim.HEAL_EXHAUSTION if is_only_tired else Aim.HEAL_INJURY
        engagement = Engagement(who, whom, aim)
        try:
            check_engagement(self.board, engagement)
        except IllegalMove as error:
            return DropResult(Refusal.of(error))
        return DropResult(_choose(draft, engagement), self._label(engagement))

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        if (who := key.combatant) in self.actors:
            return ChangeView(replace(draft, selected=who))
        return super().press(draft, key)

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        who = key.combatant
        if who in self.actors:
            options = sorted(self._options(draft, who), key=lambda option: not option[1].is_on)
            return [action for _, action in options]
        return [
            action for each, action in self._options(draft, draft.selected) if each.target == who
        ]

    def _options(self, draft: Draft, who: str) -> list[tuple[Engagement, Action]]:
        options = engagements_for(self.board, self.actors[who]) if who in self.actors else []
        return [
            (
                each,
                Action(
                    self._label(each),
                    partial(_choose, draft, each),
                    is_on=each == draft.engagements[who],
                ),
            )
            for each in options
        ]

    def _label(self, engagement: Engagement) -> str:
        return f"{self.board[engagement.who].name} {describe_engagement(self.board, engagement)}"

    def _commit(self, draft: Draft) -> Intent:
        seats = sorted({each.seat for each in self.actors.values()})
        return Commit(
            tuple(
                (
                    seat,
                    Engage(
                        tuple(
                            e
                            for who, e in draft.engagements.items()
                            if self.actors[who].seat == seat
                        )
                    ),
                )
                for seat in seats
            )
        )


def _choose(draft: Draft, engagement: Engagement) -> Intent:
    engagements = {**draft.engagements, engagement.who: engagement}
    return Edit(replace(draft, selected=engagement.who, engagements=engagements))
