"""The `novice` AI.

It plays whatever it can in the order drawn, always attacks, and forgets the abilities of the cards
that it has in play. It adds allies whenever it is not ahead, and never gives one up to deflect.
"""

from engines.core.chance import Chance
from engines.games.locus.ai import adept
from engines.games.locus.ai.legal_actions import open_plans, with_allies
from engines.games.locus.rules import stats
from engines.games.locus.rules.legality import ready_allies
from engines.games.locus.rules.moves import PASS, Add, Attack, Deflect, End, Move, Play, Question
from engines.games.locus.rules.state import Position


def novice(position: Position, chance: Chance) -> Move:
    board = position.board
    player, combat = board.decider, board.combat
    match board.decision.question if board.decision else "":
        case Question.ENFORCE:
            for plan, _ in open_plans(position):
                if isinstance(plan.action, Play):
                    return plan.action
            target = board.foes_of(player.index)[0].characters[0]
            attack = Attack(target.handle, player.characters[0].handle)
            return with_allies(board, attack, ready_allies(player))
        case Question.ADD if combat:
            side = combat.to_add
            able = stats.able_to_add(board, combat, side)
            is_ahead = (
                stats.score(board, combat, side).total > stats.score(board, combat, 1 - side).total
            )
            return PASS if is_ahead or not able else Add(able[0].handle)
        case Question.DEFLECT:
            return Deflect()
        case Question.CONSOLIDATE:
            return End()
    return adept.adept(position, chance)
