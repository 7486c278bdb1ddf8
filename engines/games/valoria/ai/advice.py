"""A move in a player's words, with the reason for it, as a hint or a review gives it."""

from engines.core.evaluator import Advice
from engines.core.percentages import percent
from engines.core.phrases import capitalised, counted, listed
from engines.games.valoria.ai.adept_values import Planner
from engines.games.valoria.content.gear import UNARMED, item_effect
from engines.games.valoria.content.spells import effect_of
from engines.games.valoria.rules import moves
from engines.games.valoria.rules.ability_offers import offer
from engines.games.valoria.rules.board import Board, Combatant, Moment
from engines.games.valoria.rules.damage import weapon_of
from engines.games.valoria.rules.dice_pools import speed
from engines.games.valoria.rules.legality import can_wield, chosen, item_of, range_of
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.preview import (
    abilities_for,
    after_walking,
    chance_to_turn,
    preview_roll,
)
from engines.games.valoria.rules.rolling import Rolling
from engines.games.valoria.rules.state import View

_GIVING_UP = "The fight is lost, but nobody else is hurt."


def advice_on(view: View, move: Move) -> Advice:
    board = view.board
    if board.pending:
        return _answer(board, move)
    if isinstance(move, Rolling):
        return _roll(board, move)
    match move:
        case moves.Walk(to):
            return _walk(view, to)
        case moves.Assist(target):
            return Advice(f"Assist {board[target].name}", "Their next action has one more die.")
        case moves.UseItem(key, target) if item := item_of(key):
            reason = f"{capitalised(item_effect(item))}, with no roll."
            return Advice(f"{item.name} on {board[target].name}", reason)
        case moves.Reload():
            return Advice("Reload", "It can shoot again next turn.")
        case Plain.DEFEND:
            return Advice("Defend", f"One more defence die. {_exposure(board)}")
        case Plain.END if board.is_fight:
            return Advice("Stay, and end the turn", _exposure(board))
        case Plain.END:
            return Advice("Turn in", "Sleep heals wounds equal to Body.")
        case Plain.PASS:
            return Advice("Give up the check", "It fails, but cannot fail critically.")
        case Plain.FLEE | Plain.YIELD:
            return Advice(move.title(), _GIVING_UP)
    return Advice("A ruling", "")


def _roll(board: Board, move: Rolling) -> Advice:
    roll_preview = preview_roll(board, move)
    who, target = roll_preview.request.who, roll_preview.request.target
    chance = percent(roll_preview.odds.success)
    if isinstance(move, moves.Attack):
        title = f"{(weapon_of(who.sheet, move.weapon) or UNARMED).name} at {target.name}"
        wounds = counted(roll_preview.wounds[0], "wound")
        aim, reason = "hit", f"A hit deals {wounds}, of {target.left} left."
    elif isinstance(move, moves.Cast):
        spell = board.setting.spells.castings[move.card].spell
        title = f"{spell.name} on {target.name}" + (f", to {move.to}" if move.to else "")
        aim, reason = "work", f"{capitalised(effect_of(spell))}."
    elif isinstance(move, moves.Tend):
        title, aim, reason = f"Tend {target.name}", "work", "It heals one wound."
    else:
        title, aim, reason = f"Let {who.name} try", "pass", "Each check is tried only once."
    if abilities := chosen(abilities_for(board, move), move.using):
        title += f", with {listed(each.name for each in abilities)}"
    return Advice(title, reason, f"{chance} to {aim}.")


def _walk(view: View, to: int) -> Advice:
    there = after_walking(view, to)
    if not view.board.has_acted:
        then = advice_on(there, Planner(there).plans()[0].action)
        return Advice(f"Move to {to}. {then.title}", then.reason, then.odds)
    return Advice(f"Move to {to}", _exposure(there.board))


def _exposure(board: Board) -> str:
    actor = board.actor
    near = [foe.name for foe in board.standing(actor.side.other) if _can_reach(board, foe, actor)]
    if not near:
        return f"No foe’s weapon can reach space {actor.space} next turn."
    return f"{listed(near)} can reach space {actor.space} next turn."


def _can_reach(board: Board, who: Combatant, target: Combatant) -> bool:
    arms = (each for each in (*who.sheet.weapons, UNARMED) if can_wield(who, each))
    return who.distance_to(target) <= speed(board, who) + max(range_of(who, each) for each in arms)


def _answer(board: Board, move: Move) -> Advice:
    roll = board.pending
    if roll is None or (found := offer(board, roll)) is None:
        raise RuntimeError("No ability is on offer.")
    if not isinstance(move, moves.Invoke):
        names = listed(each.name for each in found[1])
        return Advice(f"Save {names}", "There may be more at stake in a later roll.")
    [ability] = chosen(found[1], [move.ability])
    if roll.moment is Moment.LANDING:
        return Advice(f"Use {ability.name}", ability.effect)
    chance = percent(chance_to_turn(board, roll, ability))
    return Advice(
        f"Use {ability.name}", ability.effect, f"{chance} that the roll then goes your way."
    )
