"""The `adept` AI, and candidates for search. Neither uses chance."""

from functools import partial
from heapq import nlargest

from engines.core.chance import Chance
from engines.games.virtue_walker.ai.adept_offerings import advised_revision, ranked_offerings
from engines.games.virtue_walker.ai.adept_values import prices
from engines.games.virtue_walker.ai.foe_abilities import fierceness, preferred
from engines.games.virtue_walker.ai.random_play import pending
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.foe_abilities import deserters_without
from engines.games.virtue_walker.rules.holdings import own_cards, world_cards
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
    Place,
    Question,
)
from engines.games.virtue_walker.rules.offerings import highest_value
from engines.games.virtue_walker.rules.state import Position, hand_of

_CANDIDATES = 5
_DECLARE, _ENGAGE, _DONATE = Question.DECLARE, Question.ENGAGE, Question.DONATE
_KEEP_PRICE = 0.0
_CURE, _PER_DESERTER = 0.3, 0.25


def adept(position: Position, chance: Chance) -> Move:
    return candidates(position, 1)[0]


def candidates(position: Position, most: int = _CANDIDATES) -> list[Move]:
    """Best first."""
    board = position.board
    decision = pending(board)
    if decision.question == _DECLARE:
        world = position.faces(hand_of(WORLD))
        ranked = nlargest(most, suggested_archetypes(board), key=partial(highest_value, world))
        return [Declare(archetype) for archetype in ranked]
    if decision.character is None:
        revision = advised_revision(position, decision.seat)
        return [revision, STAND] if revision else [STAND]

    actor = board[decision.character]
    if decision.question == _ENGAGE:
        return [Engage((each,)) for each in ranked_engagements(board, actor)[:most]]
    if decision.question == _DONATE:
        return [Donate((WORLD,) * actor.spare_mulligans)]
    moves: list[Move] = []
    if actor.mulligans or board.world_mulligans:
        holders = (WORLD, actor.id) if actor.is_npc else (actor.id,)
        moves += [m for who in holders if (m := advised_mulligan(position, who))]
    if len(moves) < most:
        moves += [Place((offering,)) for _, offering in ranked_offerings(position, actor, most)]
    return moves


def ranked_engagements(board: Board, actor: Combatant) -> list[Engagement]:
    attackers, patients = [each.id for each in board.attackers_of(actor.id)], board.patients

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
        if target.id in patients:
            return 1 + 1 / health
        # Answering an attacker adds no link, so a strong offering would win less.
        return (
            1 / health
            - (0.2 if target.id in attackers else 0.0)
            + (0.05 if engagement == actor.engagement else 0.0)
        )

    options = engagements_for(board, actor)
    if not board.setting.has_foe_abilities:
        return sorted(options, key=appeal, reverse=True)
    options = preferred(board, actor, options)
    return sorted(options, key=lambda e: appeal(e) + _ability_appeal(board, e), reverse=True)


def _ability_appeal(board: Board, engagement: Engagement) -> float:
    """Cure poison, use one's own abilities, and put out fierce foes and leaders first."""
    actor, target = board[engagement.who], board[engagement.target]
    if engagement.is_heal:
        return _CURE if target.is_poisoned else 0.0
    prize = fierceness(target.abilities) - 1 + _PER_DESERTER * deserters_without(board, target)
    health = max(1, target.limit - board.injury_of(target))
    return fierceness(actor.abilities) - 1 + prize / health


def is_of_use(board: Board, engagement: Engagement) -> bool:
    target = board[engagement.target]
    if not engagement.is_heal:
        return target.is_able
    if target.is_able and target.id != engagement.who and board.patients_of([engagement]):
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
    count = 0
    for each in board.combatants:
        if each.has_engaged and (other := each.engagement):
            count += other.aim is heal.aim and other.target == heal.target
    return count


def advised_mulligan(position: Position, who: str) -> Mulligan | None:
    board = position.board
    if not (allowed := board.mulligans_of(who)):
        return None
    if who == WORLD:
        cards, users = world_cards(position), [each for each in board.combatants if each.is_npc]
    else:
        cards, users = own_cards(position, who), [board[who]]
    first, *others = [prices(each.archetype) for each in users]
    worth = first
    if others:
        worth = {pick.face: max([each[pick.face] for each in (first, *others)]) for pick in cards}
    poorest = sorted(cards, key=lambda pick: worth[pick.face])[:allowed]
    thrown = tuple(pick for pick in poorest if worth[pick.face] < _KEEP_PRICE)
    return Mulligan(who, thrown) if thrown else None
