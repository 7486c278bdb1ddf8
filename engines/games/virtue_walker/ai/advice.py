"""A move in a player's words, with the reason for it, as a hint or a review gives it."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core.evaluator import Advice
from engines.core.phrases import capitalised, counted, listed
from engines.games.virtue_walker.ai.adept_offerings import ranked_offerings
from engines.games.virtue_walker.ai.adept_values import prices, rivals_of, value_needed
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.content.faces import FACES
from engines.games.virtue_walker.rules.board import Board
from engines.games.virtue_walker.rules.moves import (
    Declare,
    Donate,
    Engage,
    Engagement,
    Move,
    Mulligan,
    Offering,
    Place,
    Revise,
)
from engines.games.virtue_walker.rules.offerings import highest_value
from engines.games.virtue_walker.rules.preview import calculate_offering
from engines.games.virtue_walker.rules.state import View, hand_of
from engines.games.virtue_walker.text.narration import describe_engagement

WHY_MULLIGAN = "Poor cards must be played some time, and a mulligan is rid of them free."


def advice_on(view: View, move: Move) -> Advice:
    board = view.board
    match move:
        case Engage(engagements):
            titles = (f"{board[e.who].name} {describe_engagement(board, e)}" for e in engagements)
            return Advice(listed(titles), _why_engage(board, engagements[0]))
        case Place(offerings) | Revise(offerings) if offerings:
            titles = (_offering(view, each) for each in offerings)
            return Advice("; ".join(titles), why_offer(view, offerings[0]))
        case Revise():
            return Advice("Stand", "The counts on the table give no cause to spend other cards.")
        case Mulligan(who, picks):
            cards = listed(FACES[pick.face].short_name for pick in picks)
            return Advice(
                f"{capitalised(board.name_of(who))}: redraw {cards}", _why_mulligan(view, who)
            )
        case Declare(archetype):
            return Advice(
                f"Declare {archetype.title()}",
                "It decides which world cards are of your own suit.",
            )
        case Donate(recipients):
            names = (
                listed(map(board.name_of, dict.fromkeys(recipients))) if recipients else "nobody"
            )
            return Advice(f"Give the mulligans to {names}", "Every foe can draw on the world hand.")
    return Advice("A ruling", "")


def _why_mulligan(view: View, who: str) -> str:
    if who != WORLD and (needed := value_needed(view.board, actor := view.board[who])):
        best = highest_value(view.faces(hand_of(who)), actor.archetype)
        if best < needed:
            return f"This hand makes {best} at most, and new cards may reach the {needed} needed."
    return WHY_MULLIGAN


def _offering(view: View, offering: Offering) -> str:
    cards = ", ".join(FACES[face].short_name for face in offering.faces) or "nothing"
    return f"{view.board[offering.who].name}: {cards}"


def why_offer(view: View, offering: Offering) -> str:
    actor, found = view.board[offering.who], calculate_offering(view, offering)
    if found.value is None:
        return "This hand can form no offering."
    board = view.board
    rivals = [each.name for each, _, _ in rivals_of(board, actor) if board.will_offer(each)]
    aims = (
        [listed(rivals) if len(rivals) < 3 else counted(len(rivals), "offering")] if rivals else []
    )
    if (needed := value_needed(board, actor)) is not None:
        aims.append(f"the {needed} that it must reach")
    against = f"against {listed(aims)}" if aims else "with no offering to meet"
    reason = f"{found.title}, worth {found.value}, {against}."
    if junk := sum(
        prices(actor.archetype)[face] < 0 for face in offering.faces if FACES[face].suit
    ):
        reason += f" It carries off {counted(junk, 'poor card')}."
    return reason


def _why_engage(board: Board, engagement: Engagement) -> str:
    target = board[engagement.target]
    left = target.limit - board.injury_of(target)
    if engagement.is_heal:
        needs = f"the heal needs {board.burden_of(target)}"
        is_idle = target.is_able and target.id in board.patients_of([engagement])
        return f"{target.name} has {left} health left, and {needs}." + (
            " A patient makes no offering." if is_idle else ""
        )
    if target.id in board.patients:
        return f"{target.name} is being healed and makes no offering, so any offering wins."
    if left <= 0:
        return f"{target.name} is downed and makes no offering, so there is nothing to lose there."
    if target.engagement == Engagement(target.id, engagement.who):
        return f"{target.name} has {left} health left, and is attacking already: it adds no link."
    return f"{target.name} has {left} health left. A strong offering wins on every link."


def filled(view: View, draft: Sequence[Offering]) -> list[Offering]:
    """The draft with `adept`'s choice in place of each offering that is not yet valid."""
    offerings = [
        each if calculate_offering(view, each).value is not None else replace(each, picks=())
        for each in draft
    ]
    for index, offering in enumerate(offerings):
        if not offering.picks:
            taken = [pick.handle for each in offerings for pick in each.picks]
            _, advice = ranked_offerings(view, view.board[offering.who], taken=taken)[0]
            offerings[index] = replace(offering, picks=advice.picks)
    return offerings
