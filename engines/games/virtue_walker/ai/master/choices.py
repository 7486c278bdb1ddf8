"""Each decision, as what it wins this round less what it costs later ones."""

from collections.abc import Collection
from typing import NamedTuple

from engines.core.cards import Handle
from engines.core.chance import Chance
from engines.games.virtue_walker.ai import adept
from engines.games.virtue_walker.ai.adept_values import Payoff
from engines.games.virtue_walker.ai.master.outlook import RoundOutlook
from engines.games.virtue_walker.ai.master.planning import HandPlan
from engines.games.virtue_walker.ai.random_play import pending
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.holdings import (
    lying_offering,
    own_cards,
    without,
    world_cards,
)
from engines.games.virtue_walker.rules.moves import (
    Engage,
    Engagement,
    Move,
    Offering,
    Place,
    Question,
    Revise,
    Side,
)
from engines.games.virtue_walker.rules.offerings import all_offerings
from engines.games.virtue_walker.rules.state import View

_WORTH_REVISING = 0.03
_BLUFF_ONE_IN = 4


class Option(NamedTuple):
    offering: Offering
    value: int
    cost: float


def master(view: View, chance: Chance) -> Move:
    move = planned_move(view)
    if isinstance(move, Place) and not chance.below(_BLUFF_ONE_IN):
        return Place((_decoy(view, move.offerings[0], chance),))
    return move


def candidates(view: View) -> list[Move]:
    """For hints: the best few of `adept`, and the one that is planned here."""
    moves, planned = [*adept.candidates(view)], planned_move(view)
    return moves if planned in moves else [*moves, planned]


def planned_move(view: View) -> Move:
    """What it means to do, with no bluff."""
    board, decision = view.board, pending(view.board)
    if decision.question == Question.REVISE:
        return _revision(view, decision.seat)
    sound = adept.candidates(view, 1)[0]
    if isinstance(sound, Engage):
        return Engage((_engagement(view, board[sound.engagements[0].who]),))
    if not isinstance(sound, Place) or not sound.offerings[0].picks:
        return sound
    actor = board[sound.offerings[0].who]
    return Place(
        (_best(_options(view, actor), _payoff(RoundOutlook(view), board, actor)).offering,)
    )


def _options(view: View, actor: Combatant, taken: Collection[Handle] = ()) -> list[Option]:
    own = own_cards(view, actor.id)
    world = without(world_cards(view, [actor.id]), taken) if actor.is_npc else []
    plan = HandPlan(actor, [pick.face for pick in own], [pick.face for pick in world])
    cards, claims = own + world, actor.unstruck_scene_traits
    return [
        Option(
            Offering(actor.id, tuple(cards[index] for index in indices), claims),
            value + len(claims) + actor.bonus,
            plan.cost(indices),
        )
        for indices, value in all_offerings([c.face for c in cards], len(own), actor.archetype)
    ]


def _best(options: list[Option], payoff: Payoff) -> Option:
    return max(options, key=lambda option: _score(option, payoff))


def _score(option: Option, payoff: Payoff) -> float:
    return payoff(option.value) - option.cost


def _payoff(outlook: RoundOutlook, board: Board, actor: Combatant) -> Payoff:
    return outlook.payoff(actor, actor.engagement, board.linked_to(actor.id))


def _engagement(view: View, actor: Combatant) -> Engagement:
    """A strong hand seeks a further link, and a weak one answers whoever attacks it already."""
    board, outlook = view.board, RoundOutlook(view)
    ranked = adept.ranked_engagements(board, actor)
    engagements = [each for each in ranked if adept.is_of_use(board, each)]
    if not (options := _options(view, actor)):
        return engagements[0]
    attackers = board.attackers_of(actor.id)

    def worth(engagement: Engagement) -> float:
        target = board[engagement.target]
        is_new = not engagement.is_heal and target not in attackers
        payoff = outlook.payoff(actor, engagement, attackers + ([target] if is_new else []))
        return _score(_best(options, payoff), payoff)

    return max(engagements, key=worth)


def _decoy(view: View, meant: Offering, chance: Chance) -> Offering:
    """An offering of another count, to be taken back once the foes have read it."""
    actor = view.board[meant.who]
    # Only the Dealer revises last, and so lets a foe answer the decoy before it is swapped.
    if actor.side is not Side.DEALER or not view.board.setting.kind.is_combat:
        return meant
    decoys = [
        each.offering
        for each in _options(view, actor)
        if len(each.offering.picks) != len(meant.picks)
        and all(pick in meant.picks for pick in each.offering.picks if pick.borrowed)
    ]
    return chance.choice(decoys) if decoys else meant


def _revision(view: View, seat: int) -> Revise:
    board, outlook = view.board, RoundOutlook(view)
    if board.passes > 1:
        return Revise()
    changed: list[Offering] = []
    for actor in board.offerers:
        if actor.seat != seat:
            continue
        taken = [pick.handle for each in changed for pick in each.picks]
        if not (options := _options(view, actor, taken)):
            continue
        payoff, lying = _payoff(outlook, board, actor), {*lying_offering(view, actor.id).picks}
        best = _best(options, payoff)
        as_it_lies = [_score(each, payoff) for each in options if {*each.offering.picks} == lying]
        if not as_it_lies or _score(best, payoff) - as_it_lies[0] > _WORTH_REVISING:
            changed.append(best.offering)
    return Revise(tuple(changed))
