"""How the AI opens skill checks, and what it gives to them."""

from collections.abc import Iterator

from engines.core.phrases import slug
from engines.games.wildcard.ai import adept_values
from engines.games.wildcard.ai.adept_values import AdeptValues
from engines.games.wildcard.content.encounter import USUAL_TARGET
from engines.games.wildcard.content.vocabulary import Emotion
from engines.games.wildcard.rules import checks
from engines.games.wildcard.rules.arithmetic import discard_cost
from engines.games.wildcard.rules.board import Check, Combatant
from engines.games.wildcard.rules.legality import attempt_obstacle
from engines.games.wildcard.rules.moves import Attempt, Discard
from engines.games.wildcard.rules.state import View
from engines.games.wildcard.rules.views import unseen_faces

_TOO_RISKY = 0.3
_DARING = 0.5
"""How far short of the Target Number its hopes may fall before it keeps its cards."""


def useful_cards(view: View, check: Check, giver: Combatant) -> list[tuple[int, str]]:
    """The points and faces of a hand in view, best first."""
    cards = (giver.deck.printed[face] for face in view.hand(giver.id))
    worths = [(check.worth(card, giver.id), card.face) for card in cards]
    return sorted((each for each in worths if each[0]), key=lambda each: -each[0])


def hoped_for(view: View, check: Check, but_for: Combatant) -> float:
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


def needed_cards(view: View, check: Check, giver: Combatant) -> tuple[str, ...]:
    """As few as will meet the Target Number, or all that the giver can spare."""
    short, faces = (check.target or USUAL_TARGET) - check.points, []
    for points, face in _spare_cards(view, check, giver):
        if short > 0:
            short -= points
            faces.append(face)
    return tuple(faces)


def discards(view: View, check: Check) -> list[Discard]:
    """What is needed, and nothing: in that order, unless the check looks lost."""
    giver = view.board.asked
    options = [Discard(needed_cards(view, check, giver)), Discard()]
    is_lost = margin(view, check, giver) < -_DARING
    return list(dict.fromkeys(reversed(options) if is_lost else options))


def margin(view: View, check: Check, giver: Combatant) -> float:
    """By how much the check is likely to beat its Target Number, if everyone gives their all."""
    return _margin_alone(view, check, giver) + hoped_for(view, check, giver)


def approaches(view: View, challenge: int | None) -> list[tuple[float, Attempt]]:
    """The ways of stating a check that are worth a thought, each with its margin, best first."""
    skills = _skills(view, challenge)
    return _ranked(view, [Attempt(each, skill, challenge) for each in Emotion for skill in skills])


def _best_approach(view: View, challenge: int) -> tuple[float, Attempt]:
    """A skill's points do not depend on the emotion, so each is chosen by itself."""
    board, actor = view.board, view.board.asked
    ways = [Attempt(Emotion.JOY, skill, challenge) for skill in _skills(view, challenge)]
    skill = max(ways, key=lambda way: _margin_alone(view, checks.opened(board, way), actor)).skill
    goal = board.setting.challenges[challenge]
    friends = [each for each in board.friends_of(actor) if view.sees(each.id)]
    held = [each.deck.printed[face].emotion for each in friends for face in view.hand(each.id)]
    likeliest = sorted(Emotion, key=lambda e: -held.count(e) - checks.suits(goal, e, skill)[0])
    return _ranked(view, [Attempt(emotion, skill, challenge) for emotion in likeliest[:2]])[0]


def _skills(view: View, challenge: int | None) -> list[str]:
    setting, actor = view.board.setting, view.board.asked
    skills = [actor.deck.printed[face].skill for face in view.hand(actor.id)]
    if challenge is not None:
        skills += map(slug, setting.challenges[challenge].skills)
    return list(dict.fromkeys(skills or [next(iter(setting.skills))]))


def _ranked(view: View, ways: list[Attempt]) -> list[tuple[float, Attempt]]:
    board = view.board
    found = [(margin(view, checks.opened(board, way), board.asked), way) for way in ways]
    return sorted(found, key=lambda each: -each[0])


def attempts(values: AdeptValues) -> Iterator[tuple[float, Attempt]]:
    """The best approach to each challenge that looks within reach, with its net worth."""
    view, board, actor = values.view, values.board, values.actor
    for index, challenge in enumerate(board.setting.challenges):
        if attempt_obstacle(board, actor, index):
            continue
        spare, attempt = _best_approach(view, index)
        if spare >= 0:
            check = checks.opened(board, attempt)
            cost = adept_values.IP * discard_cost(len(needed_cards(view, check, actor)))
            gain = values.of_challenge(challenge, attempt.emotion)
            yield (gain - cost if board.in_initiative else gain), attempt


def _margin_alone(view: View, check: Check, giver: Combatant) -> int:
    own = sum(points for points, _ in _spare_cards(view, check, giver))
    return check.points + own - (check.target or USUAL_TARGET)


def _spare_cards(view: View, check: Check, giver: Combatant) -> list[tuple[int, str]]:
    cards = useful_cards(view, check, giver)
    is_whole_hand = len(cards) == len(view.hand(giver.id))
    return cards[:-1] if is_whole_hand and view.risk(giver.id, len(cards)) > _TOO_RISKY else cards
