"""A legal move at random."""

from collections.abc import Sequence

from engines.core.chance import Chance
from engines.games.locus.ai.legal_actions import aimed, bare_actions, open_plan, with_allies
from engines.games.locus.rules import stats
from engines.games.locus.rules.board import Permanent
from engines.games.locus.rules.legality import able_to_deflect, possible_claims, ready_allies
from engines.games.locus.rules.moves import (
    Add,
    Attack,
    Claim,
    Defend,
    Deflect,
    End,
    Lead,
    Move,
    Question,
)
from engines.games.locus.rules.state import Position, held_by


def random_move(position: Position, chance: Chance) -> Move:
    board = position.board
    player, combat = board.decider, board.combat
    question = board.decision.question if board.decision else ""

    def some(allies: Sequence[Permanent], most: int) -> list[Permanent]:
        return chance.sample(allies, chance.below(most + 1))

    if question in (Question.ENFORCE, Question.ADD, Question.CONSOLIDATE) and chance.below(4):
        for action in chance.sample(bare_actions(position), 3):
            if found := open_plan(position, action):
                plan, demand = found
                return (
                    aimed(position, plan, demand, chance.choice(demand.targets))
                    if demand.targets
                    else plan.action
                )
    ready = ready_allies(player)
    match question:
        case Question.LEAD:
            return Lead(chance.choice(board.matchup.faces[player.index][0]))
        case Question.ENFORCE if chance.below(4):
            target = chance.choice(chance.choice(board.foes_of(player.index)).characters)
            attack = Attack(target.handle, chance.choice(player.characters).handle)
            return with_allies(board, attack, some(ready, len(ready)))
        case Question.DEFEND:
            return with_allies(
                board, Defend(chance.choice(player.characters).handle), some(ready, len(ready))
            )
        case Question.ADD if combat:
            able = stats.able_to_add(board, combat, combat.to_add)
            return Add(chance.choice([None, *(each.handle for each in able)]))
        case Question.DEFLECT if combat:
            fighter = combat.fighters[combat.side_of(player.index) or 0]
            return Deflect(
                tuple(each.handle for each in some(able_to_deflect(board, fighter), fighter.damage))
            )
        case Question.CLAIM:
            return Claim(tuple(chance.sample(possible_claims(board, player), chance.below(2))))
    spare = held_by(position, player.index) if board.may_discard else []
    return End(tuple(chance.sample(spare, chance.below(3))))
