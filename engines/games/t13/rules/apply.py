"""Making a move."""

from engines.games.t13.content.attack_types import DISTRACT, FLESH
from engines.games.t13.content.boons import dice_of
from engines.games.t13.content.encounter import Kind
from engines.games.t13.rules import attacks, dealing, events, flow, injuries, legality, plans
from engines.games.t13.rules.board import Combatant, FullAction, Progress
from engines.games.t13.rules.events import Ending, Event, Fate, Verdict, Why
from engines.games.t13.rules.moves import (
    Discard,
    Lock,
    Move,
    Plain,
    Play,
    Purpose,
    Question,
    Soak,
    Use,
    Worsen,
)
from engines.games.t13.rules.state import DISCARDS, State, pool_of, prepared_by
from engines.games.t13.rules.strikes import Spread, spread_of
from engines.games.t13.rules.wounds import hindrance, without
from engines.party.foes import FoeAbility


def apply(state: State, move: Move) -> list[Event]:
    legality.check(state, move)
    return apply_trusted(state, move)


def apply_trusted(state: State, move: Move) -> list[Event]:
    log: list[Event] = []
    decision = state.board.decision
    assert decision
    if decision.question == Question.REST:
        _rest(state, state.board.decider, move, log)
    else:
        _answer(state, decision.question, move, log)
    flow.advance(state, log)
    return log


def is_forced(state: State) -> bool:
    decision = state.board.decision
    if decision is None or decision.question != Question.DISCARD:
        return False
    return len(set(state.faces(pool_of(state.board.decider.id)))) == 1


def _answer(state: State, question: str, move: Move, log: list[Event]) -> None:
    board, fighter = state.board, state.board.decider
    if question == Question.ACT:
        board.order, board.attack = board.order[1:], None
    match move:
        case Play():
            _play(state, fighter, move, log)
        case Use():
            _use(state, fighter, move, log)
        case Plain.DRAW:
            dealing.draw(state, events.Drew(fighter.id, 1), log)
            fighter.keep = fighter.limit
        case Plain.PASS if question == Question.ACT:
            log.append(events.Waited(fighter.id))
            fighter.keep = fighter.limit
        case Plain.PASS:
            verdict = Verdict.UNDEFENDED if question == Question.DEFEND else Verdict.DECLINED
            attacks.let_by(board.incoming, verdict, log)
        case Plain.CONCEDE:
            injuries.put_out(state, fighter, Fate.CONCEDED, log)
        case Plain.ROLL:
            attacks.roll_soak(state, log)
        case Soak():
            attacks.play_soak(state, move, log)
        case Discard(faces) if question == Question.BLEED:
            fighter.wounds = without(fighter.wounds, FLESH)
            dealing.discard(state, fighter.id, faces, Why.FLESH, log)
        case Discard(faces):
            why = Why.ROUND if board.is_between_rounds else Why.LIMIT
            dealing.discard(state, fighter.id, faces, why, log)
        case Worsen(wound):
            injuries.worsen(state, fighter, wound, log)
        case Lock(annex) if owed := injuries.unplaced(fighter):
            injuries.lock(fighter, owed[0], annex, log)


def _use(state: State, fighter: Combatant, move: Use, log: list[Event]) -> None:
    board, is_defence = state.board, legality.is_defending(state.board)
    for_cards = move.for_cards or is_defence
    count = board.draws(fighter, move.annex, for_cards)
    levels = 0 if for_cards else board.levels(fighter, move.annex)
    if for_cards:
        _spend_held_levels(fighter)
    dealing.draw(state, events.Drew(fighter.id, count, annex=move.annex), log)
    board.action = FullAction(fighter.id, move.annex, levels, is_defence)
    if not state.held(fighter.id):
        come_to_nothing(state, board.action, log)


def come_to_nothing(state: State, action: FullAction, log: list[Event]) -> None:
    """A Full Action with no card to play still tires."""
    state.board.action = None
    _tire(state.board[action.who], action.annex, 0, 0, log)
    if action.is_defence:
        attacks.let_by(state.board.incoming, Verdict.UNDEFENDED, log)


def _spend_held_levels(fighter: Combatant) -> None:
    if fighter.progress.levels:
        fighter.progress = fighter.progress._replace(levels=0)


def _spend_distracts(fighter: Combatant, spread: Spread) -> None:
    fighter.wounds = without(fighter.wounds, DISTRACT, len(spread.cards))


def _tire(fighter: Combatant, annex: int, rt_off: int, grt_off: int, log: list[Event]) -> None:
    rt, grt = plans.recovery(fighter, annex)
    fighter.rts = (*fighter.rts[:annex], rt - rt_off, *fighter.rts[annex + 1 :])
    fighter.grt += grt - grt_off
    fighter.used += (annex,)
    log.append(events.Tired(fighter.id, annex, rt - rt_off, grt - grt_off))


def _play(state: State, fighter: Combatant, play: Play, log: list[Event]) -> None:
    board, who, purpose = state.board, fighter.id, play.purpose
    prepared, cost = plans.joining(state, purpose), plans.cost(board, play)
    spread = spread_of(play.faces, prepared, cost)
    paid = tuple([card.face for card in spread.paid])
    is_plain = purpose is Purpose.ATTACK or purpose is Purpose.PREPARE
    changes = (0, ()) if is_plain else plans.changes(fighter, spread.cards, board.annex_in_use)
    targets, is_area = play.targets, plans.is_area_attack(board, play)
    log.append(
        events.Played(who, purpose, play.faces, prepared, paid, cost, targets, *changes, is_area)
    )
    if board.action:
        _tire(fighter, board.action.annex, play.rt, play.grt, log)
    if prepared:
        state.cards.move_all(prepared_by(who), DISCARDS)
    dealing.put_down(
        state, who, play.faces, prepared_by(who) if purpose is Purpose.PREPARE else DISCARDS
    )
    match purpose:
        case Purpose.ATTACK:
            attacks.launch(state, spread, play)
            _spend_held_levels(fighter)
        case Purpose.DEFEND:
            attacks.defend(state, spread, log)
        case Purpose.HEAL:
            _heal(state, fighter, spread, play.targets, log)
        case Purpose.STUNT:
            _stunt(state, fighter, spread, log)
        case Purpose.FREE:
            for target in map(board.__getitem__, play.targets):
                target.snares = plans.after_freeing(
                    fighter, target, spread.cards, board.annex_in_use
                )
                log.append(events.SnaresChanged(target.id, target.snares))
    if purpose not in (Purpose.PREPARE, Purpose.HEAL):
        _spend_distracts(fighter, spread)
    board.action, fighter.keep = None, fighter.limit


def _heal(
    state: State, healer: Combatant, spread: Spread, targets: tuple[str, ...], log: list[Event]
) -> None:
    board, cards, annex = state.board, spread.cards, state.board.annex_in_use
    after = {who: plans.after_healing(healer, board[who], cards, annex) for who in targets}
    raised = {who: plans.raised_by(board[who], healer, cards, annex) for who in targets}
    _spend_distracts(healer, spread)
    for who, wounds in after.items():
        log.append(events.Healed(who, board[who].wounds, wounds, raised[who]))
        injuries.rewound(board[who], wounds)
        if board[who].poison:
            board[who].poison = 0
            log.append(events.Relieved(who, FoeAbility.POISON))


def _stunt(state: State, fighter: Combatant, spread: Spread, log: list[Event]) -> None:
    board, stage = state.board, fighter.progress.stage
    attempt = plans.attempted(board, spread.cards, board.annex_in_use)
    log.append(events.Attempted(fighter.id, stage, attempt))
    if not attempt.is_passed:
        return
    # The Phase in which a Stage is reached does not count against it.
    reached = Progress(stage + 1, -1, attempt.spare_pips)
    for each in board.standing(fighter.side) if board.setting.kind is Kind.TASK else [fighter]:
        held = each.progress.levels + (attempt.spare_levels if each is fighter else 0)
        each.progress = reached._replace(levels=held)
    if reached.stage == len(board.setting.stages):
        flow.end(state, fighter.side, Ending.FINISHED, log)


def _rest(state: State, fighter: Combatant, move: Move, log: list[Event]) -> None:
    board = state.board
    match move:
        case Use(annex):
            level, fighter.wounds = hindrance(fighter.wounds)
            dice = dice_of(fighter.sheet.annexes[annex].boon)
            rolled = () if level == FLESH else dealing.roll(state, fighter.id, dice)
            log.append(events.Tested(fighter.id, annex, rolled, level))
        case Plain.WAIT:
            injuries.fester(fighter, 1, log)
        case Plain.PASS:
            board.order = board.order[1:]
            if not board.order:
                flow.end(state, None, Ending.RESTED, log)
