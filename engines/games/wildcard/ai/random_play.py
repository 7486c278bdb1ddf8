"""A legal move at random. It never flees, since that would only make it easier to beat."""

from engines.core.chance import Chance
from engines.games.wildcard.content.encounter import TARGET_NUMBERS
from engines.games.wildcard.content.vocabulary import Aim
from engines.games.wildcard.rules import moves
from engines.games.wildcard.rules.board import Board, Combatant
from engines.games.wildcard.rules.legality import attempt_obstacle, targets_of, zones_of
from engines.games.wildcard.rules.moves import Attempt, Move, Play, PlayPart, Question
from engines.games.wildcard.rules.state import View

_OWN_GOAL_ODDS = 20


def random_move(view: View, chance: Chance) -> Move:
    board = view.board
    creature, question = board.asked, board.decision and board.decision.question
    if question == Question.TIE:
        return moves.GoFirst(chance.choice(board.leaders()).id)
    if question == Question.TARGET:
        return moves.StateTarget(chance.choice(TARGET_NUMBERS[:6]))
    if check := board.check:
        cards = (creature.deck.printed[face] for face in view.hand(creature.id))
        useful = [card.face for card in cards if check.worth(card, creature.id)]
        return moves.Discard(tuple(chance.sample(useful, chance.below(len(useful) + 1))))
    return _turn(view, creature, chance)


def _turn(view: View, actor: Combatant, chance: Chance) -> Move:
    """Each card in the hand is as likely a start as each other kind of action."""
    board, hand = view.board, view.hand(actor.id)
    options = ["check", "pass", *((*hand, "move", "push") if board.in_initiative else ())]
    while (option := options.pop(chance.below(len(options)))) != "pass":
        if option == "check":
            if attempt := _attempt(view, actor, chance):
                return attempt
        elif option == "push":
            if view.pain(actor.id):
                return moves.PushThrough()
        elif parts := _parts(board, actor, hand, "" if option == "move" else option, chance):
            return Play(parts)
    count = chance.below(len(hand) + 1) if board.in_initiative else 0
    return moves.Pass(tuple(chance.sample(hand, count)))


def _attempt(view: View, actor: Combatant, chance: Chance) -> Attempt | None:
    board = view.board
    goals: list[int | None] = [
        index for index in range(len(board.progress)) if not attempt_obstacle(board, actor, index)
    ]
    if not chance.below(_OWN_GOAL_ODDS):
        goals.append(None)
    if not goals or not (hand := view.hand(actor.id)):
        return None
    card = actor.deck.printed[chance.choice(hand)]
    return Attempt(card.emotion, card.skill, chance.choice(goals))


def _parts(
    board: Board, actor: Combatant, hand: tuple[str, ...], first: str, chance: Chance
) -> tuple[PlayPart, ...]:
    printed, rest = actor.deck.printed, [*hand, ""]
    rest.remove(first)
    if not board.multitasking:
        rest = [
            face for face in rest if face and first and printed[face].name == printed[first].name
        ]
    parts: list[PlayPart] = []
    zone = actor.zone
    for face in (first, *[face for face in rest if chance.below(2)]):
        card = printed.get(face)
        if card and not board.setting.allows(card):
            break
        if card is None or card.aim is Aim.ZONE:
            if actor.held_by:
                break
            zone = chance.choice(zones_of(board, actor, card, zone))
            parts.append(PlayPart(face, zone=zone))
        elif targets := targets_of(board, actor, card, zone):
            parts.append(PlayPart(face, chance.choice(targets).id))
        else:
            break
    return tuple(parts)
