"""What comes next. Every decision is worked out afresh from the board, so a ruling is safe."""

from functools import lru_cache

from engines.core.decision import Decision, Outcome, results_for
from engines.core.seats import SeatId
from engines.games.t13.content.attack_types import CRIPPLE, FLESH, MAIM
from engines.games.t13.content.boons import dice_of, reduced
from engines.games.t13.content.encounter import Kind
from engines.games.t13.rules import attacks, dealing, events, foe_abilities, injuries
from engines.games.t13.rules.board import SLOTS_FOR_EACH_ANNEX, Combatant
from engines.games.t13.rules.events import Ending, Event, Fate, Why
from engines.games.t13.rules.moves import FOES, PARTY, Question
from engines.games.t13.rules.state import State, pool_of
from engines.games.t13.rules.wounds import Wound, count_of, without

_STANDING = Fate.STANDING
_OPENLY = (Question.ROLL_SOAK, Question.LOCK, Question.REST)


def advance(state: State, log: list[Event]) -> None:
    board = state.board
    board.decision = None
    while board.decision is None and not _is_decided(state, log):
        _step(state, log)


def end(state: State, winner: int | None, ending: Ending, log: list[Event]) -> None:
    board = state.board
    fates = {who: fighter.fate.value for who, fighter in board.fighters.items()}
    board.outcome = Outcome(results_for(winner, 2), ending.value, fates)
    log.append(events.Ended(winner, ending))


def _is_decided(state: State, log: list[Event]) -> bool:
    board = state.board
    if board.outcome is None:
        sides = [each.side for each in board.fighters.values() if each.fate is _STANDING]
        if PARTY not in sides:
            is_wipe = not sides and board.setting.kind.needs_foes
            end(state, None if is_wipe else FOES, Ending.LAST_STANDING, log)
        elif FOES not in sides and board.setting.kind.needs_foes:
            end(state, PARTY, Ending.LAST_STANDING, log)
    return board.outcome is not None


def _ask(state: State, fighter: Combatant, question: Question) -> None:
    state.board.decision = _decision(fighter.seat, question, fighter.id, state.held(fighter.id) > 0)


@lru_cache(maxsize=1024)
def _decision(seat: SeatId, question: Question, who: str, has_cards: bool) -> Decision:
    is_secret = question not in _OPENLY and (question is not Question.BLEED or has_cards)
    return Decision(seat, question.value, who, is_secret)


def _step(state: State, log: list[Event]) -> None:
    board = state.board
    if board.action:
        _ask(state, board[board.action.who], Question.PLAY)
    elif _settle_anyone(state, log):
        pass
    elif board.setting.kind is Kind.INTERLUDE:
        board.order = board.order or tuple(board.fighters)
        _ask(state, board[board.order[0]], Question.REST)
    elif board.attack and not board.attack.is_over:
        if question := attacks.step(state, board.attack, log):
            _ask(state, board[board.attack.target], question)
    elif board.is_between_rounds:
        _open_round(state, log)
    elif board.is_deck_spent or not board.order:
        _end_phase(state, log)
    else:
        _begin_turn(state, board[board.order[0]], log)


def _begin_turn(state: State, fighter: Combatant, log: list[Event]) -> None:
    board = state.board
    may_flee = fighter.sheet.foe_abilities and fighter.is_in
    if may_flee and (why := foe_abilities.reason_to_flee(board, fighter)):
        injuries.put_out(state, fighter, Fate.FLED, log, why)
    elif fighter.is_in and not fighter.grt:
        _ask(state, fighter, Question.ACT)
    else:
        board.order = board.order[1:]
        if fighter.grt:
            fighter.grt -= 1
            log.append(events.Waited(fighter.id, fighter.grt))


def _settle_anyone(state: State, log: list[Event]) -> bool:
    for each in state.board.fighters.values():
        if (each.wounds or each.keep is not None) and each.is_in and _settle(state, each, log):
            return True
    return False


def _settle(state: State, fighter: Combatant, log: list[Event]) -> bool:
    """Deal with one thing that a character owes. Returns whether there was any."""
    if fighter.keep is not None:
        if state.held(fighter.id) > fighter.keep:
            _ask(state, fighter, Question.DISCARD)
            return True
        fighter.keep = None
    if not _may_owe(fighter.wounds, len(fighter.rts)):
        return False
    if owed := injuries.unplaced(fighter):
        at, annexes = owed
        if len(annexes) > 1:
            _ask(state, fighter, Question.LOCK)
        else:
            injuries.lock(fighter, at, annexes[0], log)
        return True
    is_in_ordeal = state.board.setting.kind is not Kind.INTERLUDE and state.board.round > 0
    return is_in_ordeal and count_of(fighter.wounds, FLESH) > 0 and _bleed(state, fighter, log)


def _may_owe(wounds: tuple[Wound, ...], annexes: int) -> bool:
    """A quick test, since most wounds ask nothing more of their bearer."""
    maims = 0
    for wound in wounds:
        level = wound.level
        if level == FLESH or (level == CRIPPLE and wound.annex is None):
            return True
        if level == MAIM:
            maims += 1
    return maims > SLOTS_FOR_EACH_ANNEX * annexes


def _bleed(state: State, fighter: Combatant, log: list[Event]) -> bool:
    wounds = injuries.worsenable(fighter)
    choices = state.held(fighter.id) + len({fighter.wounds[at] for at in wounds})
    if choices > 1:
        _ask(state, fighter, Question.BLEED)
    elif wounds:
        injuries.worsen(state, fighter, wounds[0], log)
    elif choices:
        fighter.wounds = without(fighter.wounds, FLESH)
        dealing.discard(state, fighter.id, state.faces(pool_of(fighter.id)), Why.FLESH, log)
    return choices > 0


def _open_round(state: State, log: list[Event]) -> None:
    board = state.board
    dealing.reshuffle(state)
    board.round, board.phase, board.is_between_rounds = board.round + 1, 0, False
    dice = dice_of(board.setting.options.opening_boon)
    for fighter in board.standing():
        rolled = dealing.roll(state, fighter.id, dice)
        dealing.draw(state, events.Drew(fighter.id, reduced(sum(rolled)), rolled), log)
    # Even if that emptied the deck, somebody acts before the Round ends again.
    board.is_deck_spent = False
    _open_phase(state, log)
    for fighter in board.standing():
        if fighter.snares:
            injuries.inflict(state, fighter, tuple(snare.wound for snare in fighter.snares), log)


def _open_phase(state: State, log: list[Event]) -> None:
    board = state.board
    board.phase += 1
    by_pool = sorted(board.standing(), key=lambda each: (-state.held(each.id), each.seat))
    board.order = tuple([each.id for each in by_pool])
    log.append(events.PhaseBegan(board.round, board.phase))


def _end_phase(state: State, log: list[Event]) -> None:
    board, options = state.board, state.board.setting.options
    board.elapsed += 1
    for fighter in board.standing():
        rts = enumerate(fighter.rts)
        fighter.rts = tuple([rt - 1 if rt and at not in fighter.used else rt for at, rt in rts])
        fighter.used = ()
        if fighter.poison or fighter.sheet.foe_abilities:
            foe_abilities.end_phase(state, fighter, log)
        if board.setting.stages and not board.outcome:
            _run_the_clock(state, fighter, log)
    if _is_decided(state, log):
        return
    if board.elapsed >= options.most_phases:
        end(state, None, Ending.STALL, log)
    elif board.is_deck_spent or board.phase == options.round_phases:
        _end_round(state, log)
    else:
        _open_phase(state, log)


def _run_the_clock(state: State, fighter: Combatant, log: list[Event]) -> None:
    if stage := state.board.stage_of(fighter):
        fighter.progress = fighter.progress._replace(phases=fighter.progress.phases + 1)
        if not 0 < stage.phases <= fighter.progress.phases:
            return
        if state.board.setting.kind is Kind.TASK:
            end(state, FOES, Ending.TOO_SLOW, log)
        else:
            injuries.put_out(state, fighter, Fate.LEFT_BEHIND, log)


def _end_round(state: State, log: list[Event]) -> None:
    board = state.board
    log.append(events.RoundEnded(board.is_deck_spent))
    board.is_between_rounds, board.order = True, ()
    for fighter in board.standing():
        fighter.rts, fighter.grt = (0,) * len(fighter.rts), 0
        fighter.keep = reduced(state.held(fighter.id))
        injuries.fester(fighter, reduced(fighter.sheet.miasma), log)
        injuries.let_go(board, fighter, log)
