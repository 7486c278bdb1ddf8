"""Working out, afresh after every move, who decides next or how the scene has ended."""

from operator import attrgetter

from engines.core.decision import Decision, Outcome, results_for
from engines.games.wildcard.content.vocabulary import ROUND_IP, Side
from engines.games.wildcard.rules import checks, events, foe_abilities, turns
from engines.games.wildcard.rules.board import Board, Combatant, Fate, Progress
from engines.games.wildcard.rules.events import Ending, Log
from engines.games.wildcard.rules.moves import Question
from engines.games.wildcard.rules.state import State

MOST_TURNS = 1000
_PARTY, _DEALER = Side


def advance(state: State, log: Log) -> None:
    board = state.board
    if board.outcome:
        return
    if check := board.check:
        if decision := checks.next_question(state, check):
            board.decision = decision
            return
        checks.settle(state, check, log)
    if board.setting.has_foe_abilities:
        foe_abilities.desert_and_release(board, log)
    if ending := _ending(board):
        end_scene(board, *ending, log)
    elif board.in_initiative:
        _next_on_the_clock(board, log)
    else:
        _next_in_the_party(board, log)


def call_initiative(board: Board, log: Log) -> None:
    board.in_initiative, board.actor = True, ""
    board.round, board.round_began = board.round + 1, board.elapsed
    for creature in board.creatures.values():
        creature.ip = ROUND_IP
    log.append(events.InitiativeCalled())


def end_scene(board: Board, winner: Side | None, reason: Ending, log: Log) -> None:
    fates = {who: fate_of(board, each) for who, each in board.creatures.items()}
    board.outcome = Outcome(results_for(winner, len(Side)), reason.value, fates)
    board.decision = board.check = None
    board.actor = ""
    log.append(events.Ended(winner, reason))


def fate_of(board: Board, creature: Combatant) -> str:
    return (board.setting.falling if creature.fate is Fate.FALLEN else creature.fate).value


def _ending(board: Board) -> tuple[Side | None, Ending] | None:
    sides = board.standing_sides()
    if needs := board.setting.needs:
        if board.progress.count(Progress.MET) >= needs:
            return Side.PARTY, Ending.CHALLENGES
        if len(board.progress) - board.progress.count(Progress.FAILED) < needs:
            return Side.DEALER, Ending.CHALLENGES
    elif _DEALER not in sides:
        return (Side.PARTY, Ending.LAST_STANDING) if sides else (None, Ending.BOTH_OUT)
    if _PARTY not in sides:
        return Side.DEALER, Ending.LAST_STANDING
    return (None, Ending.TURN_LIMIT) if board.turns >= MOST_TURNS else None


def _next_on_the_clock(board: Board, log: Log) -> None:
    leaders, limit = board.leaders(), board.setting.time_limit
    board.elapsed = max(board.elapsed, board.round_began + ROUND_IP - leaders[0].ip)
    if limit is not None and board.elapsed >= limit:
        board.elapsed = limit
        end_scene(board, Side.DEALER, Ending.TIME_LIMIT, log)
        return
    while leaders[0].ip <= 0:
        for creature in board.standing():
            creature.ip += ROUND_IP
        board.round += 1
        board.round_began += ROUND_IP
        log.append(events.RoundBegan(board.round, board.round_began))
    if len(leaders) > 1:
        leaders = [each for each in leaders if each.id == board.actor] or leaders
        leaders.sort(key=attrgetter("seat"))
    people = board.setting.seating.people if len(leaders) > 1 else ()
    if people and (chooser := next((c for c in leaders if c.seat in people), None)):
        # If the turn will be the chooser's side's whoever goes first, its hands may as well be out.
        sight = board.setting.seating.sight(chooser.seat)
        is_among_friends = all(each.seat in sight for each in leaders)
        board.actor = ""
        board.decision = Decision(chooser.seat, Question.TIE, chooser.id, is_among_friends)
    else:
        _give_turn(board, leaders[0])


def _next_in_the_party(board: Board, log: Log) -> None:
    party = board.on_side(Side.PARTY)
    waiting = [each for each in party[board.floor :] + party[: board.floor] if each.is_standing]
    if board.waits < len(waiting):
        _give_turn(board, waiting[0])
    elif board.foes_of(waiting[0]):
        call_initiative(board, log)
        _next_on_the_clock(board, log)
    else:
        end_scene(board, Side.DEALER, Ending.CHALLENGES, log)


def _give_turn(board: Board, creature: Combatant) -> None:
    turns.begin(board, creature)
    board.decision = Decision(creature.seat, Question.TURN, creature.id, needs_secrets=True)
