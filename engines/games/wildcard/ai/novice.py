"""The `novice` AI.

It plays its cards one at a time, in the order held, on whoever is nearest. It never looks at the
clock or at what drives it, and it pushes through a Wound only when it dares not play a card.
"""

from collections.abc import Iterator

from engines.core.chance import Chance
from engines.games.wildcard.ai import adept, skill_checks
from engines.games.wildcard.ai.adept_values import AdeptValues
from engines.games.wildcard.content.decks import Printed
from engines.games.wildcard.content.vocabulary import Aim, Kind
from engines.games.wildcard.rules.board import Combatant
from engines.games.wildcard.rules.legality import targets_of
from engines.games.wildcard.rules.moves import (
    Discard,
    Move,
    Pass,
    Play,
    PlayPart,
    PushThrough,
    Question,
)
from engines.games.wildcard.rules.state import View

_NERVE = 0.5
"""The chance of falling that it will run."""


def novice(view: View, chance: Chance) -> Move:
    board = view.board
    question = board.decision and board.decision.question
    if board.check and question != Question.TARGET:
        return Discard(skill_checks.needed_cards(view, board.check, board.asked))
    if question != Question.TURN or not board.in_initiative:
        return adept.adept(view, chance)
    return next(_impulses(AdeptValues(view, board.asked)))


def _impulses(values: AdeptValues) -> Iterator[Move]:
    view, actor = values.view, values.actor
    hand = view.hand(actor.id)
    if values.challenges:
        yield from (attempt for _, attempt in skill_checks.attempts(values))
    if not hand or view.risk(actor.id, 1) > _NERVE:
        yield PushThrough() if view.pain(actor.id) else Pass()
    for face in hand:
        if target := _nearest_target(values, actor.deck.printed[face]):
            yield Play((PlayPart(face, target.id),))
    if (stride := adept.best_part(values, None, actor.zone, {})) and stride[0] > 0:
        yield Play((stride[1],))
    yield Pass(hand[:1])


def _nearest_target(values: AdeptValues, card: Printed) -> Combatant | None:
    actor = values.actor
    targets = targets_of(values.board, actor, card, actor.zone)
    if card.effects[0][0] is Kind.HEAL:
        targets = [each for each in targets if each.wounds]
    if card.aim is Aim.FOE and values.preference:
        targets = values.preferred(targets, {})
    if card.aim is Aim.FOE and values.challenges:
        targets = [each for each in targets if each.zone == actor.zone]
    return min(targets, key=lambda each: abs(each.zone - actor.zone), default=None)
