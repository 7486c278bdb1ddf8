"""The words for what is laid out on a turn."""

from desktop.games.valoria.table.draft import TurnPlan
from engines.core.phrases import capitalised, counted
from engines.games.valoria.content.gear import UNARMED, item_effect
from engines.games.valoria.rules import moves
from engines.games.valoria.rules.damage import weapon_of
from engines.games.valoria.rules.legality import item_of
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.preview import after_walking
from engines.games.valoria.rules.state import View
from engines.party.foes import FoeAbility


def label_of(view: View, action: Move) -> str:
    """For the main button."""
    match action:
        case moves.Cast(to=to) if to:
            return f"Cast, to space {to}"
        case moves.Walk(to):
            return f"Move {counted(abs(to - view.board.actor.space), 'space')}"
        case moves.UseItem():
            return "Use it"
        case Plain.END:
            return "End turn" if view.board.is_fight else "Turn in"
    return str(action).split()[0].title()


def gist_of(view: View, action: Move) -> str:
    """For the tag on a piece in the air, where no dice are rolled."""
    match action:
        case Plain.DEFEND:
            return "One more defence die"
        case moves.Assist():
            return "One more die on their next action"
        case moves.UseItem(key) if item := item_of(key):
            return capitalised(item_effect(item))
    return label_of(view, action)


def sentence_of(view: View, plan: TurnPlan) -> str:
    """To go above the button."""
    board, (action, via) = view.board, plan
    if isinstance(action, moves.Cast) and action.to:
        return f"Drag {board[action.target].name} to where the spell should carry them."
    doing = _action_text(after_walking(view, via), action)
    return f"Move to {via} and {doing}." if via else f"{capitalised(doing)}."


def invitation_of(view: View) -> str:
    """What can be done, while nothing is laid out."""
    board = view.board
    if not board.is_fight:
        return "Drag Tend, a draught or a healing spell to somebody who is hurt."
    if board.has_acted:
        return "No action is left. Drag your figure to a gold space, or end the turn."
    if board.has_attacked:
        return "The second attack is left. Drag a card to its target, or click a hero."
    if board.has_moved and (holder := board.fighters.get(board.actor.grabbed_by)):
        return f"Grabbed: you can act, but not move. Hit {holder.name} to get free."
    if board.has_moved:
        return "One action is left. Drag a card to its target, or click a foe."
    return "Drag a card to its target, or your figure to a gold space."


def cost_of(view: View, plan: TurnPlan) -> str:
    board, (action, via) = view.board, plan
    if action is Plain.END:
        return ""
    if isinstance(action, moves.Walk):
        return "The turn then ends." if board.has_acted else "Your action is still to come."
    has_second = FoeAbility.SECOND_ATTACK in board.actor.sheet.foe_abilities
    if isinstance(action, moves.Attack) and has_second and not board.has_attacked:
        return "A second attack is still to come."
    is_last = via or board.has_moved or not board.is_fight
    spent = "the card and " if isinstance(action, moves.Cast | moves.UseItem) else ""
    time = "the rest of the turn" if is_last else "your action, and you may still move"
    return f"It uses {spent}{time}."


def _action_text(view: View, action: Move) -> str:
    board = view.board
    match action:
        case moves.Attack(target, key):
            weapon = weapon_of(board.actor.sheet, key) or UNARMED
            if weapon.reach and board.actor.distance_to(board[target]) > weapon.reach:
                return f"throw the {weapon.name} at {board[target].name}"
            return f"attack {board[target].name} ({weapon.name})"
        case moves.Cast(card, target):
            return f"cast {board.setting.spells.castings[card].spell.name} on {board[target].name}"
        case moves.UseItem(key, target) if item := item_of(key):
            return f"use a {item.name} on {board[target].name}"
        case moves.Assist(target):
            return f"assist {board[target].name}"
        case moves.Tend(target):
            return f"tend {board[target].name}"
        case moves.Walk(to):
            return f"move to space {to}"
        case moves.Reload():
            return "reload, to shoot next turn"
        case Plain.END:
            return "end the turn" if board.is_fight else "turn in for the night"
    return "defend until your next turn"
