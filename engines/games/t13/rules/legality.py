"""Whether a move may be made, and if not, the rule that refuses it."""

from collections.abc import Sequence

from engines.core.errors import IllegalMove, returning_refusal, unknown
from engines.core.pack import CARDS
from engines.core.phrases import counted, figured, listed, possessive
from engines.games.t13.content.attack_types import NATURES, type_of
from engines.games.t13.content.rule_links import Rule
from engines.games.t13.rules import injuries, plans
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.defence import can_soak
from engines.games.t13.rules.moves import (
    TASKS,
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
from engines.games.t13.rules.state import Position, pool_of
from engines.games.t13.rules.strikes import Card, pips_of

_ANSWERS: dict[str, tuple[tuple[object, ...], Rule]] = {
    Question.ACT: ((Plain.DRAW, Plain.PASS, Plain.CONCEDE, Use, Play), Rule.ACTIONS),
    Question.PLAY: ((Play,), Rule.ACTIONS),
    Question.DEFEND: ((Plain.PASS, Use, Play), Rule.ACTIVE),
    Question.ROLL_SOAK: ((Plain.ROLL, Plain.PASS), Rule.PIP_SOAK),
    Question.SOAK: ((Soak,), Rule.CARD_SOAK),
    Question.DISCARD: ((Discard,), Rule.POOL),
    Question.BLEED: ((Discard, Worsen), Rule.WOUNDS),
    Question.LOCK: ((Lock,), Rule.WOUNDS),
    Question.REST: ((Plain.PASS, Plain.WAIT, Use), Rule.OUTSIDE),
}


def check(position: Position, move: Move) -> None:
    board = position.board
    if board.decision is None:
        raise IllegalMove("The Ordeal is over.", Rule.ENDING)
    fighter, question = board.decider, board.decision.question
    answers, rule = _ANSWERS[question]
    if (move if isinstance(move, Plain) else type(move)) not in answers:
        raise IllegalMove(f"Not now: {fighter.name} is to {TASKS[question]}.", rule)
    match move:
        case Play():
            _check_play(position, fighter, move)
        case Use(annex):
            _check_use(fighter, annex)
        case Soak():
            _check_soak(position, fighter, move)
        case Discard(faces):
            _require_held(position, fighter, faces)
            if len(faces) != (owed := discards_owed(position)):
                raise IllegalMove(f"{fighter.name} must discard {counted(owed, 'card')}.", rule)
        case Worsen(wound) if wound not in injuries.worsenable(fighter):
            raise IllegalMove("A Flesh wound aggravates another wound, below Carnage.", rule)
        case Lock(annex) if annex not in lockable(fighter):
            raise IllegalMove("This wound cannot take that Annex: choose another.", rule)


obstacle_to = returning_refusal(check)


def discards_owed(position: Position) -> int:
    fighter = position.board.decider
    return 1 if fighter.keep is None else position.held(fighter.id) - fighter.keep


def lockable(fighter: Combatant) -> list[int]:
    owed = injuries.unplaced(fighter)
    return owed[1] if owed else []


def is_defending(board: Board) -> bool:
    if board.action:
        return board.action.is_defence
    return board.decision is not None and board.decision.question == Question.DEFEND


def _require_held(position: Position, fighter: Combatant, faces: Sequence[str]) -> None:
    pool = position.faces(pool_of(fighter.id))
    for face in faces:
        if faces.count(face) > (held := pool.count(face)):
            lacks = "only one" if held == 1 else "too few of the" if held else "no"
            raise IllegalMove(f"{fighter.name} holds {lacks} {CARDS[face].name}.", Rule.POOL)


def _check_use(fighter: Combatant, annex: int) -> None:
    if annex not in range(len(fighter.rts)):
        has = counted(len(fighter.rts), "Annex", "Annexes")
        raise IllegalMove(f"{fighter.name} has {has}.", Rule.ANNEXES)
    name = fighter.sheet.annexes[annex].name
    if fighter.is_locked(annex):
        raise IllegalMove(f"{name} is Crippled until that wound is healed.", Rule.WOUNDS)
    if rt := fighter.rts[annex]:
        raise IllegalMove(f"{name} is not ready: it has RT {rt} to go.", Rule.RECOVERY)


def _check_play(position: Position, fighter: Combatant, play: Play) -> None:
    board, purpose = position.board, play.purpose
    if is_defending(board) != (purpose is Purpose.DEFEND):
        why = "There is no attack to defend." if purpose is Purpose.DEFEND else "Defend first."
        raise IllegalMove(why, Rule.ACTIVE)
    if not play.faces:
        raise IllegalMove("Play at least one card.", Rule.ACTIONS)
    _require_held(position, fighter, play.faces)
    if len(play.faces) > (most := fighter.plays(board.annex_in_use)):
        means = "This Annex plays up to" if board.action else "Without an Annex you play"
        raise IllegalMove(f"{means} {counted(most, 'card')}.", Rule.ACTIONS)
    _check_buying(board, fighter, play)
    _check_targets(board, fighter, play)
    if play.types:
        _check_types(position, play)
    if purpose is Purpose.PREPARE:
        return
    if purpose is Purpose.STUNT and board.stage_of(fighter) is None:
        raise IllegalMove(f"There is no Stage before {fighter.name}.", Rule.STAGES)
    if not (cards := plans.spread(position, play).cards):
        raise IllegalMove(
            f"The cost of {figured(plans.cost(board, play), 'Pip')} would take every card.",
            Rule.COSTS,
        )
    if purpose is Purpose.HEAL or purpose is Purpose.FREE:
        for who in play.targets:
            _check_help(board, board[who], purpose, cards)


def _check_types(position: Position, play: Play) -> None:
    if play.purpose is not Purpose.ATTACK:
        raise IllegalMove("Only an attack has a type.", Rule.TYPES)
    if position.board.setting.options.types_by_annex:
        raise IllegalMove("In this Ordeal the Annex sets the type.", Rule.TYPES)
    cards = plans.spread(position, play).cards
    for kind in play.types:
        if cards and not any(type_of(card.suit, kind) for card in cards):
            suits = listed(dict.fromkeys([NATURES[kind].suit.title(), "Spades"]), "or")
            raise IllegalMove(f"{kind.title()} is made with {suits}.", Rule.TYPES)


def _check_buying(board: Board, fighter: Combatant, play: Play) -> None:
    if not (play.rt or play.grt):
        return
    if board.action is None or play.purpose is Purpose.PREPARE:
        raise IllegalMove("Only a Full Action that spends its cards buys off RT.", Rule.COSTS)
    rt, grt = plans.recovery(fighter, board.action.annex)
    if not (0 <= play.rt <= rt and 0 <= play.grt <= grt):
        raise IllegalMove(f"There is only RT {rt} and GRT {grt} to buy off.", Rule.COSTS)


def _check_targets(board: Board, fighter: Combatant, play: Play) -> None:
    is_attack = play.purpose is Purpose.ATTACK
    rule = Rule.ATTACKING if is_attack else Rule.HEALING
    if bool(play.targets) != play.purpose.is_aimed:
        raise IllegalMove("That has no target." if play.targets else "Choose a target.", rule)
    for who in play.targets:
        if who not in board.fighters:
            raise IllegalMove(unknown("character", who, board.fighters), rule)
        target = board[who]
        if play.targets.count(who) > 1:
            raise IllegalMove(f"{target.name} is named twice.", rule)
        if not target.is_in:
            raise IllegalMove(f"{target.name} is out of the Ordeal.", Rule.ENDING)
        if (target.side == fighter.side) == is_attack:
            raise IllegalMove(f"{target.name} is {'' if is_attack else 'not '}on your side.", rule)


def _check_help(board: Board, target: Combatant, purpose: Purpose, cards: tuple[Card, ...]) -> None:
    fighter, annex = board.decider, board.annex_in_use
    lowered = f" A Distract lowers {possessive(fighter.name)} card." if fighter.distracts else ""
    if purpose is Purpose.FREE:
        if not plans.loosens(fighter, target, cards, annex):
            needs = "A Snare needs a Club, then a Diamond, of its Pips."
            raise IllegalMove(needs + lowered, Rule.SNARES)
    elif not target.wounds:
        raise IllegalMove(f"{target.name} has no wound to heal.", Rule.HEALING)
    elif not plans.heals(fighter, target, cards, annex):
        needs = "It takes a Heart or the wound’s suit, of a higher Class."
        raise IllegalMove(needs + lowered, Rule.HEALING)


def _check_soak(position: Position, fighter: Combatant, move: Soak) -> None:
    attack, layer = position.board.incoming, plans.layer_met(position.board)
    _require_held(position, fighter, [face for face, _ in move.pairs])
    if len(move.pairs) > attack.allowance:
        most = counted(attack.allowance, "card")
        raise IllegalMove(f"{layer.name} may play {most} this time.", Rule.CARD_SOAK)
    if len({index for _, index in move.pairs}) < len(move.pairs):
        raise IllegalMove("Only one card may meet each attacking card.", Rule.CARD_SOAK)
    for face, index in move.pairs:
        if index not in range(len(attack.blows)):
            has = counted(len(attack.blows), "card")
            raise IllegalMove(f"The attack has {has}.", Rule.CARD_SOAK)
        blow, most_pips = attack.blows[index], layer.dice.max_soak
        if not can_soak(blow, most_pips, attack.penetration):
            raise IllegalMove(f"That is beyond the Max Soak of {most_pips}.", Rule.PASSIVE)
        if pips_of(face) > blow.pips:
            raise IllegalMove(
                f"It takes a card of {figured(blow.pips, 'Pip')} or fewer.", Rule.CARD_SOAK
            )
