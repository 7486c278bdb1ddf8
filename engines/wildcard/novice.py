"""The `novice` AI.

It plays its cards one at a time, in the order held, on whoever is nearest. It never looks at the
clock or at what drives it, and it pushes through a Wound only when it dares not play a card.
"""

from collections.abc import Iterator

from engines.core.chance import Chance
from engines.wildcard import check_tactics, tactics
from engines.wildcard.board import Creature
from engines.wildcard.decks import Printed
from engines.wildcard.legality import targets_of
from engines.wildcard.moves import Deed, Discard, Move, Pass, Play, PushThrough, Question
from engines.wildcard.state import View
from engines.wildcard.vocabulary import Aim, Kind
from engines.wildcard.worth import Appraiser

_NERVE = 0.5
"""The chance of falling that it will run."""


def novice(view: View, chance: Chance) -> Move:
    board = view.board
    question = board.decision and board.decision.question
    if board.check and question != Question.TARGET:
        return Discard(check_tactics.needed_cards(view, board.check, board.asked))
    if question != Question.TURN or not board.in_initiative:
        return tactics.adept(view, chance)
    return next(_impulses(Appraiser(view, board.asked)))


def _impulses(judge: Appraiser) -> Iterator[Move]:
    view, actor = judge.view, judge.actor
    hand = view.hand(actor.id)
    if judge.errands:
        yield from (attempt for _, attempt in check_tactics.attempts(judge))
    if not hand or view.risk(actor.id, 1) > _NERVE:
        yield PushThrough() if view.pain(actor.id) else Pass()
    for face in hand:
        if target := _nearest_target(judge, actor.deck.printed[face]):
            yield Play((Deed(face, target.id),))
    if (stride := tactics.best_deed(judge, None, actor.zone, {})) and stride[0] > 0:
        yield Play((stride[1],))
    yield Pass(hand[:1])


def _nearest_target(judge: Appraiser, card: Printed) -> Creature | None:
    actor = judge.actor
    targets = targets_of(judge.board, actor, card, actor.zone)
    if card.effects[0][0] is Kind.HEAL:
        targets = [each for each in targets if each.wounds]
    if card.aim is Aim.FOE and judge.errands:
        targets = [each for each in targets if each.zone == actor.zone]
    return min(targets, key=lambda each: abs(each.zone - actor.zone), default=None)
