"""The adept: it scores a few sensible answers to each question, and takes the best."""

from collections.abc import Callable, Sequence

from engines.core.chance import Chance
from engines.t13 import injuries, legality, plans, worth
from engines.t13.actions import Scored, actions, defences, full_plays
from engines.t13.attack_types import CRIPPLE
from engines.t13.defence import Soaking, can_soak, soak_cards, soak_pips
from engines.t13.moves import Discard, Lock, Move, Plain, Question, Soak, Worsen
from engines.t13.state import View, pool_of
from engines.t13.strikes import Blow, pips_of

_MOST_CANDIDATES = 6


def adept(view: View, chance: Chance) -> Move:
    return candidates(view)[0]


def candidates(view: View) -> list[Move]:
    assert view.board.decision
    best: list[Move] = []
    for _, move in sorted(_SCORERS[view.board.decision.question](view), key=lambda pair: -pair[0]):
        if move not in best and not legality.obstacle_to(view, move):
            best.append(move)
            if len(best) == _MOST_CANDIDATES:
                break
    return best


def _by_worth(view: View) -> list[str]:
    return sorted(view.faces(pool_of(view.board.decider.id)), key=worth.keep_worth)


def _discards(view: View) -> Scored:
    pool, owed = _by_worth(view), legality.discards_owed(view)
    for faces in (pool[:owed], pool[: owed - 1] + pool[owed : owed + 1]):
        yield -worth.spent(faces), Discard(tuple(faces))


def _bleedings(view: View) -> Scored:
    yield from _discards(view)
    board, fighter = view.board, view.board.decider.copy()
    wounds = fighter.wounds
    for at in {wounds[each]: each for each in injuries.worsenable(fighter)}.values():
        fighter.wounds = injuries.worsened(wounds, at)
        loss = worth.burden(fighter.wounds[-1:]) - worth.burden([wounds[at]])
        is_fatal = injuries.is_beaten(board, fighter, fighter.wounds[-1:])
        yield -loss - worth.TURN / 2 - worth.KNOCKOUT * is_fatal, Worsen(at)


def _locks(view: View) -> Scored:
    fighter = view.board.decider
    for annex in legality.lockable(fighter):
        yield -worth.annex_worth(fighter, annex), Lock(annex)


def _rolls(view: View) -> Scored:
    board, attack = view.board, view.board.incoming
    dice = plans.layer_met(board).dice
    soaking = soak_pips(attack.blows, round(dice.mean), dice.max_soak, attack.penetration)
    yield -_left(view, attack.blows), Plain.PASS
    yield -_left(view, soaking.blows) - _price(view, soaking), Plain.ROLL


def _soaks(view: View) -> Scored:
    """Each blow, the worst first, takes the card that does most against it."""
    attack, layer = view.board.incoming, plans.layer_met(view.board)
    blows, pool = attack.blows, _by_worth(view)
    spare = max(0, len(pool) - view.board.decider.limit)
    chosen: dict[int, str] = {}

    def score(faces: dict[int, str]) -> float:
        soaking, cards = soak_cards(blows, faces), list(faces.values())
        return -_left(view, soaking.blows) - _price(view, soaking) - worth.spent(cards[spare:])

    yield score({}), Soak()
    for at in sorted(range(len(blows)), key=lambda each: -blows[each].pips):
        fitting = [face for face in pool if pips_of(face) <= blows[at].pips]
        if fitting and can_soak(blows[at], layer.dice.max_soak, attack.penetration):
            chosen = max((chosen | {at: face} for face in fitting), key=score)
            pool.remove(chosen[at])
            yield score(chosen), Soak(tuple((face, index) for index, face in chosen.items()))


def _left(view: View, blows: Sequence[Blow]) -> float:
    board, attack = view.board, view.board.incoming
    return worth.threat(board, board.decider, blows, attack.penetration, attack.place + 1)


def _price(view: View, soaking: Soaking) -> float:
    if not soaking.soaked:
        return 0.0
    if plans.layer_met(view.board).descendant:
        return worth.TURN * (soaking.worst >= CRIPPLE)
    return worth.TURN * plans.grt_for(view.board, soaking.soaked)


def _rests(view: View) -> Scored:
    yield 0.0, Plain.PASS


_SCORERS: dict[str, Callable[[View], Scored]] = {
    Question.ACT: actions,
    Question.PLAY: full_plays,
    Question.DEFEND: defences,
    Question.ROLL_SOAK: _rolls,
    Question.SOAK: _soaks,
    Question.DISCARD: _discards,
    Question.BLEED: _bleedings,
    Question.LOCK: _locks,
    Question.REST: _rests,
}
