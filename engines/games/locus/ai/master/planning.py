"""A turn's plays, searched as whole lines on deals of the hidden cards.

Each line opens with one deed, and goes on with every other that helps, best bargain first. So a
deed is chosen for what it leaves possible: a payment, a draw, or an ally that is free to fight.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import replace
from typing import NamedTuple

from engines.core.cards import Handle
from engines.core.chance import Chance
from engines.core.errors import IllegalMove
from engines.games.locus.ai.adept import best_claim
from engines.games.locus.ai.legal_actions import abilities_of, bare_deeds, completed
from engines.games.locus.ai.master.evaluation import SLIGHT, Judge
from engines.games.locus.content.vocabulary import Action
from engines.games.locus.rules import apply, events
from engines.games.locus.rules.actions import Demand, demand_of
from engines.games.locus.rules.board import Board, Permanent
from engines.games.locus.rules.moves import Deed, Play, Question, Terms
from engines.games.locus.rules.state import State, View, hand_of, held_by
from engines.games.locus.rules.views import sample

_OPENINGS = 4
_DEALS = 2
_BUDGET = 120
"""Of the judge's effort in one decision. No further line or deal is begun once it is spent."""
_HOPELESS = -0.1
"""A deed that was so poor a bargain when first tried is not tried again in a line."""
_ENABLING = (Action.FIXITY, Action.DRAW, Action.RECOVER, Action.READY)


class Step(NamedTuple):
    deed: Deed
    state: State
    value: float
    bargain: float
    """Its gain, for what it uses up of the turn's means."""


class Planner:
    """On one deal."""

    def __init__(self, judge: Judge, state: State) -> None:
        self._judge, self._root = judge, state
        self._me = state.board.active
        self._values: dict[Hashable, float] = {}
        self._bargains: dict[Deed, float] = {}
        self.as_it_stands = self._value(state)
        self.has_drawn = False
        """Whether any line has turned on a hidden card."""

    def openings(self) -> list[Step]:
        """The best bargains, and the deeds that may only pave the way for others."""
        root = self._root
        steps = [self._best(root, self.as_it_stands, deed) for deed in _distinct_deeds(root)]
        ranked = sorted(filter(None, steps), key=lambda step: -step.bargain)
        gains = [step for step in ranked if step.value > self.as_it_stands + SLIGHT]
        chosen = gains[:1] + sorted(gains[1:], key=lambda step: -step.value)[: _OPENINGS - 1]
        return chosen + [s for s in ranked if s not in chosen and _enables(root.board, s.deed)]

    def line(self, opening: Deed) -> float:
        """The value at the end of the line."""
        state = self._after(self._root, opening)
        value, spurned = self._value(state), set[Deed]()
        while step := self._next(state, value, spurned):
            state, value = step.state, step.value
        return value

    def _next(self, state: State, value: float, spurned: set[Deed]) -> Step | None:
        if state.board.outcome or state.board.decider.index != self._me:
            return None
        deeds = [deed for deed in _distinct_deeds(state) if deed not in spurned]
        fresh = {d: self._best(state, value, d) for d in deeds if d not in self._bargains}
        hopeful = [each for each in deeds if self._bargains.get(each, _HOPELESS) > _HOPELESS]
        for deed in sorted(hopeful, key=lambda each: -self._bargains[each]):
            if step := fresh.get(deed) or self._best(state, value, deed):
                if step.value > value + SLIGHT:
                    return step
                spurned.add(deed)
        return None

    def _best(self, state: State, value: float, bare: Deed) -> Step | None:
        """The deed on its best target, if it can be done."""
        best = None
        try:
            demand = demand_of(state.board, bare)
            for deed in self._variants(state, bare, demand):
                after = self._after(state, deed)
                worth = self._value(after)
                if best is None or worth > best.value:
                    means = 0.2 + demand.cost.fixity + demand.cost.discard
                    best = Step(deed, after, worth, (worth - value) / means)
        except IllegalMove:
            pass
        if best:
            self._bargains.setdefault(bare, best.bargain)
        return best

    def _variants(self, state: State, bare: Deed, demand: Demand) -> Iterator[Deed]:
        player, ledger = state.board.decider, self._judge.ledgers[self._me]
        hand = held_by(state, self._me) if demand.cost.discard else []
        if hand and isinstance(bare, Play):
            hand.remove(bare.card)
        discard = tuple(sorted(hand, key=lambda e: ledger.lead(e.face))[: demand.cost.discard])
        targets: list[Handle | None] = [*unlike(state.board, demand.targets)]
        for target in targets or [None]:
            spare = [
                each for each in player.allies if demand.cost.sacrifice and each.handle != target
            ]
            spare.sort(key=lambda each: (ledger.loss(player, each), not each.is_retired))
            sacrifice = tuple(each.handle for each in spare[: demand.cost.sacrifice])
            terms = Terms(target, discard=discard, sacrifice=sacrifice)
            yield completed(state, replace(bare, terms=terms), demand)

    def _after(self, state: State, deed: Deed) -> State:
        state = state.copy()
        board, log = state.board, apply.apply(state, deed)
        while board.decision and board.decision.question == Question.CLAIM:
            log += apply.apply(state, best_claim(board, board.decider))
        self.has_drawn |= any(isinstance(each, events.Drew | events.Entered) for each in log)
        return state

    def _value(self, state: State) -> float:
        if (key := _fingerprint(state)) not in self._values:
            self._values[key] = self._judge.value(state)
        return self._values[key]


def best_deed(view: View, judge: Judge, state: State, chance: Chance) -> Deed | None:
    """None if the turn is best left as it stands. `state` is the first deal."""
    planner = Planner(judge, state)
    leads: dict[Deed, float] = {}
    for step in planner.openings():
        if not leads or judge.effort < _BUDGET:
            leads[step.deed] = planner.line(step.deed) - planner.as_it_stands
    for _ in range(_DEALS - 1 if leads else 0):
        if not planner.has_drawn or judge.effort >= _BUDGET:
            break
        planner = Planner(judge, sample(view, chance))
        for deed in leads:
            leads[deed] += planner.line(deed) - planner.as_it_stands
    best = max(leads.values(), default=0)
    return next((deed for deed, lead in leads.items() if SLIGHT < lead > best - SLIGHT), None)


def _distinct_deeds(state: State) -> list[Deed]:
    """Of like allies, only one that is ready need be tried."""
    board = state.board
    found: dict[Hashable, Deed] = {}
    for deed in bare_deeds(state):
        if isinstance(deed, Play):
            found[deed] = deed
        elif not (source := board[deed.source]).is_retired:
            found.setdefault((_likeness(board, source), deed.ability), deed)
    return [*found.values()]


def unlike(board: Board, cards: Iterable[Permanent]) -> list[Handle]:
    """One of each kind, since cards that are alike need not all be tried."""
    return [*{_likeness(board, each): each.handle for each in cards}.values()]


def _likeness(board: Board, card: Permanent) -> Hashable:
    held = tuple([each.face for each in board.players[card.owner].held_by(card)])
    return card.face, card.owner, card.holder, card.is_retired, card.used, held


def _enables(board: Board, deed: Deed) -> bool:
    card = (
        board.matchup.cards[deed.card.face]
        if isinstance(deed, Play)
        else board.card(board[deed.source])
    )
    return any(e.action in _ENABLING for each in abilities_of(card, deed) for e in each.effects)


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
