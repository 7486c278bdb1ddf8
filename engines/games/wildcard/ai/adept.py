"""The adept AI. It weighs what each action gains against its IP and the risk of falling."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from engines.core.chance import Chance
from engines.games.wildcard.ai import adept_values, skill_checks
from engines.games.wildcard.ai.adept_values import AdeptValues
from engines.games.wildcard.content.decks import Printed
from engines.games.wildcard.content.encounter import USUAL_TARGET
from engines.games.wildcard.content.vocabulary import Aim, Kind
from engines.games.wildcard.rules import moves
from engines.games.wildcard.rules.arithmetic import (
    PUSH_COST,
    discard_cost,
    effects_of,
    fall_chance_after,
    play_cost,
)
from engines.games.wildcard.rules.effects import touched
from engines.games.wildcard.rules.legality import obstacle_to, targets_of, zones_of
from engines.games.wildcard.rules.moves import Move, Pass, Play, PlayPart, Question
from engines.games.wildcard.rules.state import View

_MOST_CANDIDATES = 6
_MOST_RETARGETED = 2
_DRAWN_CARD = 0.1
_PUSHING = (0.0, 0.45, 0.8, 1.3)
"""Pushing through, by the Wounds in the hand."""


def adept(view: View, chance: Chance) -> Move:
    return _ranked(view)[0]


def candidates(view: View) -> Sequence[Move]:
    """Adept's choice first. Its best attack is also offered on other targets."""
    ranked = _ranked(view)
    others = (_retargeted(view, move) for move in ranked if isinstance(move, Play))
    retargeted = next(filter(None, others), [])[:_MOST_RETARGETED]
    passes = [move for move in ranked if isinstance(move, Pass)]
    varied = [move for move in ranked if move not in passes[1:]]
    return list(dict.fromkeys([*varied[:2], *retargeted, *varied[2:]]))[:_MOST_CANDIDATES]


def _retargeted(view: View, play: Play) -> list[Move]:
    """The same cards, all on each other foe that they can reach, best first."""
    actor = view.board.asked
    values, printed = AdeptValues(view, actor), actor.deck.printed
    aimed = [part for part in play.parts if part.target and printed[part.card].aim is Aim.FOE]
    found: list[tuple[float, Move]] = []
    for foe in values.foes if aimed else ():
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
    scored: list[tuple[float, Move]] = [*skill_checks.attempts(values)]
    if board.in_initiative:
        scored += _actions(values)
    else:
        scored.append((-0.01, Pass()))
    scored.sort(key=lambda each: -each[0])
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
        gains = [values.of_card(card, each, dealt) for each in targets]
        best = max(gains)
        return best, PlayPart(card.face, targets[gains.index(best)].id)
    return None


def _price(values: AdeptValues, ip: int, standard: int, wounds: int = 0) -> float:
    """Of spending so many IP and cards."""
    return adept_values.IP * ip + adept_values.FALL * fall_chance_after(
        values.stacks, standard, wounds
    )


def _actions(values: AdeptValues) -> Iterator[tuple[float, Move]]:
    """Each with its gain, less its price."""
    view, actor = values.view, values.actor
    hand = [actor.deck.printed[face] for face in view.hand(actor.id)]
    busy: set[str] = set()
    for cards in _sets(values, hand):
        if found := _played(values, cards):
            gain, play = found
            cost = play_cost([(card.name, card.cost) for card in cards if card])
            faces = [card.face for card in cards if card]
            yield gain - _price(values, cost, len(faces)), play
            if len(cards) == 1 and gain - _DRAWN_CARD >= adept_values.IP * cost:
                busy.update(faces)
    if pain := view.pain(actor.id):
        price = _price(values, PUSH_COST, 0, 1)
        yield _PUSHING[min(pain, len(_PUSHING) - 1)] - price, moves.PushThrough()
    idle = sorted([c for c in hand if c.face not in busy], key=values.of_redraw, reverse=True)
    gains, spare = [*map(values.of_redraw, idle)], tuple([card.face for card in idle])
    for count in range(len(idle) + 1):
        yield sum(gains[:count]) - _price(values, discard_cost(count), count), Pass(spare[:count])


def _sets(values: AdeptValues, hand: list[Printed]) -> Iterator[tuple[Printed | None, ...]]:
    """Whatever may be played together, with moving first. None is a Move."""
    parts: list[Printed | None] = [None, *sorted(hand, key=lambda card: card.aim is not Aim.ZONE)]
    yield from combinations(parts, 1)
    names = [card and card.name for card in parts]
    most = len(parts) if values.board.multitasking else max(map(names.count, names))
    for size in range(2, most + 1):
        for cards, named in zip(combinations(parts, size), combinations(names, size), strict=True):
            if values.board.multitasking or named.count(named[0]) == size:
                yield cards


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
