"""Where one may go from a finished game. The first way is the likeliest."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from desktop.controllers.match_controller import MatchController
from desktop.screens.navigator import Navigator, Onward
from desktop.table.presenter import Ending
from engines.coaching.lessons import Lesson, lesson_in, lessons_of, solo
from engines.coaching.record import OPPONENTS
from engines.core.decision import Result
from engines.matches.match import Match

Ways: TypeAlias = dict[str, Callable[[], object]]


def ways_on(
    navigator: Navigator, finished: MatchController, ending: Ending, onward: Onward | None
) -> Ways:
    home: Ways = {"Home": navigator.go_home}
    if onward:
        return {onward.name: onward.go} | home
    review: Ways = {"Review": partial(navigator.review, finished)} if ending.was_contest else {}
    if lesson := lesson_in(finished.match):
        return _after_a_lesson(navigator, finished.match, lesson) | review | home
    again: Ways = {"Rematch": partial(navigator.begin, finished.setup)} | review if review else {}
    sequel = finished.match.sequel()
    on: Ways = {"Go on with this party": partial(navigator.set_up, sequel)} if sequel else {}
    return (again | on if _have_all_lost(finished.match) else on | again) | home


def _after_a_lesson(navigator: Navigator, match: Match, lesson: Lesson) -> Ways:
    game, lessons = match.game, lessons_of(match.game.id)
    again: Ways = {"Once more": partial(navigator.teach, game, lesson)}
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
