"""A legal move at random."""

from engines.core.chance import Chance
from engines.core.decision import Decision
from engines.core.errors import IllegalMove
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.content.rule_links import Rule
from engines.games.virtue_walker.rules.board import Board
from engines.games.virtue_walker.rules.holdings import own_cards, random_offering, world_cards
from engines.games.virtue_walker.rules.legality import declarable, engagements_for
from engines.games.virtue_walker.rules.moves import (
    STAND,
    Declare,
    Donate,
    Engage,
    Move,
    Mulligan,
    Place,
    Question,
    Revise,
)
from engines.games.virtue_walker.rules.state import Position


def pending(board: Board) -> Decision:
    if board.decision is None:
        raise IllegalMove("The scene is over.", Rule.ENDING)
    return board.decision


def random_move(position: Position, chance: Chance) -> Move:
    board = position.board
    decision = pending(board)
    if decision.question == Question.DECLARE:
        return Declare(chance.choice(declarable(board)))
    if decision.character is None:
        own = [each for each in board.offerers if each.seat == decision.seat]
        if chance.below(4) or not own:
            return STAND
        return Revise((random_offering(position, chance.choice(own), chance),))

    actor = board[decision.character]
    if decision.question == Question.ENGAGE:
        return Engage((chance.choice(engagements_for(board, actor)),))
    if decision.question == Question.DONATE:
        others = [who for who in board.holders if who != actor.id]
        return Donate(tuple(chance.choice(others) for _ in range(actor.spare_mulligans)))
    who = WORLD if actor.is_npc and board.world_mulligans else actor.id
    if (allowed := board.mulligans_of(who)) and chance.below(2):
        cards = world_cards(position) if who == WORLD else own_cards(position, who)
        if thrown := chance.sample(cards, chance.roll(allowed)):
            return Mulligan(who, tuple(thrown))
    return Place((random_offering(position, actor, chance),))
