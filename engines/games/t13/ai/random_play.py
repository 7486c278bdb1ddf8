"""A random legal move. It never concedes, which would tell nothing of a game."""

from engines.core.chance import Chance
from engines.games.t13.content.attack_types import AttackType
from engines.games.t13.rules import injuries, legality
from engines.games.t13.rules.moves import (
    Discard,
    Lock,
    Move,
    Plain,
    Play,
    Purpose,
    Question,
    Soak,
    Use,
    Worsen,
)
from engines.games.t13.rules.state import View, pool_of

_TURNS = (Question.ACT, Question.DEFEND)


def random_move(view: View, chance: Chance) -> Move:
    """Only a proposal that names cards can prove illegal, and some proposal is always legal."""
    while True:
        move = _proposal(view, chance)
        if type(move) not in (Play, Soak, Discard) or not legality.obstacle_to(view, move):
            return move


def _proposal(view: View, chance: Chance) -> Move:
    board, fighter = view.board, view.board.decider
    assert board.decision
    question, zone = board.decision.question, pool_of(fighter.id)
    if question in _TURNS:
        roll = chance.below(8)
        if roll < 2 and (ready := fighter.ready_annexes()):
            return Use(chance.choice(ready), not chance.below(2))
        if roll < 5 and (pool := view.faces(zone)):
            return _play(view, pool, chance)
        return Plain.DRAW if question == Question.ACT and roll < 7 else Plain.PASS
    pool = view.faces(zone)
    match question:
        case Question.PLAY:
            return _play(view, pool, chance)
        case Question.ROLL_SOAK:
            return chance.choice((Plain.ROLL, Plain.PASS))
        case Question.SOAK:
            blows = chance.sample(range(len(board.incoming.blows)), chance.below(3))
            return Soak(tuple(zip(chance.sample(pool, len(blows)), blows, strict=False)))
        case Question.LOCK:
            return Lock(chance.choice(legality.lockable(fighter)))
        case Question.REST:
            rests: list[Move] = [Plain.PASS, Plain.WAIT, *map(Use, fighter.ready_annexes())]
            return chance.choice(rests)
        case Question.BLEED if not chance.below(2) and (wounds := injuries.worsenable(fighter)):
            return Worsen(chance.choice(wounds))
    return Discard(tuple(chance.sample(pool, legality.discards_owed(view))))


def _play(view: View, pool: tuple[str, ...], chance: Chance) -> Play:
    board, fighter = view.board, view.board.decider
    faces = tuple(chance.sample(pool, chance.roll(fighter.plays(board.annex_in_use))))
    rt, grt = (chance.below(4), chance.below(2)) if board.action and not chance.below(6) else (0, 0)
    if legality.is_defending(board):
        return Play(Purpose.DEFEND, faces, (), rt, grt)
    purposes = [Purpose.ATTACK, Purpose.ATTACK, Purpose.PREPARE]
    if board.setting.stages:
        purposes += [Purpose.STUNT] * 2
    if fighter.wounds:
        purposes.append(Purpose.HEAL)
    if fighter.snares:
        purposes.append(Purpose.FREE)
    purpose = chance.choice(purposes)
    if not purpose.is_aimed:
        return Play(purpose, faces, (), rt, grt)
    side = 1 - fighter.side if purpose is Purpose.ATTACK else fighter.side
    targets = chance.sample([each.id for each in board.standing(side)], 1 + (not chance.below(6)))
    may_name = purpose is Purpose.ATTACK and not board.setting.options.types_by_annex
    types = tuple(chance.sample(tuple(AttackType), chance.below(2))) if may_name else ()
    return Play(purpose, faces, tuple(targets), rt, grt, types)
