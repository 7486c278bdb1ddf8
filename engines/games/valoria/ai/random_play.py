"""A legal move with no thought behind it. It never flees or yields."""

from engines.core.chance import Chance
from engines.games.valoria.content.gear import CONSUMABLES, HEALERS_KIT, UNARMED
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.spells import Aim
from engines.games.valoria.rules import moves
from engines.games.valoria.rules.ability_offers import declarable, offer
from engines.games.valoria.rules.board import Board, Combatant, Purpose, Question
from engines.games.valoria.rules.dice_pools import speed
from engines.games.valoria.rules.legality import can_wield, may_attempt, obstacle_to, range_of
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.state import View


def random_move(view: View, chance: Chance) -> Move:
    board = view.board
    if board.decision and board.decision.question == Question.CHECK:
        who = chance.choice(may_attempt(board))
        abilities = declarable(who, Purpose.CHECK, board.tasks[0].check.skill)
        return moves.Attempt(who.id, tuple(key_of(a.name) for a in abilities if chance.below(2)))
    if (roll := board.pending) and (found := offer(board, roll)):
        return moves.Invoke(key_of(chance.choice(found[1]).name)) if chance.below(2) else Plain.PASS
    actor = board.actor
    if board.is_fight and not board.has_moved and chance.below(2):
        return moves.Walk(_space_near(board, actor, speed(board, actor), chance))
    if board.has_acted:
        return Plain.END
    options = _actions(view, actor, chance)
    while options:
        move = options.pop(chance.below(len(options)))
        if obstacle_to(view, move) is None:
            return move
    return Plain.END


def _actions(view: View, actor: Combatant, chance: Chance) -> list[Move]:
    """Every attack in range, and one try at each other thing. Some may prove illegal."""
    board = view.board
    foes, allies = board.standing(actor.side.other), board.standing(actor.side)
    options: list[Move] = [Plain.DEFEND, moves.Assist(chance.choice(allies).id)]
    for weapon in (*actor.sheet.weapons, UNARMED):
        key = key_of(weapon.name)
        if can_wield(actor, weapon):
            reach = range_of(actor, weapon)
            options += [moves.Attack(f.id, key) for f in foes if actor.distance_to(f) <= reach]
        elif weapon.reloads:
            options.append(moves.Reload(key))
    for card in view.hand(actor.id):
        spell = board.setting.spells.castings[card].spell
        if aimed := {Aim.ALLY: allies, Aim.FOE: foes}.get(spell.target, allies + foes):
            target = chance.choice(aimed)
            to = _space_near(board, target, spell.move, chance) if spell.move and foes else None
            options.append(moves.Cast(card, target.id, to))
    for item in CONSUMABLES:
        if actor.stock(item.name) and (aimed := allies if item.heal else foes):
            options.append(moves.UseItem(key_of(item.name), chance.choice(aimed).id))
    if not board.is_fight or actor.stock(HEALERS_KIT.name):
        options.append(moves.Tend(chance.choice(allies).id))
    return options


def _space_near(board: Board, who: Combatant, most: int, chance: Chance) -> int:
    """Half the time it is towards a foe, or else a fight would seldom end."""
    low, high = max(1, who.space - most), min(board.setting.length, who.space + most)
    if chance.below(2):
        wanted = min(max(low, chance.choice(board.standing(who.side.other)).space), high)
        if wanted != who.space:
            return wanted
    space = low + chance.below(high - low)
    return space + (space >= who.space)
