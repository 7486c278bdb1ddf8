"""The `adept` AI, and candidates for search. Neither uses chance."""

from collections.abc import Collection
from heapq import nlargest

from engines.core.cards import Handle
from engines.core.chance import Chance
from engines.core.decision import Decision
from engines.games.virtue_walker.ai.adept_values import Payoff, payoff_for, prices, shortlist, weigh
from engines.games.virtue_walker.ai.random_play import pending
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.holdings import (
    lying_offering,
    own_cards,
    without,
    world_cards,
)
from engines.games.virtue_walker.rules.legality import (
    HEAL_CAP,
    engagements_for,
    suggested_archetypes,
)
from engines.games.virtue_walker.rules.moves import (
    STAND,
    Aim,
    Declare,
    Donate,
    Engage,
    Engagement,
    Move,
    Mulligan,
    Offering,
    Place,
    Question,
    Revise,
)
from engines.games.virtue_walker.rules.offerings import all_offerings
from engines.games.virtue_walker.rules.state import Position, hand_of

_CANDIDATES = 5
_WORTH_REVISING = 0.12
_KEEP_PRICE = 0.0


def adept(position: Position, chance: Chance) -> Move:
    return candidates(position, 1)[0]


def candidates(position: Position, most: int = _CANDIDATES) -> list[Move]:
    """Best first."""
    board = position.board
    decision = pending(board)
    if decision.question == Question.DECLARE:
        ranked = nlargest(most, suggested_archetypes(board), key=lambda a: _best_value(position, a))
        return [Declare(archetype) for archetype in ranked]
    if decision.character is None:
        return [revision, STAND] if (revision := _revision(position, decision)) else [STAND]

    actor = board[decision.character]
    if decision.question == Question.ENGAGE:
        return [Engage((each,)) for each in ranked_engagements(board, actor)[:most]]
    if decision.question == Question.DONATE:
        return [Donate((WORLD,) * actor.spare_mulligans)]
    holders = (WORLD, actor.id) if actor.is_npc else (actor.id,)
    moves: list[Move] = [m for who in holders if (m := advised_mulligan(position, who))]
    if len(moves) < most:
        moves += [Place((offering,)) for _, offering in ranked_offerings(position, actor, most)]
    return moves


def ranked_engagements(board: Board, actor: Combatant) -> list[Engagement]:
    attackers = [each.id for each in board.attackers_of(actor.id)]

    def appeal(engagement: Engagement) -> float:
        target = board[engagement.target]
        if not is_of_use(board, engagement):
            return -9 if engagement.is_heal else -5
        if engagement.is_heal:
            margin = _margin(board, engagement)
            urgency = 1.6 / max(1, margin) + (0.5 if margin == 0 else 0.0)
            # A healer who can injure fights its attackers as well as if it had engaged them.
            is_harmless = board.setting.options.harmless_healers
            beset = -0.5 * len(attackers) if is_harmless else (0.5 if attackers else 0.0)
            return urgency + (0.01 if engagement.who == target.id else 0.0) + beset
        health = target.limit - board.injury_of(target)
        if target.id in board.patients:
            return 1 + 1 / health
        # Answering an attacker adds no link, so a strong offering would win less.
        return (
            1 / health
            - (0.2 if target.id in attackers else 0.0)
            + (0.05 if engagement == actor.engagement else 0.0)
        )

    return sorted(engagements_for(board, actor), key=appeal, reverse=True)


def is_of_use(board: Board, engagement: Engagement) -> bool:
    target = board[engagement.target]
    if not engagement.is_heal:
        return target.is_able
    if target.is_able and target.id in board.patients_of([engagement]):
        return False  # It would cost two offerings, and the patient would lose every link.
    promised = _promised(board, engagement)
    # Even with no cap in force it keeps to one, or two such sides would never finish.
    if target.is_worn_down or target.regained + promised >= HEAL_CAP:
        return False
    return 0 <= _margin(board, engagement) < target.limit


def _margin(board: Board, heal: Engagement) -> int:
    """How much more the patient can bear, once the heals already promised have landed."""
    patient = board[heal.target]
    held = board.injury_of(patient) if heal.aim is Aim.HEAL_INJURY else patient.exhaustion
    return patient.limit - held + _promised(board, heal)


def _promised(board: Board, heal: Engagement) -> int:
    return sum(
        (each.engagement.target, each.engagement.aim) == (heal.target, heal.aim)
        for each in board.combatants
        if each.has_engaged and each.engagement
    )


def advised_mulligan(position: Position, who: str) -> Mulligan | None:
    board = position.board
    if not (allowed := board.mulligans_of(who)):
        return None
    if who == WORLD:
        cards, users = world_cards(position), [each for each in board.combatants if each.is_npc]
    else:
        cards, users = own_cards(position, who), [board[who]]
    worth = {pick.face: max(prices(each.archetype)[pick.face] for each in users) for pick in cards}
    poorest = sorted(cards, key=lambda pick: worth[pick.face])[:allowed]
    thrown = tuple(pick for pick in poorest if worth[pick.face] < _KEEP_PRICE)
    return Mulligan(who, thrown) if thrown else None


def ranked_offerings(
    position: Position, actor: Combatant, most: int = 1, taken: Collection[Handle] = ()
) -> list[tuple[float, Offering]]:
    """The best offerings that leave the `taken` cards alone. A dead hand has one: nothing."""
    return _ranked(position, actor, payoff_for(position, actor), most, taken)


def _ranked(
    position: Position, actor: Combatant, payoff: Payoff, most: int, taken: Collection[Handle] = ()
) -> list[tuple[float, Offering]]:
    own = without(own_cards(position, actor.id), taken)
    world = without(world_cards(position, [actor.id]), taken) if actor.is_npc else []
    claims = actor.unstruck_scene_traits
    likely = world and [world[at] for at in shortlist([p.face for p in world], actor.archetype)]
    for borrowable in (likely, world):
        cards = own + borrowable
        if options := weigh(actor, [p.face for p in own], [p.face for p in borrowable], payoff):
            if most == 1:
                score, indices, _ = max(options)
                return [(score, Offering(actor.id, tuple([cards[at] for at in indices]), claims))]
            found: dict[tuple[str, ...], tuple[float, Offering]] = {}
            for score, indices, _ in nlargest(most**2, options):
                picks = tuple([cards[index] for index in indices])
                # Like cards make like offerings, and one of those is enough.
                found.setdefault(
                    tuple(sorted(map(str, picks))), (score, Offering(actor.id, picks, claims))
                )
            return [*found.values()][:most]
    return [(0.0, Offering(actor.id, (), claims))]


def _revision(position: Position, decision: Decision) -> Revise | None:
    """Once the counts are known, change the one offering that gains most, if any gains enough."""
    board = position.board
    if board.passes:
        return None
    best_gain, best = _WORTH_REVISING, None
    for actor in board.offerers:
        if actor.seat != decision.seat:
            continue
        lying = lying_offering(position, actor.id).picks
        own = [pick.face for pick in lying if not pick.borrowed]
        world = [pick.face for pick in lying if pick.borrowed]
        payoff = payoff_for(position, actor)
        as_it_lies = weigh(actor, own, world, payoff)
        score, offering = _ranked(position, actor, payoff, 1)[0]
        # `weigh` lists by size, so the whole of what lies there comes last.
        gain = score - as_it_lies[-1][0] if lying else float(bool(offering.picks))
        if gain > best_gain:
            best_gain, best = gain, Revise((offering,))
    return best


def _best_value(position: Position, archetype: Archetype) -> int:
    faces = position.pile(hand_of(WORLD)).faces
    return max((value for _, value in all_offerings(faces, len(faces), archetype)), default=0)
