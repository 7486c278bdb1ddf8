"""Turning a piece dropped on a character into an action, with the walk that it needs."""

from dataclasses import replace

from desktop.games.valoria.table.display_state import Reach
from desktop.games.valoria.table.draft import TurnPlan
from desktop.games.valoria.table.keys import ASSIST, DEFEND, TEND, item_key, weapon_key
from desktop.table.keys import PieceKey, card_key
from engines.core.errors import IllegalMove
from engines.games.valoria.ai.adept_values import Planner
from engines.games.valoria.content.gear import UNARMED
from engines.games.valoria.content.spells import Aim
from engines.games.valoria.rules import moves
from engines.games.valoria.rules.board import Combatant
from engines.games.valoria.rules.damage import weapon_of
from engines.games.valoria.rules.legality import (
    ASSIST_RANGE,
    can_wield,
    item_of,
    obstacle_to,
    range_of,
)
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


def with_approach(view: View, action: Move, via: int | None = None) -> TurnPlan:
    """The walk to `via` if the action is legal there, or else the shortest that it needs."""
    if via and obstacle_to(after_walking(view, via), action) is None:
        return TurnPlan(action, via)
    here, length = view.board.actor.space, view.board.setting.length
    if obstacle_to(view, action):
        for space in sorted(range(1, length + 1), key=lambda space: abs(space - here))[1:]:
            if obstacle_to(view, moves.Walk(space)):
                break
            if obstacle_to(after_walking(view, space), action) is None:
                return TurnPlan(action, space)
    return TurnPlan(action)


def obstacle_to_card(view: View, source: PieceKey) -> IllegalMove | None:
    """If a card can be played on nobody, why not on the likeliest target."""
    actor, refusals = view.board.actor, []
    for each in view.board.fighters.values():
        if (action := action_of(view, source, each)) is None:
            continue
        plan = with_approach(view, action)
        if (obstacle := obstacle_to(after_walking(view, plan.via), action)) is None:
            return None
        is_wrong_side = _is_hostile(view, action) == (each.side is actor.side)
        unlikeliness = is_wrong_side, not each.is_up, each is actor, actor.distance_to(each)
        refusals.append((unlikeliness, obstacle))
    return min(refusals, key=lambda each: each[0])[1] if refusals else None


def _is_hostile(view: View, action: Move) -> bool:
    if isinstance(action, moves.Cast):
        return view.board.setting.spells.castings[action.card].spell.target is Aim.FOE
    if isinstance(action, moves.UseItem) and (item := item_of(action.item)):
        return not item.heal
    return isinstance(action, moves.Attack)


def reach_of(view: View, plan: TurnPlan | None) -> Reach | None:
    """Of the action that is laid out or, with none, of the weapon that reaches furthest."""
    actor, book = view.board.actor, view.board.setting.spells
    start = (plan and plan.space) or actor.space
    match plan and plan.action:
        case moves.Cast(card):
            return Reach(book.castings[card].spell.name, start, book.range)
        case moves.UseItem(key) if item := item_of(key):
            return Reach(item.name, start, item.range)
        case moves.Assist():
            return Reach("Assist", start, ASSIST_RANGE)
        case moves.Attack(weapon=key):
            weapon = weapon_of(actor.sheet, key) or UNARMED
        case None | moves.Walk() if not view.board.has_acted:
            arms = (each for each in (*actor.sheet.weapons, UNARMED) if can_wield(actor, each))
            weapon = max(arms, key=lambda each: range_of(actor, each))
        case _:
            return None
    return Reach(weapon.name, start, range_of(actor, weapon))


def best_attack(view: View, target: str) -> TurnPlan | None:
    here = view.board.actor.space
    for _, space, action in [] if view.board.has_acted else Planner(view).attacks_on(target):
        if isinstance(action, moves.Attack):
            return TurnPlan(replace(action, using=()), None if space == here else space)
    return None
