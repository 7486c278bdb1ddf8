"""Turning a piece dropped on a character into an action, with the walk that it needs."""

from dataclasses import replace

from desktop.games.valoria.table.draft import TurnPlan
from desktop.games.valoria.table.keys import ASSIST, DEFEND, TEND, item_key, weapon_key
from desktop.table.keys import PieceKey, card_key
from engines.games.valoria.ai.adept_values import Planner
from engines.games.valoria.rules import moves
from engines.games.valoria.rules.board import Combatant
from engines.games.valoria.rules.damage import weapon_of
from engines.games.valoria.rules.legality import obstacle_to
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.preview import after_walking
from engines.games.valoria.rules.state import View, hand_of


def action_of(view: View, source: PieceKey, target: Combatant) -> Move | None:
    actor, kind, name = view.board.actor, source.kind, source.name
    hand = view.pile(hand_of(actor.id))
    if kind == "weapon":
        weapon = weapon_of(actor.sheet, name)
        if target is actor:
            return moves.Reload(name) if weapon and weapon.reloads else None
        return moves.Attack(target.id, name)
    if kind == "item":
        return moves.UseItem(name, target.id)
    for handle, card in zip(hand.handles, hand.faces, strict=False):
        if source == card_key(handle):
            spell = view.board.setting.spells.castings[card].spell
            is_shove = spell.move and view.board.is_fight and target.is_up
            to = Planner(view).shove(target, spell.move)[0] if is_shove else None
            return moves.Cast(card, target.id, to)
    actions: dict[PieceKey, Move | None] = {
        DEFEND: Plain.DEFEND if target is actor else None,
        ASSIST: moves.Assist(target.id),
        TEND: moves.Tend(target.id),
    }
    return actions.get(source)


def source_of(view: View, action: Move) -> PieceKey | None:
    """The key of the card that an action is made with, if there is one."""
    match action:
        case moves.Attack(weapon=weapon) | moves.Reload(weapon):
            return weapon_key(weapon)
        case moves.UseItem(item):
            return item_key(item)
        case moves.Cast(card):
            hand = view.pile(hand_of(view.board.actor.id))
            return card_key(hand.handles[hand.faces.index(card)])
        case moves.Assist():
            return ASSIST
        case moves.Tend():
            return TEND
    return DEFEND if action is Plain.DEFEND else None


def with_approach(view: View, action: Move) -> TurnPlan:
    """The shortest walk that makes the action legal, if it needs one and there is one."""
    here, length = view.board.actor.space, view.board.setting.length
    if obstacle_to(view, action):
        for space in sorted(range(1, length + 1), key=lambda space: abs(space - here))[1:]:
            if obstacle_to(view, moves.Walk(space)):
                break
            if obstacle_to(after_walking(view, space), action) is None:
                return TurnPlan(action, space)
    return TurnPlan(action)


def best_attack(view: View, target: str) -> TurnPlan | None:
    here = view.board.actor.space
    for _, space, action in [] if view.board.has_acted else Planner(view).plans():
        if isinstance(action, moves.Attack) and action.target == target:
            return TurnPlan(replace(action, using=()), None if space == here else space)
    return None
