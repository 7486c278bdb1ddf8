"""Carrying a scene on to its next decision, which is always worked out afresh from the state."""

from engines.core.decision import Decision, Outcome, results_for
from engines.games.valoria.content.encounter import Kind
from engines.games.valoria.content.vocabulary import Side
from engines.games.valoria.rules import dice_pools, effects, foe_abilities, rolling
from engines.games.valoria.rules.ability_offers import offer
from engines.games.valoria.rules.board import Board, Combatant, Moment, Question
from engines.games.valoria.rules.events import Ended, Ending, Event, Ordered, RoundBegan
from engines.games.valoria.rules.legality import can_nurse, may_attempt
from engines.games.valoria.rules.state import State, hand_of

LAST_ROUND = 100
_LOSERS_FATES = {Ending.FLIGHT: "fled", Ending.SURRENDER: "yielded"}


def advance(state: State, log: list[Event]) -> None:
    board = state.board
    board.decision, kind, is_fight = None, board.setting.kind, board.is_fight
    while board.outcome is None and board.decision is None:
        if board.setting.has_foe_abilities and not board.pending:
            foe_abilities.flee_and_release(board, log)
        if roll := board.pending:
            if found := offer(board, roll):
                board.decision = Decision(found[0].seat, Question.ABILITY, found[0].id)
            else:
                rolling.move_on(state, roll, log)
        elif (is_fight or kind is Kind.TRIAL) and board.is_felled(Side.PARTY):
            end_scene(board, Side.FOES, Ending.DEFEAT, log)
        elif is_fight and board.is_felled(Side.FOES):
            end_scene(board, Side.PARTY, Ending.DEFEAT, log)
        elif board.tasks:
            _pose_task(board)
        elif not is_fight and kind is Kind.TRIAL:
            is_won = 2 * sum(board.results) >= len(board.results)
            end_scene(board, Side.PARTY if is_won else Side.FOES, Ending.TRIAL, log)
        elif not board.order:
            _set_order(state, log)
        elif _has_a_say(state):
            actor = board.actor
            may_cast = not board.has_acted and hand_of(actor.id) in state.cards.zones
            board.decision = Decision(actor.seat, Question.TURN, actor.id, may_cast)
        else:
            end_turn(state, log)


def end_turn(state: State, log: list[Event]) -> None:
    board = state.board
    if board.actor.poison:
        foe_abilities.suffer_poison(board.actor, log)
    if not (board.setting.has_foe_abilities and board.is_felled(Side.PARTY)):
        next_turn(state, log)


def next_turn(state: State, log: list[Event]) -> None:
    board = state.board
    if board.turn + 1 < len(board.order):
        board.turn += 1
    elif not board.is_fight:
        _sleep(state, log)
    elif board.round == LAST_ROUND:
        end_scene(board, None, Ending.ROUND_LIMIT, log)
    else:
        board.turn, board.round = 0, board.round + 1
        log.append(RoundBegan(board.round))
    open_turn(board)
    if board.setting.has_foe_abilities and not board.outcome:
        foe_abilities.regenerate(board.actor, log)


def end_scene(board: Board, winner: Side | None, ending: Ending, log: list[Event]) -> None:
    def fate(each: Combatant) -> str:
        if not each.is_up:
            return "fled" if each.has_fled else "down"
        return "standing" if each.side is winner else _LOSERS_FATES.get(ending, "standing")

    fates = {who: fate(each) for who, each in board.fighters.items()}
    board.outcome = Outcome(results_for(winner, len(Side)), ending.value, fates)
    log.append(Ended(winner, ending))


def drop_lapsed_roll(board: Board) -> None:
    """A ruling may fell somebody in the middle of a roll."""
    roll = board.pending
    if roll and not (board[roll.who].is_up and (board[roll.target].is_up or not board.is_fight)):
        roll.moment = Moment.DONE


def _pose_task(board: Board) -> None:
    able = [each for each in may_attempt(board) if each.is_up]
    if not able:
        board.tasks = board.tasks[1:]
        return
    # A person speaks for the party, if there is one in it.
    people = board.setting.seating.people
    voice = next((each for each in able if each.seat in people), able[0])
    board.decision = Decision(voice.seat, Question.CHECK, voice.id)


def _set_order(state: State, log: list[Event]) -> None:
    board = state.board
    fighters = list(board.fighters.values())
    if board.is_fight:
        for each in fighters:
            roll_initiative(state, each)
        fighters.sort(key=lambda each: initiative_rank(board, each))
        scores = ((f.id, dice_pools.initiative_of(board, f)) for f in fighters if f.is_up)
        log.append(Ordered(tuple(scores)))
        log.append(RoundBegan(1))
    board.order, board.round = tuple(each.id for each in fighters), 1
    open_turn(board)


def roll_initiative(state: State, who: Combatant) -> None:
    pool = dice_pools.total(dice_pools.initiative_pool(state.board, who))
    who.initiative = rolling.throw_for(state, who.id, pool)


def initiative_rank(board: Board, who: Combatant) -> tuple[int, ...]:
    """The lowest acts first."""
    return -dice_pools.initiative_of(board, who), -who.sheet.body, who.side, who.seat


def open_turn(board: Board) -> None:
    actor = board.actor
    board.has_moved, board.has_acted = bool(actor.grabbed_by), actor.is_stunned
    board.has_attacked = actor.is_defending = actor.is_stunned = False


def _has_a_say(state: State) -> bool:
    board = state.board
    if not board.actor.is_up:
        return False
    if board.is_fight:
        return not (board.has_moved and board.has_acted)
    # Any card at all counts, since passing over a hand would tell that it cannot heal.
    return can_nurse(board, has_spell=hand_of(board.actor.id) in state.cards.zones)


def _sleep(state: State, log: list[Event]) -> None:
    for each in state.board.fighters.values():
        effects.heal(each, each.sheet.body, log)
    effects.new_day(state, log)
    end_scene(state.board, None, Ending.REST, log)
