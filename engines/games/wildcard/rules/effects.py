"""What cards and rewards do."""

from engines.games.wildcard.content.decks import Printed
from engines.games.wildcard.content.vocabulary import Emotion, Kind, Side
from engines.games.wildcard.rules import events, hands
from engines.games.wildcard.rules.arithmetic import effects_of, wounds_through
from engines.games.wildcard.rules.board import Board, Combatant
from engines.games.wildcard.rules.events import Log
from engines.games.wildcard.rules.moves import Play
from engines.games.wildcard.rules.state import State


def resolve(state: State, actor: Combatant, play: Play, log: Log) -> None:
    """In order. A card whose target has fallen to an earlier one is spent for nothing."""
    board = state.board
    if faces := play.cards:
        log.append(events.Played(actor.id, hands.discard(state, actor.id, faces)))
    for face, target, zone in play.parts:
        if face:
            card = actor.deck.printed[face]
            log.append(events.Used(actor.id, face, target, card.emotion is actor.driven))
        if not target:
            place(actor, zone, log, is_forced=False)
            continue
        effects = effects_of(card, actor.driven)
        for each in touched(board, card, board[target]):
            for kind, amount in effects:
                befall(state, actor, each, kind, amount, card.emotion, log)


def touched(board: Board, card: Printed, target: Combatant) -> list[Combatant]:
    if not card.action.area:
        return [target]
    return [each for each in board.friends_of(target) if each.zone == target.zone]


def befall(
    state: State,
    source: Combatant,
    target: Combatant,
    kind: Kind,
    amount: int,
    emotion: Emotion,
    log: Log,
) -> None:
    if not target.is_standing:
        return
    match kind:
        case Kind.WOUND:
            strike(state, target, amount, log)
        case Kind.GUARD:
            target.guard += amount
            log.append(events.Guarded(target.id, amount))
        case Kind.HEAL:
            hands.heal(state, target, amount, log)
        case Kind.DELAY:
            shift(target, -amount, log)
        case Kind.HASTEN:
            # Nobody is hurried on to before the present, so the clock never runs backwards.
            shift(target, max(0, min(amount, source.ip - target.ip)), log)
        case Kind.DRIVE | Kind.CALM:
            drive(target, emotion if kind is Kind.DRIVE else None, log)
        case Kind.PUSH | Kind.PULL:
            end = displaced(source, target, amount if kind is Kind.PUSH else -amount)
            place(target, min(max(end, 1), state.board.setting.zones), log, is_forced=True)


def strike(state: State, target: Combatant, wounds: int, log: Log) -> None:
    through = wounds_through(wounds, target.guard)
    target.guard -= wounds - through
    hands.wound(state, target, through, wounds - through, log)


def displaced(source: Combatant, target: Combatant, away: int) -> int:
    """A pull stops at the puller. From Melee, a push is towards the target's own end."""
    gap = target.zone - source.zone
    outwards = 1 if gap > 0 or (gap == 0 and target.side is Side.DEALER) else -1
    return target.zone + outwards * max(away, -abs(gap))


def place(creature: Combatant, zone: int, log: Log, *, is_forced: bool) -> None:
    if zone != creature.zone:
        log.append(events.Moved(creature.id, creature.zone, zone, is_forced))
        creature.zone = zone


def shift(creature: Combatant, ip: int, log: Log) -> None:
    if ip:
        creature.ip += ip
        log.append(events.Shifted(creature.id, ip))


def drive(creature: Combatant, emotion: Emotion | None, log: Log) -> None:
    if emotion is not creature.driven:
        creature.driven = emotion
        log.append(events.Driven(creature.id, emotion))
