"""One turn: its action, then its cost, then the draw."""

from engines.games.wildcard.content.vocabulary import WOUND
from engines.games.wildcard.rules import effects, events, foe_abilities, hands
from engines.games.wildcard.rules.arithmetic import MOVE_COST, PUSH_COST, discard_cost, play_cost
from engines.games.wildcard.rules.board import Board, Combatant, Fate
from engines.games.wildcard.rules.events import Log
from engines.games.wildcard.rules.moves import Flee, Pass, Play, PushThrough
from engines.games.wildcard.rules.state import PAIN, State


def cost_of(actor: Combatant, move: Play | Pass | PushThrough | Flee) -> int:
    match move:
        case Play():
            cards = [actor.deck.printed[face] for face in move.cards]
            return play_cost([(card.name, card.cost) for card in cards])
        case Pass(faces):
            return discard_cost(len(faces))
        case PushThrough():
            return PUSH_COST
        case Flee():
            return MOVE_COST


def begin(board: Board, creature: Combatant) -> None:
    if board.actor != creature.id:
        board.actor, creature.guard = creature.id, 0


def act(state: State, move: Play | Pass | PushThrough | Flee, log: Log) -> None:
    """All of a turn but the draw. Chance says only which cards are crowded out, not how many."""
    board = state.board
    actor = board[board.actor]
    match move:
        case Play():
            effects.resolve(state, actor, move, log)
        case Pass(faces):
            log.append(events.Passed(actor.id, hands.discard(state, actor.id, faces)))
            board.waits += 1
        case PushThrough():
            wound = hands.discard(state, actor.id, [WOUND], PAIN)
            log.append(events.PushedThrough(actor.id, wound))
        case Flee():
            actor.fate = Fate.FLED
            log.append(events.Fled(actor.id))
    end_action(state, actor, cost_of(actor, move), log)


def end_action(state: State, actor: Combatant, cost: int, log: Log) -> None:
    board = state.board
    if board.setting.has_foe_abilities:
        foe_abilities.follow_action(state, actor, log)
    if board.in_initiative:
        actor.ip -= cost
        log.append(events.Spent(actor.id, cost, actor.ip))


def finish(state: State, log: Log) -> None:
    board = state.board
    for creature in [board[board.actor]] if board.in_initiative else board.standing():
        hands.draw_up(state, creature, log)
    if not board.in_initiative:
        board.floor = list(board.creatures).index(board.actor) + 1
    board.actor = ""
    board.turns += 1
