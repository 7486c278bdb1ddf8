"""Whether a move may be made. It reads only the board and the mover's hand."""

from collections.abc import Sequence

from engines.core.errors import IllegalMove, returning_refusal, unknown
from engines.core.pack import CARDS
from engines.core.phrases import counted
from engines.games.valoria.content.abilities import Ability
from engines.games.valoria.content.gear import CONSUMABLES, DRAUGHT, HEALERS_KIT, Item, Weapon
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.rule_links import Rule
from engines.games.valoria.content.spells import Aim
from engines.games.valoria.content.vocabulary import Side, Skill
from engines.games.valoria.rules import moves
from engines.games.valoria.rules.ability_offers import declarable, offer
from engines.games.valoria.rules.board import Board, Combatant, Purpose, Question
from engines.games.valoria.rules.damage import weapon_of
from engines.games.valoria.rules.dice_pools import skill_used, speed
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.state import Position

ASSIST_RANGE = 5


def check(position: Position, move: Move) -> None:
    board = position.board
    if board.decision is None:
        raise IllegalMove("The scene is over.")
    if board.decision.question == Question.ABILITY:
        _check_answer(board, move)
    elif board.decision.question == Question.CHECK:
        _check_attempt(board, move)
    else:
        _check_turn(position, move)


obstacle_to = returning_refusal(check)


def can_wield(who: Combatant, weapon: Weapon) -> bool:
    return who.is_ready(weapon) and not (weapon.two_handed and who.sheet.shield)


def range_of(who: Combatant, weapon: Weapon) -> int:
    """The furthest that it can strike in these hands, or -1 if they cannot use it at all."""
    return max(
        weapon.reach or -1, weapon.range if weapon.range and who.sheet.body >= weapon.body else -1
    )


def item_of(key: str) -> Item | None:
    return next((item for item in CONSUMABLES if key_of(item.name) == key), None)


def chosen(allowed: Sequence[Ability], keys: Sequence[str]) -> list[Ability]:
    """The abilities that a move names, each of which must be among those allowed."""
    found = [each for each in allowed if key_of(each.name) in keys]
    if len(found) != len(keys):
        names = ", ".join(each.name for each in allowed) or "none"
        raise IllegalMove(
            f"That ability cannot be used now. Those that can: {names}.", Rule.ABILITIES
        )
    return found


def may_attempt(board: Board) -> list[Combatant]:
    called = board.tasks[0].who
    return [board[called]] if called else board.standing(Side.PARTY)


def can_nurse(board: Board, *, has_spell: bool) -> bool:
    """Whether the actor can do anything for anyone in camp."""
    has_cure = has_spell or board.actor.stock(DRAUGHT.name)
    return any(each.wounds and (has_cure or not each.is_tended) for each in board.fighters.values())


def _check_answer(board: Board, move: Move) -> None:
    if isinstance(move, moves.Invoke) and board.roll and (found := offer(board, board.roll)):
        chosen(found[1], [move.ability])
    elif move is not Plain.PASS:
        raise IllegalMove("An ability is on offer: use it or pass.", Rule.ABILITIES)


def _check_attempt(board: Board, move: Move) -> None:
    if isinstance(move, moves.Attempt):
        who = _someone(board, move.who)
        _require_up(who)
        if all(each is not who for each in may_attempt(board)):
            raise IllegalMove(f"This check is not for {who.name}.", Rule.TRIALS)
        chosen(declarable(who, Purpose.CHECK, board.tasks[0].check.skill), move.using)
    elif move is not Plain.PASS:
        raise IllegalMove("A check is waiting: attempt it or pass.", Rule.TRIALS)


def _check_turn(position: Position, move: Move) -> None:
    board = position.board
    actor = board.actor
    if move is Plain.END:
        return
    if move is Plain.PASS or isinstance(move, moves.Attempt | moves.Invoke):
        raise IllegalMove(f"It is {actor.name}’s turn to move and act.", Rule.TURNS)
    if not board.is_fight and not isinstance(move, moves.Cast | moves.Tend | moves.UseItem):
        raise IllegalMove("In camp there is only healing to be done.", Rule.REST)
    if move is Plain.FLEE or move is Plain.YIELD:
        return
    if isinstance(move, moves.Walk):
        _check_walk(board, actor, move.to)
    elif board.has_acted:
        raise IllegalMove(f"{actor.name} has no action left this turn.", Rule.TURNS)
    elif isinstance(move, moves.Attack):
        _check_attack(board, actor, move)
    elif isinstance(move, moves.Cast):
        _check_cast(board, actor, position.hand(actor.id), move)
    elif isinstance(move, moves.Assist):
        _check_assist(board, actor, _someone(board, move.target))
    elif isinstance(move, moves.UseItem):
        _check_item(board, actor, move)
    elif isinstance(move, moves.Tend):
        _check_tend(board, actor, move)
    elif isinstance(move, moves.Reload):
        weapon = _weapon(actor, move.weapon)
        if not (weapon.reloads and weapon.name in actor.unready):
            raise IllegalMove(f"The {weapon.name} needs no reloading.", Rule.WEAPONS)


def _check_walk(board: Board, actor: Combatant, to: int) -> None:
    if board.has_moved and actor.grabbed_by:
        raise IllegalMove(f"{actor.name} is grabbed, and cannot move.", Rule.FOE_ABILITIES)
    if board.has_moved:
        raise IllegalMove(f"{actor.name} has moved already this turn.", Rule.MOVING)
    _require_space(board, actor, to, speed(board, actor), Rule.MOVING)


def _check_attack(board: Board, actor: Combatant, move: moves.Attack) -> None:
    weapon, target = _weapon(actor, move.weapon), _someone(board, move.target)
    if not actor.is_ready(weapon):
        state = "must be reloaded" if weapon.reloads else "has been thrown"
        raise IllegalMove(f"The {weapon.name} {state}.", Rule.WEAPONS)
    if not can_wield(actor, weapon):
        raise IllegalMove(
            f"The {weapon.name} needs two hands, and a shield takes one.", Rule.WEAPONS
        )
    reach, distance = range_of(actor, weapon), actor.distance_to(target)
    if reach < distance <= weapon.range and actor.sheet.body < weapon.body:
        raise IllegalMove(f"The {weapon.name} needs Body {weapon.body} at range.", Rule.WEAPONS)
    _require_target(board, actor, target, Aim.FOE, reach, Rule.ATTACKS)
    if move.using:
        chosen(declarable(actor, Purpose.ATTACK, skill_used(weapon, distance)), move.using)


def _check_cast(board: Board, actor: Combatant, hand: Sequence[str], move: moves.Cast) -> None:
    if move.card not in hand:
        raise IllegalMove(f"{actor.name} does not hold the {CARDS[move.card].name}.", Rule.MAGIC)
    book, target = board.setting.spells, _someone(board, move.target)
    spell = book.castings[move.card].spell
    if not board.is_fight and not spell.is_for_camp:
        raise IllegalMove("In camp there is only healing to be done.", Rule.REST)
    _require_target(board, actor, target, spell.target, book.range, Rule.MAGIC)
    if not (spell.move and board.is_fight):
        if move.to is not None:
            raise IllegalMove(f"{spell.name} moves nobody.", Rule.MAGIC)
    elif move.to is None:
        raise IllegalMove(f"Say where {spell.name} moves {target.name}.", Rule.MAGIC)
    else:
        _require_space(board, target, move.to, spell.move, Rule.MAGIC)
    if move.using:
        chosen(declarable(actor, Purpose.CAST, Skill.MAGIC, move.card), move.using)


def _check_assist(board: Board, actor: Combatant, target: Combatant) -> None:
    if target is actor:
        raise IllegalMove("Assist is for somebody else.", Rule.ASSIST)
    _require_target(board, actor, target, Aim.ALLY, ASSIST_RANGE, Rule.ASSIST)
    if target.is_assisted:
        raise IllegalMove(f"{target.name} is assisted already.", Rule.ASSIST)


def _check_item(board: Board, actor: Combatant, move: moves.UseItem) -> None:
    item, target = item_of(move.item), _someone(board, move.target)
    if item is None or not actor.stock(item.name):
        raise IllegalMove(f"{actor.name} has no such item to use.", Rule.ITEMS)
    _require_target(
        board, actor, target, Aim.ALLY if item.heal else Aim.FOE, item.range, Rule.ITEMS
    )
    if item.heal:
        _require_hurt(target)


def _check_tend(board: Board, actor: Combatant, move: moves.Tend) -> None:
    target = _someone(board, move.target)
    if board.is_fight and not actor.stock(HEALERS_KIT.name):
        raise IllegalMove("Tending wounds in a fight takes a healer’s kit.", Rule.ITEMS)
    _require_target(board, actor, target, Aim.ALLY, HEALERS_KIT.range, Rule.WOUNDS)
    _require_hurt(target)
    if target.is_tended:
        raise IllegalMove(f"{target.name} has been tended once today.", Rule.WOUNDS)
    chosen(declarable(actor, Purpose.TEND, Skill.MEDICINE), move.using)


def _someone(board: Board, who: str) -> Combatant:
    if who not in board.fighters:
        raise IllegalMove(unknown("character", who, board.fighters))
    return board[who]


def _weapon(who: Combatant, key: str) -> Weapon:
    if (weapon := weapon_of(who.sheet, key)) is None:
        keys = [*(key_of(each.name) for each in who.sheet.weapons), "unarmed"]
        raise IllegalMove(unknown(f"weapon of {who.name}’s", key, keys), Rule.WEAPONS)
    return weapon


def _require_up(who: Combatant) -> None:
    if not who.is_up:
        raise IllegalMove(f"{who.name} is out of the fight.", Rule.WOUNDS)


def _require_hurt(who: Combatant) -> None:
    if not who.wounds:
        raise IllegalMove(f"{who.name} is unhurt.", Rule.WOUNDS)


def _require_target(
    board: Board, actor: Combatant, target: Combatant, aim: Aim, reach: int, rule: Rule
) -> None:
    if aim is not Aim.ANYONE and (aim is Aim.ALLY) != (target.side is actor.side):
        raise IllegalMove(f"That is for {'an ally' if aim is Aim.ALLY else 'a foe'}.", rule)
    if board.is_fight:
        _require_up(target)
        if (distance := actor.distance_to(target)) > reach:
            away = counted(distance, "space")
            raise IllegalMove(
                f"{target.name} is {away} away, and that reaches {max(0, reach)}.", rule
            )


def _require_space(board: Board, who: Combatant, to: int, most: int, rule: Rule) -> None:
    if not 1 <= to <= board.setting.length:
        raise IllegalMove(f"The spaces run from 1 to {board.setting.length}.", rule)
    if to == who.space:
        raise IllegalMove(f"{who.name} is there already.", rule)
    if abs(to - who.space) > most:
        raise IllegalMove(f"{who.name} can move up to {counted(most, 'space')}.", rule)
