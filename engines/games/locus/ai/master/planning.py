"""A turn's plays, searched as whole lines on deals of the hidden cards.

Each line opens with one action, and goes on with every other that helps, best bargain first. So a
action is chosen for what it leaves possible: a payment, a draw, or an ally that is free to fight.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from engines.core.cards import Handle
from engines.core.chance import Chance
from engines.core.errors import IllegalMove
from engines.games.locus.ai.adept import best_claim
from engines.games.locus.ai.legal_actions import abilities_of, bare_actions, completed
from engines.games.locus.ai.master.evaluation import SLIGHT, MasterEvaluator
from engines.games.locus.content.vocabulary import Action
from engines.games.locus.rules import apply, events
from engines.games.locus.rules.actions import Demand, demand_of
from engines.games.locus.rules.board import Board, Permanent
from engines.games.locus.rules.moves import CardAction, Play, Question, Terms
from engines.games.locus.rules.state import State, View, hand_of, held_by
from engines.games.locus.rules.views import sample

_OPENINGS = 4
_DEALS = 2
_BUDGET = 120
"""The evaluator's effort for one decision. No further line or deal is begun once it is spent."""
_HOPELESS = -0.1
"""An action that was so poor a bargain when first tried is not tried again in a line."""
_ENABLING = (Action.FIXITY, Action.DRAW, Action.RECOVER, Action.READY)


class PlannedAction(NamedTuple):
    action: CardAction
    state: State
    value: float
    bargain: float
    """Its gain, for what it uses up of the turn's means."""


class Planner:
    """On one deal."""

    def __init__(self, evaluator: MasterEvaluator, state: State) -> None:
        self._evaluator, self._root = evaluator, state
        self._me = state.board.active
        self._values: dict[Hashable, float] = {}
        self._bargains: dict[CardAction, float] = {}
        self.as_it_stands = self._value(state)
        self.has_drawn = False
        """Whether any line has turned on a hidden card."""

    def openings(self) -> list[PlannedAction]:
        """The best bargains, and the actions that may only pave the way for others."""
        root = self._root
        steps = [self._best(root, self.as_it_stands, action) for action in _distinct_actions(root)]
        ranked = sorted(filter(None, steps), key=lambda step: -step.bargain)
        gains = [step for step in ranked if step.value > self.as_it_stands + SLIGHT]
        chosen = gains[:1] + sorted(gains[1:], key=lambda step: -step.value)[: _OPENINGS - 1]
        return chosen + [s for s in ranked if s not in chosen and _enables(root.board, s.action)]

    def line(self, opening: CardAction) -> float:
        """The value at the end of the line."""
        state = self._after(self._root, opening)
        value, spurned = self._value(state), set[CardAction]()
        while step := self._next(state, value, spurned):
            state, value = step.state, step.value
        return value

    def _next(self, state: State, value: float, spurned: set[CardAction]) -> PlannedAction | None:
        if state.board.outcome or state.board.decider.index != self._me:
            return None
        actions = [action for action in _distinct_actions(state) if action not in spurned]
        fresh = {d: self._best(state, value, d) for d in actions if d not in self._bargains}
        hopeful = [each for each in actions if self._bargains.get(each, _HOPELESS) > _HOPELESS]
        for action in sorted(hopeful, key=lambda each: -self._bargains[each]):
            if step := fresh.get(action) or self._best(state, value, action):
                if step.value > value + SLIGHT:
                    return step
                spurned.add(action)
        return None

    def _best(self, state: State, value: float, bare: CardAction) -> PlannedAction | None:
        """The action on its best target, if it can be done."""
        best = None
        try:
            demand = demand_of(state.board, bare)
            for action in self._variants(state, bare, demand):
                after = self._after(state, action)
                worth = self._value(after)
                if best is None or worth > best.value:
                    means = 0.2 + demand.cost.fixity + demand.cost.discard
                    best = PlannedAction(action, after, worth, (worth - value) / means)
        except IllegalMove:
            pass
        if best:
            self._bargains.setdefault(bare, best.bargain)
        return best

    def _variants(self, state: State, bare: CardAction, demand: Demand) -> Iterator[CardAction]:
        player, player_values = state.board.decider, self._evaluator.values_by_player[self._me]
        hand = held_by(state, self._me) if demand.cost.discard else []
        if hand and isinstance(bare, Play):
            hand.remove(bare.card)
        discard = tuple(
            sorted(hand, key=lambda e: player_values.lead(e.face))[: demand.cost.discard]
        )
        targets: list[Handle | None] = [*unlike(state.board, demand.targets)]
        for target in targets or [None]:
            spare = [
                each for each in player.allies if demand.cost.sacrifice and each.handle != target
            ]
            spare.sort(key=lambda each: (player_values.loss(player, each), not each.is_retired))
            sacrifice = tuple(each.handle for each in spare[: demand.cost.sacrifice])
            terms = Terms(target, discard=discard, sacrifice=sacrifice)
            yield completed(state, replace(bare, terms=terms), demand)

    def _after(self, state: State, action: CardAction) -> State:
        state = state.copy()
        board, log = state.board, apply.apply(state, action)
        while board.decision and board.decision.question == Question.CLAIM:
            log += apply.apply(state, best_claim(board, board.decider))
        self.has_drawn |= any(isinstance(each, events.Drew | events.Entered) for each in log)
        return state

    def _value(self, state: State) -> float:
        if (key := _fingerprint(state)) not in self._values:
            self._values[key] = self._evaluator.value(state)
        return self._values[key]


def best_action(
    view: View, evaluator: MasterEvaluator, state: State, chance: Chance
) -> CardAction | None:
    """None if the turn is best left as it stands. `state` is the first deal."""
    planner = Planner(evaluator, state)
    leads: dict[CardAction, float] = {}
    for step in planner.openings():
        if not leads or evaluator.effort < _BUDGET:
            leads[step.action] = planner.line(step.action) - planner.as_it_stands
    for _ in range(_DEALS - 1 if leads else 0):
        if not planner.has_drawn or evaluator.effort >= _BUDGET:
            break
        planner = Planner(evaluator, sample(view, chance))
        for action in leads:
            leads[action] += planner.line(action) - planner.as_it_stands
    best = max(leads.values(), default=0)
    return next((action for action, lead in leads.items() if SLIGHT < lead > best - SLIGHT), None)


def _distinct_actions(state: State) -> list[CardAction]:
    """Of like allies, only one that is ready need be tried."""
    board = state.board
    found: dict[Hashable, CardAction] = {}
    for action in bare_actions(state):
        if isinstance(action, Play):
            found[action] = action
        elif not (source := board[action.source]).is_retired:
            found.setdefault((_likeness(board, source), action.ability), action)
    return [*found.values()]


def unlike(board: Board, cards: Iterable[Permanent]) -> list[Handle]:
    """One of each kind, since cards that are alike need not all be tried."""
    return [*{_likeness(board, each): each.handle for each in cards}.values()]


def _likeness(board: Board, card: Permanent) -> Hashable:
    held = tuple([each.face for each in board.players[card.owner].held_by(card)])
    return card.face, card.owner, card.holder, card.is_retired, card.used, held


def _enables(board: Board, action: CardAction) -> bool:
    card = (
        board.matchup.cards[action.card.face]
        if isinstance(action, Play)
        else board.card(board[action.source])
    )
    return any(e.action in _ENABLING for each in abilities_of(card, action) for e in each.effects)


def _fingerprint(state: State) -> Hashable:
    """Lines that do the same things in another order meet here."""
    board = state.board
    cards = frozenset(
        (each.handle, each.health, each.fixity, each.holder, each.is_retired, frozenset(each.used),
         frozenset(each.modifiers), len(each.modifiers))
        for player in board.players for each in player.permanents
    )  # fmt: skip
    sizes = frozenset((zone, len(pile)) for zone, pile in state.cards.zones.items())
    return cards, sizes, tuple(sorted(state.cards.faces_in(hand_of(board.active))))
