"""What the main button offers on a turn, and the words for it."""

from dataclasses import replace

from desktop.games.valoria.table.draft import TurnPlan
from engines.core.phrases import capitalised, counted
from engines.games.valoria.ai.adept_values import Planner
from engines.games.valoria.content.gear import UNARMED, item_effect
from engines.games.valoria.rules import moves
from engines.games.valoria.rules.damage import weapon_of
from engines.games.valoria.rules.legality import item_of
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.preview import after_walking
from engines.games.valoria.rules.state import View


def obvious_plan(view: View) -> TurnPlan:
    """The best attack or spell, or else a way to have one next turn.

    It spends no item and no ability: those are the player's to think of.
    """
    board, here = view.board, view.board.actor.space
    if not board.is_fight or board.has_acted:
        return TurnPlan(Plain.END)
    planner = Planner(view)
    for worth, space, action in planner.plans():
        if isinstance(action, moves.Cast) and (action.to or worth <= 0):
            continue
        if isinstance(action, moves.Attack | moves.Cast):
            return TurnPlan(replace(action, using=()), None if space == here else space)
        if isinstance(action, moves.Reload):
            return TurnPlan(action)
    post = planner.post()
    return TurnPlan(Plain.DEFEND if post == here else moves.Walk(post))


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
    if action is Plain.END and not board.is_fight:
        return "Drag Tend, a draught or a healing spell to somebody who is hurt."
    things = ["your token"] if board.is_fight and not board.has_moved else []
    things += [] if board.has_acted else ["a card"]
    if action is Plain.END:
        return f"You may still drag {' or '.join(things)}."
    doing = _action_text(after_walking(view, via), action)
    doing = f"Move to {via} and {doing}" if via else capitalised(doing)
    return f"{doing}. Or drag {' or '.join(things)}."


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
    return "defend until your next turn"
