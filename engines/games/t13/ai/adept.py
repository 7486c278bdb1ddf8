"""The adept: it scores a few sensible answers to each question, and takes the best."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator
from itertools import islice
from operator import itemgetter

from engines.core.chance import Chance
from engines.games.t13.ai import adept_values, shortlists
from engines.games.t13.ai.card_choices import Planner, ThoroughPlanner
from engines.games.t13.ai.turn_choices import Scored, actions, defences, full_plays
from engines.games.t13.content.attack_types import CRIPPLE
from engines.games.t13.rules import injuries, legality, plans
from engines.games.t13.rules.defence import Soaking, can_soak, soak_cards, soak_pips
from engines.games.t13.rules.moves import Discard, Lock, Move, Plain, Play, Question, Soak, Worsen
from engines.games.t13.rules.state import Position, pool_of
from engines.games.t13.rules.strikes import pips_of

_MOST_CANDIDATES = 6
_MOST_CONSIDERED = 16


def adept(position: Position, chance: Chance) -> Move:
    return best_move(position)


def best_move(position: Position) -> Move:
    return next(_ranked(position, Planner))


def candidates(position: Position) -> list[Move]:
    """The adept's move and the next few, with at most two of a sort until each has its place."""
    sorts: Counter[Hashable] = Counter()
    moves: list[tuple[bool, Move]] = []
    others = islice(_ranked(position, ThoroughPlanner), _MOST_CONSIDERED)
    for move in dict.fromkeys([best_move(position), *others]):
        sort = (move.purpose, len(move.faces)) if isinstance(move, Play) else move
        sorts[sort] += 1
        moves.append((sorts[sort] > 2, move))
    return [move for _, move in sorted(moves, key=itemgetter(0))[:_MOST_CANDIDATES]]


def _ranked(position: Position, planner: type[Planner]) -> Iterator[Move]:
    """The legal ones of the moves that are scored, best first."""
    assert position.board.decision
    question = position.board.decision.question
    plan = _PLANNED.get(question)
    scored = plan(planner(position)) if plan else _SCORERS[question](position)
    seen: list[Move] = []
    for _, move in sorted(scored, key=itemgetter(0), reverse=True):
        may_be_illegal = type(move) is Soak or (type(move) is Play and move.purpose.is_aimed)
        if move not in seen and not (may_be_illegal and legality.obstacle_to(position, move)):
            seen.append(move)
            yield move


def _by_worth(position: Position) -> list[str]:
    return sorted(position.faces(pool_of(position.board.decider.id)), key=adept_values.keep_worth)


def _discards(position: Position) -> Scored:
    pool, owed = _by_worth(position), legality.discards_owed(position)
    for faces in (pool[:owed], pool[: owed - 1] + pool[owed : owed + 1]):
        if len(faces) == owed:
            yield -adept_values.spent(faces), Discard(tuple(faces))


def _bleedings(position: Position) -> Scored:
    yield from _discards(position)
    board, fighter = position.board, position.board.decider.copy()
    wounds = fighter.wounds
    for at in {wounds[each]: each for each in injuries.worsenable(fighter)}.values():
        fighter.wounds = injuries.worsened(wounds, at)
        loss = adept_values.burden(fighter.wounds[-1:]) - adept_values.burden([wounds[at]])
        is_fatal = injuries.is_beaten(board, fighter, fighter.wounds[-1:])
        yield (
            -loss - adept_values.TURN / 2 - (adept_values.KNOCKOUT if is_fatal else 0.0),
            Worsen(at),
        )


def _locks(position: Position) -> Scored:
    fighter = position.board.decider
    for annex in legality.lockable(fighter):
        yield -adept_values.annex_worth(fighter, annex), Lock(annex)


def _rolls(position: Position) -> Scored:
    board, attack = position.board, position.board.incoming
    dice = plans.layer_met(board).dice
    soaking = soak_pips(attack.blows, round(dice.mean), dice.max_soak, attack.penetration)
    mark = _mark_within(position)
    yield -mark.threat(attack.blows, attack.penetration), Plain.PASS
    yield -mark.threat(soaking.blows, attack.penetration) - _price(position, soaking), Plain.ROLL


def _soaks(position: Position) -> Scored:
    """Each blow, the worst first, takes the card that does most against it."""
    attack, layer = position.board.incoming, plans.layer_met(position.board)
    blows = attack.blows
    pool = sorted(position.faces(pool_of(position.board.decider.id)), key=pips_of, reverse=True)
    spare = max(0, len(pool) - position.board.decider.limit)
    mark = _mark_within(position)
    chosen: dict[int, str] = {}

    def score(faces: dict[int, str]) -> float:
        soaking, cards = soak_cards(blows, faces, attack.terms.stakes), list(faces.values())
        left = mark.threat(soaking.blows, attack.penetration)
        return -left - _price(position, soaking) - adept_values.spent(cards[spare:])

    yield -mark.threat(blows, attack.penetration), Soak()
    for at in sorted(range(len(blows)), key=lambda each: -blows[each].pips):
        fitting = shortlists.for_soaking(pool, blows[at])
        if fitting and can_soak(blows[at], layer.dice.max_soak, attack.penetration):
            tries = [chosen | {at: face} for face in fitting]
            best, chosen = max([(score(each), each) for each in tries], key=itemgetter(0))
            pool.remove(chosen[at])
            yield best, Soak(tuple((face, index) for index, face in chosen.items()))


def _mark_within(position: Position) -> adept_values.Mark:
    """The decider, with the layers that come after this one."""
    board = position.board
    return adept_values.Mark.of(board, board.decider, board.incoming.place + 1)


def _price(position: Position, soaking: Soaking) -> float:
    if not soaking.soaked:
        return 0.0
    if plans.layer_met(position.board).descendant:
        return adept_values.SHIELD if soaking.worst >= CRIPPLE else 0.0
    return adept_values.TURN * plans.grt_for(position.board, soaking.soaked)


def _rests(position: Position) -> Scored:
    yield 0.0, Plain.PASS


_PLANNED: dict[str, Callable[[Planner], Scored]] = {
    Question.ACT: actions,
    Question.PLAY: full_plays,
    Question.DEFEND: defences,
}
_SCORERS: dict[str, Callable[[Position], Scored]] = {
    Question.ROLL_SOAK: _rolls,
    Question.SOAK: _soaks,
    Question.DISCARD: _discards,
    Question.BLEED: _bleedings,
    Question.LOCK: _locks,
    Question.REST: _rests,
}
