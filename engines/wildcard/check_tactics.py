"""How the AI opens skill checks, and what it gives to them."""

from collections.abc import Iterator

from engines.wildcard import checks, worth
from engines.wildcard.arithmetic import discard_cost
from engines.wildcard.board import Check, Creature
from engines.wildcard.legality import attempt_obstacle
from engines.wildcard.moves import Attempt, Discard
from engines.wildcard.state import View
from engines.wildcard.views import unseen_faces
from engines.wildcard.worth import Appraiser

_TOO_RISKY = 0.3


def useful_cards(view: View, check: Check, giver: Creature) -> list[tuple[int, str]]:
    """The points and faces of a hand in view, best first."""
    cards = (giver.deck.printed[face] for face in view.hand(giver.id))
    worths = [(check.worth(card, giver.id), card.face) for card in cards]
    return sorted((each for each in worths if each[0]), key=lambda each: -each[0])


def hoped_for(view: View, check: Check, but_for: Creature) -> float:
    """The points that the others have yet to give: counted if in view, and otherwise the mean."""
    total = 0.0
    for each in checks.yet_to_give(view.board, check):
        held = view.holdings[each.id].hand.size
        if each.id == but_for.id or not held:
            continue
        if view.sees(each.id):
            total += sum(points for points, _ in _spare_cards(view, check, each))
        else:
            unseen = [each.deck.printed[face] for face in unseen_faces(view, each.id)]
            total += held * sum(check.worth(card, each.id) for card in unseen) / len(unseen)
    return total


def discards(view: View, check: Check) -> list[Discard]:
    """As few cards as will do, or none if the check looks lost; and then the other of those."""
    giver = view.board.asked
    short, faces = (check.target or 0) - check.points, []
    for points, face in _spare_cards(view, check, giver):
        if short > 0:
            short -= points
            faces.append(face)
    options = [Discard(tuple(faces)), Discard()]
    is_lost = short > hoped_for(view, check, giver) + 0.5
    return list(dict.fromkeys(reversed(options) if is_lost else options))


def attempts(judge: Appraiser) -> Iterator[tuple[float, Attempt]]:
    """The best approach to each challenge that looks within reach."""
    view, board, actor = judge.view, judge.board, judge.actor
    cards = [actor.deck.printed[face] for face in view.hand(actor.id)]
    approaches = dict.fromkeys((one.emotion, other.skill) for one in cards for other in cards)
    for index, challenge in enumerate(board.setting.challenges):
        if attempt_obstacle(board, actor, index):
            continue
        found = []
        for emotion, skill in approaches:
            check = checks.opened(board, attempt := Attempt(emotion, skill, index))
            own = _spare_cards(view, check, actor)
            short = (check.target or 0) - sum(points for points, _ in own)
            if short <= hoped_for(view, check, actor):
                cost = worth.IP * (discard_cost(len(own)) + max(0, short)) * board.in_initiative
                found.append((judge.of_challenge(challenge, emotion) - cost, attempt))
        if found:
            yield max(found, key=lambda each: each[0])


def _spare_cards(view: View, check: Check, giver: Creature) -> list[tuple[int, str]]:
    cards = useful_cards(view, check, giver)
    return cards[:-1] if view.risk(giver.id, len(cards)) > _TOO_RISKY else cards
