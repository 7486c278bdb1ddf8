"""A legal move at random."""

from collections.abc import Sequence

from engines.core.chance import Chance
from engines.games.locus.ai.legal_actions import actor_for, completed, open_demand, with_allies
from engines.games.locus.ai.options import options_of
from engines.games.locus.rules import stats
from engines.games.locus.rules.board import Permanent
from engines.games.locus.rules.legality import able_to_deflect, possible_claims, ready_allies
from engines.games.locus.rules.moves import (
    PASS,
    Add,
    Attack,
    CardAction,
    Claim,
    Defend,
    Deflect,
    End,
    Lead,
    Move,
    Question,
)
from engines.games.locus.rules.state import Position, held_by

_WITH_CARDS = (Question.ENFORCE, Question.ADD, Question.CONSOLIDATE)
_TRIES = 3


def random_move(position: Position, chance: Chance) -> Move:
    board = position.board
    player, combat = board.decider, board.combat
    question = board.decision.question if board.decision else ""

    if question in _WITH_CARDS and chance.below(4) and (action := _action(position, chance)):
        return action
    match question:
        case Question.ADD if combat:
            able = stats.able_to_add(board, combat, combat.to_add)
            at = chance.below(len(able) + 1) if able else 0
            return Add(able[at - 1].handle) if at else PASS
        case Question.ENFORCE if chance.below(4):
            target = chance.choice(chance.choice(board.foes_of(player.index)).characters)
            attack = Attack(target.handle, chance.choice(player.characters).handle)
            return with_allies(board, attack, _some(ready_allies(player), chance))
        case Question.DEFEND:
            defence = Defend(chance.choice(player.characters).handle)
            return with_allies(board, defence, _some(ready_allies(player), chance))
        case Question.DEFLECT if combat:
            fighter = combat.fighters[combat.side_of(player.index) or 0]
            allies = chance.sample(
                able_to_deflect(board, fighter), chance.below(fighter.damage + 1)
            )
            return Deflect(tuple([each.handle for each in allies]))
        case Question.CLAIM:
            return Claim(tuple(chance.sample(possible_claims(board, player), chance.below(2))))
        case Question.LEAD:
            return Lead(chance.choice(board.matchup.faces[player.index][0]))
    count = chance.below(3) if board.may_discard else 0
    return End(tuple(chance.sample(held_by(position, player.index), count)) if count else ())


def _action(position: Position, chance: Chance) -> CardAction | None:
    board, options = position.board, options_of(position)
    for _ in range(min(_TRIES, len(options))):
        option, handle = options.pop(chance.below(len(options)))
        demand = open_demand(board, board.players[board.active], option, handle)
        if demand and actor_for(position, demand):
            target = chance.choice(demand.targets) if demand.targets else None
            return completed(position, option.action(handle), demand, target)
    return None


def _some(allies: Sequence[Permanent], chance: Chance) -> list[Permanent]:
    return chance.sample(allies, chance.below(len(allies) + 1))
