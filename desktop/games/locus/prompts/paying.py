"""Choosing a play's target and payment. It starts from a legal proposal, which clicks amend."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from desktop.games.locus.prompts.proposals import attack_preview_after
from desktop.games.locus.prompts.waiting import Waiting
from desktop.games.locus.table.display_state import DisplayState, Tag
from desktop.games.locus.table.draft import Draft
from desktop.table.choosing import toggled
from desktop.table.frame import Prompt, Readout
from desktop.table.intents import Action, Commit, Edit, Intent, Refusal
from desktop.table.keys import PieceKey
from desktop.table.presenter import PresenterContext
from engines.core.cards import Handle
from engines.core.errors import IllegalMove
from engines.core.phrases import capitalised, counted, listed
from engines.games.locus.content.cards import Kind
from engines.games.locus.rules.actions import CheckedAction, demand_of, is_beyond_means, plan_of
from engines.games.locus.rules.board import Board
from engines.games.locus.rules.legality import obstacle_to
from engines.games.locus.rules.moves import CardAction, Play, Terms
from engines.games.locus.rules.state import View, held_by


def commit_keeping_hand(context: PresenterContext[View], action: CardAction) -> Commit:
    """A hand that is on show stays on show for the next play."""
    seat = context.view.board.decider.seat
    return Commit(((seat, action),), seat if context.is_private else None)


def price_of(board: Board, plan: CheckedAction) -> str:
    if plan.is_unpaid:
        return f"You cannot pay its Travel Cost of {plan.card.cost.fixity}, so it is discarded"
    terms, allies = plan.action.terms, board.decider.allies
    is_alone = plan.card.kind is Kind.LOCATION and len(terms.retire) < plan.cost.fixity
    parts = {
        f"pay {plan.fixity} Fixity": plan.fixity,
        f"pay {plan.cost.health} health": plan.cost.health,
        f"retire {counted(len(terms.retire), 'ally', 'allies')}": terms.retire,
        f"sacrifice {counted(len(terms.sacrifice), 'ally', 'allies')}": terms.sacrifice,
        f"discard {counted(len(terms.discard), 'card')}": terms.discard,
        "lose all your allies": isinstance(plan.action, Play) and is_alone and allies,
    }
    due = [words for words, is_due in parts.items() if is_due]
    return capitalised(listed(due)) if due else ""


class Paying(Waiting):
    def __init__(self, context: PresenterContext[View], action: CardAction) -> None:
        super().__init__(context)
        self._action, self._demand = action, demand_of(self.board, action)
        self._handle = action.card.handle if isinstance(action, Play) else action.source

    def display_state(self, draft: Draft) -> DisplayState:
        display, terms = (
            DisplayState(self.view, tags={self._handle: Tag.PLAYING}),
            self._action.terms,
        )
        for handle in self._choices():
            display.let_click(handle)
        display.tags |= dict.fromkeys(terms.retire, Tag.RETIRES)
        display.tags |= dict.fromkeys(terms.sacrifice, Tag.DIES)
        display.tags |= {each.handle: Tag.DISCARD for each in terms.discard}
        if terms.by:
            display.tags[terms.by] = Tag.ACTS
        if terms.target:
            display.tags[terms.target] = Tag.TARGET
            display.aims.append((self._handle, terms.target))
        everything = [each.handle for player in self.board.players for each in player.permanents]
        everything += [each.handle for each in held_by(self.view, self.player.index)]
        display.dim = {*everything} - display.clickable - display.tags.keys()
        return display

    def prompt(self, draft: Draft) -> Prompt:
        intent: Intent
        try:
            price = price_of(self.board, plan := plan_of(self.view, self._action))
            text = f"{price}. " if price else ""
            if not plan.is_unpaid:
                text += "Click a bright card to choose otherwise."
            intent = commit_keeping_hand(self.context, self._action)
        except IllegalMove as error:
            text, intent = str(error), Refusal.of(error)
        verb = "Play" if isinstance(self._action, Play) else "Use"
        return Prompt(
            f"{verb} {self._demand.card.name}?",
            text,
            Action(verb, lambda: intent, is_ready=isinstance(intent, Commit)),
            (Action("Cancel", partial(Edit, replace(draft, pending=None)), "Esc"),),
        )

    def readout(self, draft: Draft) -> Readout | None:
        is_legal = obstacle_to(self.view, self._action) is None
        return attack_preview_after(self.context, draft, self._action) if is_legal else None

    def press(self, draft: Draft, key: PieceKey) -> Intent | None:
        actions = self.actions(draft, key)
        return actions[0].intent() if actions else None

    def actions(self, draft: Draft, key: PieceKey) -> Sequence[Action]:
        choices = self._choices().get(key.card or self._handle, {})
        return [
            Action(label, partial(Edit, replace(draft, pending=replace(self._action, terms=terms))))
            for label, terms in choices.items()
        ]

    def _choices(self) -> dict[Handle, dict[str, Terms]]:
        """For each card, the terms as they would be if it were chosen for each of its parts."""
        demand, terms, cost = self._demand, self._action.terms, self._demand.cost
        choices: dict[Handle, dict[str, Terms]] = {}

        def offer(handle: Handle, label: str, amended: Terms) -> None:
            if handle != self._handle or label != "Discard it":
                choices.setdefault(handle, {})[label] = amended

        for each in demand.targets:
            offer(each.handle, "Make it the target", replace(terms, target=each.handle))
        for each in self.player.allies if cost.sacrifice else ():
            lives = toggled(terms.sacrifice, each.handle, cost.sacrifice)
            offer(each.handle, "Sacrifice it", replace(terms, sacrifice=lives))
        for each in demand.payers if cost.fixity and not is_beyond_means(demand) else ():
            retire = toggled(terms.retire, each.handle, cost.fixity)
            offer(each.handle, "Retire it to pay", replace(terms, retire=retire))
        for each in demand.actors if len(demand.actors) > 1 else ():
            offer(each.handle, "Have it act and pay", replace(terms, by=each.handle))
        hand = {each.handle: each for each in held_by(self.view, self.player.index)}
        for handle in hand if cost.discard and self.context.is_private else ():
            handles = toggled(tuple(each.handle for each in terms.discard), handle, cost.discard)
            offer(handle, "Discard it", replace(terms, discard=tuple(hand[h] for h in handles)))
        return choices
