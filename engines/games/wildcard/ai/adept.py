"""The adept AI. It weighs what each action gains against its IP and the risk of falling."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from operator import itemgetter

from engines.core.chance import Chance
from engines.games.wildcard.ai import adept_values, skill_checks
from engines.games.wildcard.ai.adept_values import AdeptValues
from engines.games.wildcard.content.decks import Printed
from engines.games.wildcard.content.encounter import USUAL_TARGET
from engines.games.wildcard.content.vocabulary import FULL_HAND, Aim, Kind
from engines.games.wildcard.rules import moves
from engines.games.wildcard.rules.arithmetic import (
    MOVE_COST,
    PUSH_COST,
    discard_cost,
    effects_of,
    play_cost,
)
from engines.games.wildcard.rules.effects import touched
from engines.games.wildcard.rules.legality import obstacle_to, targets_of, zones_of
from engines.games.wildcard.rules.moves import Move, Pass, Play, PlayPart, Question
from engines.games.wildcard.rules.state import View

_MOST_CANDIDATES = 6
_MOST_RETARGETED = 2
_DRAWN_CARD = 0.06
_PUSHING = (0.0, 1.15, 1.3, 1.35)
"""Pushing through, by the Wounds in the hand."""


def adept(view: View, chance: Chance) -> Move:
    return _ranked(view)[0]


def candidates(view: View) -> Sequence[Move]:
    """Adept's choice first. Its best attack is also offered on other targets."""
    ranked = _ranked(view)
    others = (_retargeted(view, move) for move in ranked if isinstance(move, Play))
    retargeted = next(filter(None, others), [])[:_MOST_RETARGETED]
    return list(dict.fromkeys([*ranked[:2], *retargeted, *ranked[2:]]))[:_MOST_CANDIDATES]


def _retargeted(view: View, play: Play) -> list[Move]:
    """The same cards, all on each other foe that they can reach, best first."""
    actor = view.board.asked
    values, printed = AdeptValues(view, actor), actor.deck.printed
    aimed = [part for part in play.parts if part.target and printed[part.card].aim is Aim.FOE]
    found: list[tuple[float, Move]] = []
    for foe in values.foes if aimed and not values.preference else ():
        other = Play(tuple(d._replace(target=foe.id) if d in aimed else d for d in play.parts))
        if other != play and obstacle_to(view, other) is None:
            found.append((sum(values.of_card(printed[d.card], foe, {}) for d in aimed), other))
    return [move for _, move in sorted(found, key=lambda each: -each[0])]


def _ranked(view: View) -> Sequence[Move]:
    board = view.board
    question = board.decision and board.decision.question
    if question == Question.TIE:
        tied = sorted(board.leaders(), key=lambda each: each.side is not board.asked.side)
        return [moves.GoFirst(each.id) for each in tied]
    if question == Question.TARGET:
        return [moves.StateTarget(USUAL_TARGET + by) for by in (0, 1, -1)]
    if board.check:
        return skill_checks.discards(view, board.check)
    values = AdeptValues(view, board.asked)
    scored: list[tuple[float, Move]] = [*skill_checks.attempts(values)] if board.progress else []
    if board.in_initiative:
        scored += _actions(values)
    else:
        scored.append((-0.01, Pass()))
    scored.sort(key=itemgetter(0), reverse=True)
    return [move for _, move in scored]


def best_part(
    values: AdeptValues, card: Printed | None, zone: int, dealt: dict[str, int]
) -> tuple[float, PlayPart] | None:
    """The best use of one card, or with None of a Move, from a zone."""
    board, actor = values.board, values.actor
    if card and not board.setting.allows(card):
        return None
    if card is None or card.aim is Aim.ZONE:
        ends = sorted(zones_of(board, actor, card, zone), key=lambda end: abs(end - zone))
        if gains := [values.of_stride(zone, end) for end in ends]:
            best = max(gains)
            return best, PlayPart(card.face if card else "", "", ends[gains.index(best)])
    elif targets := targets_of(board, actor, card, zone):
        if actor.abilities and card.aim is Aim.FOE:
            targets = values.preferred(targets, dealt)
        gains = [values.of_card(card, each, dealt) for each in targets]
        best = max(gains)
        return best, PlayPart(card.face, targets[gains.index(best)].id)
    return None


def _price(values: AdeptValues, ip: int, standard: int, wounds: int = 0) -> float:
    """Of spending so many IP and cards. Only one who spends every standard card can fall."""
    price = adept_values.IP * ip
    if standard == len(values.hand) and values.actor.wounds >= FULL_HAND:
        price += adept_values.FALL * values.view.risk(values.actor.id, standard, wounds)
    return price


def _actions(values: AdeptValues) -> Iterator[tuple[float, Move]]:
    """Each with its gain, less its price."""
    view, actor = values.view, values.actor
    hand = [actor.deck.printed[face] for face in values.hand]
    idle = hand.copy()
    for card in hand:
        if best := best_part(values, card, actor.zone, {}):
            gain = best[0] + _DRAWN_CARD - _price(values, card.cost, 1)
            yield gain, Play((best[1],))
            if best[0] >= adept_values.IP * card.cost:
                idle.remove(card)
    if values.shortfall and (best := best_part(values, None, actor.zone, {})):
        yield best[0] - _price(values, MOVE_COST, 0), Play((best[1],))
    for cards in _sets(values, hand):
        if found := _played(values, cards):
            costs = [(card.name, card.cost) for card in cards if card]
            yield found[0] - _price(values, play_cost(costs), len(costs)), found[1]
    if actor.wounds and (pain := view.pain(actor.id)):
        price = _price(values, PUSH_COST, 0, 1)
        yield _PUSHING[min(pain, len(_PUSHING) - 1)] - price, moves.PushThrough()
    yield _best_pass(values, idle)


def _best_pass(values: AdeptValues, idle: list[Printed]) -> tuple[float, Move]:
    best, gain = (-_price(values, discard_cost(0), 0), 0), 0.0
    idle.sort(key=values.of_redraw, reverse=True)
    for count, card in enumerate(idle, 1):
        gain += values.of_redraw(card)
        best = max(best, (gain - _price(values, discard_cost(count), count), count))
    return best[0], Pass(tuple([card.face for card in idle[: best[1]]]))


def _sets(values: AdeptValues, hand: list[Printed]) -> Iterator[tuple[Printed | None, ...]]:
    """Whatever two or more may be played together, with moving first. None is a Move."""
    if values.board.multitasking:
        parts: list[Printed | None] = [None] if values.shortfall else []
        parts += sorted(hand, key=lambda card: card.aim is not Aim.ZONE)
        for size in range(2, len(parts) + 1):
            yield from combinations(parts, size)
    elif len({card.name for card in hand}) < len(hand):
        # The strongest is aimed first, so that no more cards than are needed go to one foe.
        hand = sorted(hand, key=lambda card: card.emotion is not values.actor.driven)
        for size in range(2, len(hand) + 1):
            yield from (c for c in combinations(hand, size) if len({e.name for e in c}) == 1)


def _played(values: AdeptValues, cards: Sequence[Printed | None]) -> tuple[float, Play] | None:
    board, actor = values.board, values.actor
    zone, gain, parts = actor.zone, 0.0, []
    dealt: dict[str, int] = {}
    for card in cards:
        if (best := best_part(values, card, zone, dealt)) is None:
            return None
        value, part = best
        gain, zone = gain + value + (_DRAWN_CARD if card else 0.0), part.zone or zone
        parts.append(part)
        if card and part.target and len(parts) < len(cards):
            wounds = dict(effects_of(card, actor.driven)).get(Kind.WOUND, 0)
            for each in touched(board, card, board[part.target]):
                dealt[each.id] = dealt.get(each.id, 0) + wounds
    return gain, Play(tuple(parts))
