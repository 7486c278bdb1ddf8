"""Making a move."""

from engines.games.valoria.content.checks import Grade
from engines.games.valoria.content.gear import UNARMED
from engines.games.valoria.content.vocabulary import Harm, Skill
from engines.games.valoria.rules import effects, flow, legality, moves, rolling
from engines.games.valoria.rules.ability_offers import declarable, offer
from engines.games.valoria.rules.board import Combatant, Question
from engines.games.valoria.rules.damage import weapon_of
from engines.games.valoria.rules.events import Act, Did, Ending, Event, Walked
from engines.games.valoria.rules.moves import Move, Plain
from engines.games.valoria.rules.state import State, discards_of, hand_of


def apply(state: State, move: Move) -> list[Event]:
    legality.check(state, move)
    return apply_trusted(state, move)


def apply_trusted(state: State, move: Move) -> list[Event]:
    board = state.board
    log: list[Event] = []
    if board.decision and board.decision.question != Question.TURN:
        _answer(state, board.decider, move, log)
    elif move is Plain.END:
        flow.end_turn(state, log)
    elif move is Plain.FLEE or move is Plain.YIELD:
        ending = Ending.FLIGHT if move is Plain.FLEE else Ending.SURRENDER
        flow.end_scene(board, board.actor.side.other, ending, log)
    elif isinstance(move, moves.Walk):
        log.append(Walked(board.actor.id, board.actor.space, move.to))
        board.actor.space, board.has_moved = move.to, True
    else:
        _act(state, board.actor, move, log)
    flow.advance(state, log)
    return log


def is_forced(state: State) -> bool:
    """In a fight one can always yield, and a check or an ability can always be let go."""
    board = state.board
    if board.is_fight or board.pending or board.tasks:
        return False
    spells = (board.setting.spells.castings[card].spell for card in state.hand(board.actor.id))
    has_spell = any(spell.is_for_camp for spell in spells)
    return not (has_spell or legality.can_nurse(board, has_spell=False))


def _answer(state: State, who: Combatant, move: Move, log: list[Event]) -> None:
    board = state.board
    if isinstance(move, moves.Attempt):
        _roll_for(state, move, log)
    elif (roll := board.pending) is None:
        log.append(Did(who.id, Act.GIVE_UP))
        rolling.close_task(board, who, Grade.FAILURE, log)
    elif isinstance(move, moves.Invoke) and (found := offer(board, roll)):
        [ability] = legality.chosen(found[1], [move.ability])
        rolling.invoke(state, roll, who, ability, log)
    else:
        roll.declined += (who.id,)


def _act(state: State, actor: Combatant, move: Move, log: list[Event]) -> None:
    board = state.board
    board.has_acted = board.is_fight
    if isinstance(move, rolling.Rolling):
        _roll_for(state, move, log)
    elif isinstance(move, moves.Assist):
        board[move.target].is_assisted = True
        log.append(Did(actor.id, Act.ASSIST, target=move.target))
    elif isinstance(move, moves.UseItem) and (item := legality.item_of(move.item)):
        target = board[move.target]
        actor.spent += (item.name,)
        log.append(Did(actor.id, Act.ITEM, item.name, target.id))
        effects.heal(target, item.heal, log)
        if item.fire:
            effects.wound(target, effects.item_damage(item, target), log, Harm.FIRE)
    elif isinstance(move, moves.Reload):
        name = (weapon_of(actor.sheet, move.weapon) or UNARMED).name
        at = actor.unready.index(name)
        actor.unready = actor.unready[:at] + actor.unready[at + 1 :]
        log.append(Did(actor.id, Act.RELOAD, name))
    else:
        actor.is_defending = True
        log.append(Did(actor.id, Act.DEFEND))
    actor.is_assisted = False


def _roll_for(state: State, move: rolling.Rolling, log: list[Event]) -> None:
    request, to = rolling.roll_request(state.board, move), None
    who, card = request.who, ""
    if isinstance(move, moves.Cast):
        cards, hand, card, to = state.cards, hand_of(who.id), move.card, move.to
        held = [each for each in cards[hand] if cards.faces[each] == card]
        cards.move(held[:1], hand, discards_of(who.id))
    elif isinstance(move, moves.Attack):
        weapon = weapon_of(who.sheet, move.weapon) or UNARMED
        if request.skill is Skill.RANGED and (weapon.reloads or weapon.reach):
            who.unready += (weapon.name,)
    elif isinstance(move, moves.Tend):
        request.target.is_tended = True
    allowed = declarable(who, request.purpose, request.skill, card) if move.using else []
    rolling.declare(state.board, request, legality.chosen(allowed, move.using), to, log)
