"""The `novice` AI.

It goes for whoever is nearest, with the first weapon that reaches, and stays where it ends up. It
casts its cards in the order drawn, and spends every ability at the first chance. It never defends,
assists or opens its pack, and it gives every check to the hero with the most ranks in the skill.
"""

from collections.abc import Iterator

from engines.core.chance import Chance
from engines.games.valoria.ai import adept
from engines.games.valoria.ai.preferences import preferred
from engines.games.valoria.content.gear import UNARMED
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.spells import Aim
from engines.games.valoria.rules import moves
from engines.games.valoria.rules.ability_offers import is_ahead, offer
from engines.games.valoria.rules.board import Board, Combatant, Moment, Question
from engines.games.valoria.rules.dice_pools import speed
from engines.games.valoria.rules.legality import can_wield, may_attempt, obstacle_to, range_of
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.state import View


def novice(view: View, chance: Chance) -> Move:
    board = view.board
    if (roll := board.pending) and (found := offer(board, roll)):
        is_needless = roll.moment is Moment.ROLLED and is_ahead(board, roll, found[0])
        return Plain.PASS if is_needless else moves.Invoke(key_of(found[1][0].name))
    if board.decision and board.decision.question == Question.CHECK:
        skill = board.tasks[0].check.skill
        return moves.Attempt(max(may_attempt(board), key=lambda f: f.sheet.skills.get(skill, 0)).id)
    if not board.is_fight:
        return adept.adept(view, chance)
    if board.has_acted:
        return Plain.END
    return next(move for move in _urges(view) if obstacle_to(view, move) is None)


def _urges(view: View) -> Iterator[Move]:
    """What it would like to do, in order. The last is always legal."""
    board, actor = view.board, view.board.actor
    foe = min(_targets(board, actor), key=actor.distance_to)
    patient = max(board.standing(actor.side), key=lambda each: each.wounds)
    for card in view.hand(actor.id):
        spell = board.setting.spells.castings[card].spell
        if not spell.move and (patient.wounds or not spell.heal):
            yield moves.Cast(card, (patient if spell.target is Aim.ALLY else foe).id)
    for weapon in actor.sheet.weapons:
        yield moves.Attack(foe.id, key_of(weapon.name))
        yield moves.Reload(key_of(weapon.name))
    yield moves.Attack(foe.id, key_of(UNARMED.name))
    yield moves.Walk(_towards(board, actor, foe))
    yield Plain.END


def _targets(board: Board, actor: Combatant) -> list[Combatant]:
    """Everyone or, for a foe with a preference, those it prefers of the ones that it can reach."""
    foes = board.standing(actor.side.other)
    if not actor.sheet.foe_abilities:
        return foes
    reach = max(range_of(actor, w) for w in actor.sheet.arms.values() if can_wield(actor, w))
    reach += 0 if board.has_moved else speed(board, actor)
    return preferred(actor, [each for each in foes if actor.distance_to(each) <= reach]) or foes


def _towards(board: Board, actor: Combatant, foe: Combatant) -> int:
    stride = min(speed(board, actor), actor.distance_to(foe) - 1)
    return actor.space + (stride if foe.space > actor.space else -stride)
