"""Whether a move is legal, and if not, why. It asks only what the deciding seat can see."""

from collections.abc import Sequence

from engines.core.errors import IllegalMove, returning_refusal, unknown
from engines.core.phrases import counted, listed
from engines.games.wildcard.content.decks import Printed
from engines.games.wildcard.content.encounter import TARGET_NUMBERS
from engines.games.wildcard.content.rule_links import Rule
from engines.games.wildcard.content.vocabulary import WOUND, Aim, Kind, Side
from engines.games.wildcard.rules import moves
from engines.games.wildcard.rules.arithmetic import band_at, effects_of
from engines.games.wildcard.rules.board import Board, Check, Combatant, Progress
from engines.games.wildcard.rules.moves import Attempt, Move, Play, PlayPart, Question, Turn
from engines.games.wildcard.rules.names import band_name, place_name
from engines.games.wildcard.rules.state import Position

_LONGEST_GOAL = 200
_AWAITED: dict[str, tuple[str, Rule]] = {
    Question.TIE: ("First, say who of the tied goes first.", Rule.TIES),
    Question.TURN: ("It is time for an action: play cards, Move, Pass or make a check.", Rule.TURN),
    Question.TARGET: ("First, the Dealer states a Target Number.", Rule.CHECKS),
    Question.DISCARD: ("First, discard towards the check, if only nothing.", Rule.CHECKS),
    Question.HELP: ("First, help with the check or decline to.", Rule.HELPING),
}


def check(position: Position, move: Move) -> None:
    board = position.board
    if board.decision is None:
        raise IllegalMove("The scene is over.", Rule.ENDING)
    question = board.decision.question
    if question == Question.TURN and isinstance(move, Turn):
        _require_turn(position, board.asked, move)
    elif question == Question.TIE and isinstance(move, moves.GoFirst):
        tied = board.leaders()
        if all(each.id != move.who for each in tied):
            raise IllegalMove(f"The tie is between {listed(c.name for c in tied)}.", Rule.TIES)
    elif question == Question.TARGET and isinstance(move, moves.StateTarget):
        if move.number not in TARGET_NUMBERS:
            raise IllegalMove(f"A Target Number is from 1 to {TARGET_NUMBERS[-1]}.", Rule.CHECKS)
    elif board.check and question != Question.TARGET and isinstance(move, moves.Discard):
        require_discards(position, board.check, board.asked, move.cards)
    else:
        raise IllegalMove(*_AWAITED[question])


obstacle_to = returning_refusal(check)


def require_discards(
    position: Position, check: Check, giver: Combatant, faces: Sequence[str]
) -> None:
    if WOUND in faces:
        raise IllegalMove("A Wound has no emotion and no skill.", Rule.CHECKS)
    _require_held(position, giver, faces)
    if all(check.worth(giver.deck.printed[face], giver.id) for face in faces):
        return
    emotion, skill = check.emotion.title(), position.board.setting.skills[check.skill]
    if giver.id == check.who:
        raise IllegalMove(f"That card has neither {emotion} nor {skill}.", Rule.CHECKS)
    raise IllegalMove(f"A helper’s card must have {emotion}.", Rule.HELPING)


def targets_of(board: Board, actor: Combatant, card: Printed, zone: int) -> list[Combatant]:
    """Those that a card can be played on from a zone."""
    if card.aim is Aim.ZONE or not board.setting.allows(card):
        return []
    aimed_at = board.friends_of if card.aim is Aim.FRIEND else board.foes_of
    return [each for each in aimed_at(actor) if _may_target(actor, card, zone, each)]


def zones_of(board: Board, actor: Combatant, card: Printed | None, zone: int) -> list[int]:
    """Those that a moving card, or with None a Move, can reach from a zone."""
    if actor.held_by:
        return []
    stride = effects_of(card, actor.driven)[0][1] if card else 1
    near = range(max(1, zone - stride), min(board.setting.zones, zone + stride) + 1)
    return [each for each in near if each != zone]


def attempt_obstacle(board: Board, actor: Combatant, index: int) -> str:
    """Why the actor cannot try a challenge now, if it cannot."""
    if not 0 <= index < len(board.progress):
        return f"There is no challenge {index + 1}."
    if actor.side is not Side.PARTY:
        return "Challenges are for the party."
    if board.progress[index] is not Progress.OPEN:
        return f"That challenge has been {board.progress[index]}."
    zone = board.setting.challenges[index].zone
    if board.in_initiative and zone not in (None, actor.zone):
        return f"{actor.name} must first get to {place_name(board.setting, zone or 0)}."
    return ""


def _require_turn(position: Position, actor: Combatant, move: Turn) -> None:
    board = position.board
    if isinstance(move, Attempt):
        _require_attempt(board, actor, move)
    elif not board.in_initiative:
        if move != moves.Pass():
            raise IllegalMove("Outside initiative, make a skill check or wait.", Rule.OUTSIDE)
    elif isinstance(move, Play):
        _require_play(position, actor, move)
    elif isinstance(move, moves.Pass):
        if WOUND in move.cards:
            raise IllegalMove("A Pass cannot discard a Wound.", Rule.PASSING)
        _require_held(position, actor, move.cards)
    elif isinstance(move, moves.PushThrough):
        if not position.pain(actor.id):
            raise IllegalMove(f"{actor.name} holds no Wound.", Rule.PUSHING)
    elif actor.held_by:
        raise _held(board, actor, "flee")
    elif actor.zone not in (1, board.setting.zones):
        raise IllegalMove("To flee, first get to either end of the line.", Rule.MOVING)


def _require_attempt(board: Board, actor: Combatant, attempt: Attempt) -> None:
    if attempt.skill not in board.setting.skills:
        raise IllegalMove(unknown("skill", attempt.skill, board.setting.skills), Rule.CHECKS)
    if len(attempt.goal) > _LONGEST_GOAL:
        raise IllegalMove(f"State the goal in {_LONGEST_GOAL} letters or fewer.", Rule.CHECKS)
    if attempt.challenge is not None and (why := attempt_obstacle(board, actor, attempt.challenge)):
        raise IllegalMove(why, Rule.CHALLENGES)


def _require_held(position: Position, holder: Combatant, faces: Sequence[str]) -> None:
    hand = position.hand(holder.id)
    for face in faces:
        if faces.count(face) > (held := hand.count(face)):
            how_many = f"only {counted(held, 'copy', 'copies')} of" if held else "no"
            raise IllegalMove(f"{holder.name} holds {how_many} {face}.", Rule.CARDS)


def _require_play(position: Position, actor: Combatant, play: Play) -> None:
    board, faces = position.board, play.cards
    if not play.parts:
        raise IllegalMove("Play at least one card.", Rule.PLAYING)
    if WOUND in faces:
        raise IllegalMove("A Wound is played alone, by pushing through it.", Rule.PUSHING)
    _require_held(position, actor, faces)
    if (strides := len(play.parts) - len(faces)) > 1:
        raise IllegalMove("A turn has at most one Move.", Rule.MOVING)
    actions = {actor.deck.printed[face].name for face in faces}
    if len(actions) + strides > 1 and not board.multitasking:
        if strides:
            raise IllegalMove("Without multitasking, a Move is a whole turn.", Rule.MULTITASKING)
        raise IllegalMove("Cards played together must have the same action.", Rule.PLAYING)
    zone = actor.zone
    for part in play.parts:
        card = actor.deck.printed[part.card] if part.card else None
        if card and not board.setting.allows(card):
            raise IllegalMove(f"This scene is peaceful, and {card.name} is not.", Rule.PLAYING)
        if card and card.aim is not Aim.ZONE:
            _require_target(board, actor, card, zone, part.target)
        else:
            _require_stride(board, actor, card, zone, part)
            zone = part.zone


def _require_stride(
    board: Board, actor: Combatant, card: Printed | None, zone: int, part: PlayPart
) -> None:
    if actor.held_by:
        raise _held(board, actor, "move")
    reachable = zones_of(board, actor, card, zone)
    if part.target or part.zone not in reachable:
        way = card.name if card else "A Move"
        zones = listed((place_name(board.setting, each) for each in reachable), "or")
        raise IllegalMove(f"{way} goes from here to {zones}.", Rule.MOVING)


def _held(board: Board, actor: Combatant, deed: str) -> IllegalMove:
    holder = board[actor.held_by].name
    return IllegalMove(
        f"{actor.name} is grabbed, and cannot {deed} until {holder} takes a Wound.",
        Rule.FOE_ABILITIES,
    )


def _may_target(actor: Combatant, card: Printed, zone: int, target: Combatant) -> bool:
    if abs(target.zone - zone) > card.reach and target is not actor:
        return False
    if (target.side is actor.side) != (card.aim is Aim.FRIEND):
        return False
    if actor.held_by and card.aim is Aim.FOE:
        return target.id == actor.held_by
    return card.effects[0][0] is not Kind.HASTEN if target is actor else not card.action.self_only


def _require_target(board: Board, actor: Combatant, card: Printed, zone: int, who: str) -> None:
    if not who:
        raise IllegalMove(f"{card.name} is played on a {card.aim}.", Rule.PLAYING)
    if (target := board.creatures.get(who)) is None:
        raise IllegalMove(unknown("creature", who, board.creatures), Rule.PLAYING)
    if not target.is_standing:
        raise IllegalMove(f"{target.name} has {target.fate}.", Rule.FALLING)
    if _may_target(actor, card, zone, target):
        return
    if card.action.self_only:
        raise IllegalMove(f"{card.name} is only for its player.", Rule.PLAYING)
    if target is actor or (target.side is actor.side) != (card.aim is Aim.FRIEND):
        raise IllegalMove(f"{card.name} is played on a {card.aim}.", Rule.PLAYING)
    if actor.held_by and card.aim is Aim.FOE and who != actor.held_by:
        raise _held(board, actor, "aim at another foe")
    reach = band_name(board.setting, card.action.range)
    gap = band_name(board.setting, band_at(target.zone - zone))
    raise IllegalMove(f"{card.name} reaches {reach}, and {target.name} is at {gap}.", Rule.RANGE)
