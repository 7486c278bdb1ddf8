"""The `novice` AI.

It reaches for its grandest Annex and throws its highest cards, whatever their suits and whatever
the GRT. It never prepares for a Flush, heals, or defends with an Annex, and it soaks all it can.
"""

from collections.abc import Iterator

from engines.core.chance import Chance
from engines.games.t13.ai import adept, targets
from engines.games.t13.rules import legality, plans
from engines.games.t13.rules.moves import Move, Plain, Play, Purpose, Question, Use
from engines.games.t13.rules.state import Position, pool_of
from engines.games.t13.rules.strikes import pips_of, spread_of, strike, wounding


def novice(position: Position, chance: Chance) -> Move:
    legal = (move for move in _impulses(position) if not legality.obstacle_to(position, move))
    return next(legal, None) or adept.best_move(position)


def _impulses(position: Position) -> Iterator[Move]:
    board, me = position.board, position.board.decider
    assert board.decision
    pool = sorted(position.faces(pool_of(me.id)), key=pips_of, reverse=True)
    match board.decision.question:
        case Question.ACT:
            if ready := me.ready_annexes():
                yield Use(max(ready, key=me.tier))
            yield from _plays(position, tuple(pool[:1]))
            yield Plain.DRAW
        case Question.PLAY:
            faces = tuple(pool[: me.plays(board.annex_in_use)])
            yield from _plays(position, faces)
            yield Play(Purpose.PREPARE, faces)
        case Question.DEFEND:
            for face in reversed(pool):
                spread = plans.spread(position, play := Play(Purpose.DEFEND, (face,)))
                if plans.parried(board, spread.cards, None).blows != wounding(board.incoming.blows):
                    yield play
            yield Plain.PASS
        case Question.ROLL_SOAK:
            yield Plain.ROLL


def _plays(position: Position, faces: tuple[str, ...]) -> Iterator[Play]:
    """A runner goes for the Stage. Anyone else hits the first foe, if that would wound."""
    board, me = position.board, position.board.decider
    if not faces:
        return
    if board.stage_of(me):
        cards = plans.spread(position, stunt := Play(Purpose.STUNT, faces)).cards
        is_enough = plans.attempted(board, cards, board.annex_in_use).is_passed
        yield stunt if is_enough else Play(Purpose.PREPARE, faces)
    elif wounding(strike(spread_of(faces), plans.terms(board)).blows):
        if me.hits_an_area(board.annex_in_use):
            yield Play(Purpose.ATTACK, faces, tuple(f.id for f in board.standing(1 - me.side)))
        for foe in targets.preferred(board, me):
            yield Play(Purpose.ATTACK, faces, (foe.id,))
