"""The `novice` AI. It spends its best cards first, and never heals, mulligans or revises."""

from engines.core.chance import Chance
from engines.games.virtue_walker.ai import adept
from engines.games.virtue_walker.ai.foe_abilities import preferred
from engines.games.virtue_walker.ai.random_play import pending
from engines.games.virtue_walker.rules.holdings import own_cards, world_cards
from engines.games.virtue_walker.rules.legality import engagements_for
from engines.games.virtue_walker.rules.moves import STAND, Engage, Move, Offering, Place, Question
from engines.games.virtue_walker.rules.offerings import all_offerings
from engines.games.virtue_walker.rules.state import Position


def novice(position: Position, chance: Chance) -> Move:
    board = position.board
    decision = pending(board)
    if decision.question == Question.REVISE:
        return STAND
    if decision.question not in (Question.ENGAGE, Question.OFFER) or not decision.character:
        return adept.adept(position, chance)
    actor = board[decision.character]
    if decision.question == Question.ENGAGE:
        options = preferred(board, actor, engagements_for(board, actor))
        attacks = [e for e in options if not e.is_heal and board[e.target].is_able] or options
        # It hits back at whoever is hitting it.
        rivals = [each.id for each in board.linked_to(actor.id)]
        return Engage((max(attacks, key=lambda each: each.target in rivals),))
    own = own_cards(position, actor.id)
    world = world_cards(position, [actor.id]) if actor.is_npc else []
    offerings = all_offerings([pick.face for pick in own + world], len(own), actor.archetype)
    best, _ = max(offerings, key=lambda each: each[1], default=((), 0))
    picks = tuple((own + world)[index] for index in best)
    return Place((Offering(actor.id, picks, actor.unstruck_scene_traits),))
