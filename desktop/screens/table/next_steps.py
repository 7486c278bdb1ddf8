"""Where one may go from a finished game. The first way is the likeliest."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from desktop.controllers.match_controller import MatchController
from desktop.screens.navigator import Navigator, ReturnTo
from desktop.table.presenter import Ending
from engines.coaching.lessons import Lesson, lesson_in, lessons_of, solo
from engines.coaching.record import OPPONENTS
from engines.core.decision import Result
from engines.matches.match import Match

NextSteps: TypeAlias = dict[str, Callable[[], object]]


def next_steps(
    navigator: Navigator, finished: MatchController, ending: Ending, return_to: ReturnTo | None
) -> NextSteps:
    home: NextSteps = {"Home": navigator.go_home}
    if return_to:
        return {return_to.name: return_to.go} | home
    review: NextSteps = (
        {"Review": partial(navigator.review, finished)} if ending.was_contest else {}
    )
    if lesson := lesson_in(finished.match):
        return _after_a_lesson(navigator, finished.match, lesson) | review | home
    again: NextSteps = (
        {"Rematch": partial(navigator.begin, finished.setup)} | review if review else {}
    )
    sequel = finished.match.sequel()
    on: NextSteps = {"Go on with this party": partial(navigator.set_up, sequel)} if sequel else {}
    return (again | on if _have_all_lost(finished.match) else on | again) | home


def _after_a_lesson(navigator: Navigator, match: Match, lesson: Lesson) -> NextSteps:
    game, lessons = match.game, lessons_of(match.game.id)
    again: NextSteps = {"Once more": partial(navigator.teach, game, lesson)}
    if later := lessons[lessons.index(lesson) + 1 :]:
        return {"Next lesson": partial(navigator.teach, game, later[0])} | again
    first_game = solo(game, game.encounters()[0], OPPONENTS[0])
    return {f"Play the {OPPONENTS[0].title()}": partial(navigator.begin, first_game)} | again


def _have_all_lost(match: Match) -> bool:
    """Of the people at the table."""
    seating, outcome = match.seating, match.outcome
    return outcome is not None and all(
        outcome.results[seating[seat].side] is Result.LOSS for seat in seating.people
    )
