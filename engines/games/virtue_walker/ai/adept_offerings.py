"""The offerings that `adept` places, and those that it changes once the counts are known."""

from collections.abc import Collection, Sequence
from heapq import nlargest
from math import inf
from typing import TypeAlias

from engines.core.cards import Handle
from engines.games.virtue_walker.ai.adept_values import (
    cheapest_offerings,
    costs_of,
    shortlist,
    stakes_for,
    weigh,
)
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.flow import MOST_PASSES
from engines.games.virtue_walker.rules.holdings import Held, held_in, left_in_world, offering_of
from engines.games.virtue_walker.rules.moves import Offering, Revise
from engines.games.virtue_walker.rules.offerings import all_offerings, evaluate_offering
from engines.games.virtue_walker.rules.state import Position, borrowed_by, hand_of, offered_by

_Scored: TypeAlias = tuple[float, tuple[int, ...]]
"""An offering's score, and its cards' indices."""

_WORTH_REVISING = 0.02
"""In links. A smaller gain is within the doubt of the estimate."""
_WORN_DOWN = 1.5
"""In links: of leaving a last hand with no offering in it."""


class Choices:
    """What one character could offer, counting the cards that it has on the table."""

    def __init__(self, position: Position, actor: Combatant, taken: Collection[Handle]) -> None:
        who, is_npc, is_laid = actor.id, actor.is_npc, actor.has_placed
        self._actor, self._stakes = actor, stakes_for(position, actor)
        self._traits = len(actor.unstruck_scene_traits) + actor.bonus
        self._lying = held_in(position, offered_by(who), taken) if is_laid else []
        self._borrowed = held_in(position, borrowed_by(who), taken) if is_laid and is_npc else []
        # In one order, so that the same cards are gone through only once.
        self._own = sorted(held_in(position, hand_of(who), taken) + self._lying)
        self._world = sorted(left_in_world(position, taken) + self._borrowed) if is_npc else []

    def best(self, most: int) -> list[tuple[float, Offering]]:
        """Best first, each with its score. A dead hand has one offering: nothing."""
        world, scored = self._scored()
        ranked = [max(scored)] if most == 1 and scored else nlargest(most, scored) or [(0.0, ())]
        return [(score, offering_of(self._actor, self._own, world, at)) for score, at in ranked]

    def revision(self) -> Offering | None:
        """The best offering, if it is better than the one on the table."""
        world, scored = self._scored()
        if not scored:
            return None
        score, indices = max(scored)
        if score <= self._as_it_lies() + _WORTH_REVISING:
            return None
        return offering_of(self._actor, self._own, world, indices)

    def _as_it_lies(self) -> float:
        stakes, archetype = self._stakes, self._actor.archetype
        own, borrowed = _faces(self._lying), _faces(self._borrowed)
        if not (found := evaluate_offering(own + borrowed, archetype)):
            return -inf
        cost = sum(costs_of(own, borrowed, archetype, stakes.card_price))
        score = stakes.score(found.value + self._traits, cost)
        if stakes.is_last_hand:
            score -= self._wear(_faces([each for each in self._own if each not in self._lying]))
        return score

    def _scored(self) -> tuple[list[Held], list[_Scored]]:
        """The world cards that were weighed, which are all of them only if a few will not do."""
        world = self._world
        if world:
            likely = [world[at] for at in shortlist(_faces(world), self._actor.archetype)]
            if scored := self._scored_with(likely):
                return likely, scored
        return world, self._scored_with(world)

    def _scored_with(self, borrowable: list[Held]) -> list[_Scored]:
        own, world, traits = _faces(self._own), _faces(borrowable), self._traits
        payoff, later, card_price, is_last_hand = self._stakes
        archetype = self._actor.archetype
        if not is_last_hand:
            cheapest = cheapest_offerings(own, world, archetype, card_price)
            return [(payoff(value + traits) - later * cost, at) for value, cost, at in cheapest]
        # What an offering leaves now matters as much as what it costs, so none can be passed over.
        scored = {}
        for score, indices, value in sorted(weigh(self._actor, own, world, self._stakes)):
            wear = self._wear([face for at, face in enumerate(own) if at not in indices])
            scored[value, wear] = score - wear, indices
        return [*scored.values()]

    def _wear(self, left: Sequence[str]) -> float:
        """An NPC can lean on the world hand for as long as it holds a card."""
        actor = self._actor
        can_go_on = left if actor.is_npc else any(all_offerings(left, len(left), actor.archetype))
        return 0.0 if can_go_on else _WORN_DOWN


def _faces(cards: list[Held]) -> tuple[str, ...]:
    return tuple([face for face, _ in cards])


def ranked_offerings(
    position: Position, actor: Combatant, most: int = 1, taken: Collection[Handle] = ()
) -> list[tuple[float, Offering]]:
    """The best offerings that leave the `taken` cards alone."""
    return Choices(position, actor, taken).best(most)


def advised_revision(position: Position, seat: int) -> Revise | None:
    """Every change that the counts on the table call for."""
    board = position.board
    if board.passes >= MOST_PASSES:
        return None  # Even with no limit in force, or two such sides might never finish.
    changed: list[Offering] = []
    for actor in board.offerers:
        if actor.seat == seat and _has_news(board, actor):
            taken = [pick.handle for each in changed for pick in each.picks]
            if offering := Choices(position, actor, taken).revision():
                changed.append(offering)
    return Revise(tuple(changed)) if changed else None


def _has_news(board: Board, actor: Combatant) -> bool:
    """After the first pass, only a rival's change or a struck claim can alter its choice."""
    if not board.passes or actor.struck:
        return True
    return any(each.last_change for each in board.linked_to(actor.id))
