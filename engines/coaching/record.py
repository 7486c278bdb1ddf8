"""Keeping the record, and suggesting from it what to play next."""

from datetime import date

from engines.ai.agents import agents_of
from engines.coaching.lessons import Lesson, lesson_in, lessons_of
from engines.core.decision import Result
from engines.core.encounter_rules import CHECK
from engines.files.record import Entry, PlayerRecord
from engines.matches.match import Match

OPPONENTS = ("novice", "adept", "master")
"""The levels that are worth practising against, weakest first."""
_LATELY = 3
_TO_MOVE_UP = 2
_LOPSIDED = 0.75


def noted(card: PlayerRecord, match: Match) -> PlayerRecord:
    """A game counts if people held one side, the AI the rest, and no ruling was ever made.

    A check does not count, since nobody plays against the party.
    """
    game, seating, outcome = match.game, match.setup.seating, match.outcome
    if outcome is None or match.has_rulings:
        return card
    if lesson := lesson_in(match):
        return card.with_lesson(game.id, lesson.name)
    if (rules := game.encounter_rules) and rules.kind_of(match.setup.encounter) == CHECK:
        return card
    sides = {seating[seat].side for seat in seating.people}
    rivals = {seat.ai for seat in seating.seats if seat.side not in sides}
    levels = [level for level in agents_of(game) if level in rivals]
    if len(sides) != 1 or not levels:
        return card
    result = outcome.results[sides.pop()]
    return card.with_game(
        Entry(
            system=game.id,
            level=levels[-1],
            result=result,
            day=date.today(),
            seed=match.seed,
            is_rated=not match.was_helped,
        )
    )


def suggestion(card: PlayerRecord, system: str) -> Lesson | str:
    """The next lesson, or else the level above the highest that has lately been beaten."""
    beaten = [
        rank
        for rank, level in enumerate(OPPONENTS)
        if _fair_results(card, system, level)[-_LATELY:].count(Result.WIN) >= _TO_MOVE_UP
    ]
    untaken = [each for each in lessons_of(system) if each.name not in card.lessons.get(system, ())]
    if untaken and not beaten:
        return untaken[0]
    return OPPONENTS[min(max(beaten, default=-1) + 1, len(OPPONENTS) - 1)]


def _fair_results(card: PlayerRecord, system: str, level: str) -> list[Result]:
    """A win with help, or one that the encounter all but gave away, shows nothing."""
    return [
        each.result
        for each in card.games
        if (each.system, each.level) == (system, level)
        and each.is_rated
        and (each.chance or 0) <= _LOPSIDED
    ]
