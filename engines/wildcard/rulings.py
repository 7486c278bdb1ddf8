"""The GM's rulings, which may come at any decision."""

from engines.core.errors import IllegalMove, unknown
from engines.core.phrases import slug
from engines.wildcard import effects, events, flow, hands, moves, scenes
from engines.wildcard.board import Board, Fate
from engines.wildcard.decks import Deck, ready_foes
from engines.wildcard.encounter import MOST_FOES, unused_id
from engines.wildcard.events import Ending, Log
from engines.wildcard.headings import Rule
from engines.wildcard.moves import Adjust, Figure, Ruling
from engines.wildcard.state import State
from engines.wildcard.vocabulary import ROUND_IP, Falling, Side


def reinforcements(board: Board) -> dict[str, Deck]:
    """The decks that a foe can be added from, by the word that moves use: the scene's first."""
    present = {slug(each.deck.name): each.deck for each in board.on_side(Side.DEALER)}
    return present | {slug(deck.name): deck for deck in ready_foes()} | present


def require_legal(board: Board, ruling: Ruling) -> None:
    if why := _obstacle(board, ruling):
        raise IllegalMove(why, Rule.RULINGS)


def _obstacle(board: Board, ruling: Ruling) -> str:
    match ruling:
        case moves.Drive(who) | Adjust(who) if who not in board.creatures:
            return unknown("creature", who, board.creatures)
        case moves.Drive(who) | Adjust(who) if not board[who].is_standing:
            return f"{board[who].name} has {board[who].fate}."
        case Adjust(by=by) if not 0 < abs(by) <= ROUND_IP:
            return f"Adjust a figure by 1 to {ROUND_IP}, up or down."
        case Adjust(who, Figure.ZONE, by) if not 1 <= board[who].zone + by <= board.setting.zones:
            return f"The zones run from 1 to {board.setting.zones}."
        case Adjust(who, Figure.WOUNDS, by) if by < 0 and not board[who].wounds:
            return f"{board[who].name} has no Wound."
        case Adjust(figure=Figure.IP) if not board.in_initiative:
            return "Nobody has IP outside initiative."
        case Adjust(who, Figure.IP, by) if board[who].ip + by > ROUND_IP:
            return f"Nobody can have more than {ROUND_IP} IP."
        case moves.SetInitiative() | moves.Rest() if board.check:
            return "Finish the skill check first."
        case moves.SetInitiative(is_on) if is_on == board.in_initiative:
            return f"Initiative is already {'on' if is_on else 'off'}."
        case moves.AddFoe() if len(board.on_side(Side.DEALER)) >= MOST_FOES:
            return f"The table has room for {MOST_FOES} foes."
        case moves.AddFoe(name) if slug(name) not in (decks := reinforcements(board)):
            return unknown("foe", name, (deck.name for deck in decks.values()))
    return ""


def apply(state: State, ruling: Ruling, log: Log) -> None:
    board = state.board
    log.append(events.Ruled())
    match ruling:
        case moves.Drive(who, emotion):
            effects.drive(board[who], emotion, log)
        case Adjust(who, Figure.WOUNDS, by) if by > 0:
            hands.wound(state, board[who], by, 0, log)
        case Adjust(who, Figure.WOUNDS, by):
            hands.heal(state, board[who], -by, log)
        case Adjust(who, Figure.IP, by):
            effects.shift(board[who], by, log)
        case Adjust(who, Figure.ZONE, by):
            effects.place(board[who], board[who].zone + by, log, is_forced=True)
        case moves.SetInitiative(True):
            flow.call_initiative(board, log)
        case moves.SetInitiative(False):
            board.in_initiative, board.actor, board.floor, board.waits = False, "", 0, 0
            log.append(events.InitiativeEnded())
            for creature in board.standing():
                hands.draw_up(state, creature, log)
        case moves.SetMultitasking(is_on):
            board.multitasking = is_on
            log.append(events.MultitaskingSet(is_on))
        case moves.AddFoe(name):
            _add_foe(state, reinforcements(board)[slug(name)], log)
        case moves.Rest():
            _rest(state, log)
        case moves.EndScene(winner):
            flow.end_scene(board, winner, Ending.RULING, log)


def _add_foe(state: State, deck: Deck, log: Log) -> None:
    """It enters at the far end, at the present moment on the clock."""
    board = state.board
    kin = sum(each.deck.name == deck.name for each in board.creatures.values())
    name = f"{deck.name} {kin + 1}" if kin else deck.name
    who = unused_id(name, board.creatures)
    foe = scenes.creature(board.setting, who, name, deck, Side.DEALER, board.setting.zones)
    foe.ip = board.leaders()[0].ip
    board.creatures[who] = foe
    log.append(events.Joined(who))
    hands.deal_in(state, foe, log)


def _rest(state: State, log: Log) -> None:
    """The fallen get up, at the present moment on the clock, unless falling is death."""
    board, now = state.board, state.board.leaders()[0].ip
    log.append(events.Rested())
    for hero in board.on_side(Side.PARTY):
        if hero.fate is Fate.FALLEN and board.setting.falling is not Falling.DEAD:
            hero.fate, hero.ip = Fate.STANDING, now
        if hero.is_standing and hero.wounds:
            hands.heal(state, hero, hero.wounds, log)
            hands.draw_up(state, hero, log)
