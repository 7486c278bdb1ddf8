"""Lessons, hints, reviews and the record."""

import pytest

from desktop.panels.rules_reader import summaries
from engines.ai import mistakes
from engines.ai.agents import agent_chance, agent_for, play_on
from engines.coaching.hints import hints
from engines.coaching.lessons import lesson_in, lessons_of, solo
from engines.coaching.record import noted, suggestion
from engines.coaching.reviews import Reviewer
from engines.core.chance import Chance
from engines.core.decision import Result
from engines.core.encounter_rules import CHECK, PARTY
from engines.core.seats import Player, Seating
from engines.files.record import Entry, PlayerRecord
from engines.matches.match import Match
from engines.registry import GAMES
from tests.contract.test_conformance import positions

EVALUATED = [game for game in GAMES.values() if game.evaluator]
every_game = pytest.mark.parametrize("game", EVALUATED, ids=lambda game: game.id)
LESSONS = [(game, lesson) for game in EVALUATED for lesson in lessons_of(game.id)]
WALKER = GAMES["virtue-walker"]


def follow(game, lesson):
    """A pupil who does as advised, and otherwise plays as adept. Returns what was said."""
    match, said = lesson.begin(game), []
    while decision := match.decision:
        view, level = match.view(decision.seat), match.setup.seating[decision.seat].ai
        remark = None if level else lesson.remark(game, view, decision)
        said += [remark] if remark else []
        chance = agent_chance(match.seed, decision.seat, match.position)
        is_advised = remark and remark.move
        match.play(
            game.parse_move(remark.move)
            if is_advised
            else agent_for(game, level or "adept")(view, chance)
        )
    return match, said


@every_game
def test_a_game_has_a_guided_first_game_and_three_lessons(game):
    assert len(lessons_of(game.id)) >= 4


@pytest.mark.parametrize(
    ("game", "lesson"), LESSONS, ids=[f"{g.id} {each.name}" for g, each in LESSONS]
)
def test_a_pupil_who_follows_a_lesson_hears_all_of_it_and_wins(game, lesson):
    match, said = follow(game, lesson)
    assert [each for each in lesson.remarks if each not in said] == []
    assert {each.rule for each in said} <= {"", *summaries(game.id)}
    assert (match.outcome.winner, lesson_in(match)) == (0, lesson)
    assert noted(PlayerRecord(), match) == PlayerRecord(lessons={game.id: (lesson.name,)})


@every_game
@pytest.mark.parametrize("seed", (0, 3, 6))
def test_an_evaluator_keeps_its_contract(game, seed):
    """These games have no rulings, which may turn the clock back."""
    evaluator, clock = game.evaluator, 1
    for state, setup, chance in positions(game, seed, every=5):
        if decision := game.decision(state):
            view = game.view(state, decision.seat)
            assert evaluator.clock(view) == evaluator.clock(state) >= clock
            clock = evaluator.clock(state)
            assert sum(evaluator.chances(state)) == pytest.approx(1)
            assert evaluator.deciding_side(view) == setup.seating[decision.seat].side
            assert evaluator.playout_move(state, Chance(1)) == game.agents["adept"](view, Chance(1))
            game.check(view, game.agents["novice"](view, chance))
            for move in (*game.candidates(view), game.random_move(view, chance)):
                advice = evaluator.describe(view, move)
                assert advice.title
                assert "%" not in advice.title + advice.explained(shows_odds=False)


def at_the_ford(move):
    """One offering decides it."""
    lesson = lessons_of(WALKER.id)[3]
    match = lesson.begin(WALKER)
    hand = match.state.cards.faces_in("hand:brannoc")
    poor = next(face for face in hand if face.startswith("green"))
    match.play(
        WALKER.parse_move(lesson.remarks[0].move if move == "best" else f"offer brannoc {poor}")
    )
    return match


def test_a_hint_is_the_winning_play_with_its_reason():
    match = lessons_of(WALKER.id)[3].begin(WALKER)
    *_, found = hints(WALKER, match.view(1), jobs=1)
    assert found[0].chance.mean == 1
    assert any(each.advice.reason.startswith("Hybrid, worth") for each in found)


@pytest.mark.parametrize(("move", "costs"), [("best", []), ("poor", [1])])
def test_a_review_flags_a_thrown_game_and_accepts_the_best_play(move, costs):
    *_, review = Reviewer(at_the_ford(move)).review(1, jobs=1)
    assert [each.cost.mean for each in review.mistakes] == costs


def test_a_move_that_was_judged_and_then_undone_is_not_held_against_its_replacement():
    reviewer = Reviewer(match := at_the_ford("poor"))
    assert [*reviewer.review(1, jobs=1)][-1].mistakes
    match.go_to(0)
    match.play(WALKER.parse_move(at_the_ford("best").moves[0].move))
    assert [*reviewer.review(1, jobs=1)][-1].mistakes == ()


@pytest.mark.parametrize(
    ("lead", "error", "is_flagged"), [(0.1, 0.05, False), (0.1, 0.03, True), (0.01, 0.001, False)]
)
def test_a_lead_within_the_noise_or_too_small_to_matter_is_no_mistake(lead, error, is_flagged):
    assert mistakes.Finding(None, None, mistakes.Estimate(lead, error)).is_mistake == is_flagged


def test_a_deal_counts_once_and_only_against_the_ai_with_no_ruling():
    def finished(setup, ruling=""):
        match = Match.begin(setup, 9)
        if ruling:
            match.play(WALKER.parse_move(ruling))
        play_on(match, dict.fromkeys(setup.seating.ids, "adept"))
        return match

    setup = solo(WALKER, WALKER.encounters()[1], "novice")
    card = noted(PlayerRecord(), finished(setup))
    assert [(each.level, each.seed) for each in noted(card, finished(setup)).games] == [
        ("novice", 9)
    ]
    friends = Seating.by_side(WALKER.roles(setup.encounter), [Player("A"), Player("B")])
    assert (
        noted(PlayerRecord(), finished(type(setup)(WALKER, setup.encounter, friends))).games == ()
    )
    assert noted(PlayerRecord(), finished(setup, "end-scene party")).games == ()


@pytest.mark.parametrize("system", ["virtue-walker", "wildcard", "valoria", "t13"])
def test_a_check_is_no_game_against_the_ai(system):
    game = GAMES[system]
    rules = game.encounter_rules
    check = rules.templates(rules.sheets(game.encounters()[0], PARTY))[CHECK]
    match = Match.begin(solo(game, check, "adept"), 9)
    play_on(match, dict.fromkeys(match.setup.seating.ids, "adept"))
    assert match.outcome is not None
    assert noted(PlayerRecord(), match) == PlayerRecord()


@pytest.mark.parametrize("how", [{"is_rated": False}, {"chance": 0.9}])
def test_wins_with_help_or_in_easy_encounters_move_nobody_up(how):
    win = Entry(system=WALKER.id, level="adept", result=Result.WIN, day="2026-01-01", seed=0, **how)
    card = PlayerRecord(games=(win, win.but(seed=1)))
    assert suggestion(card, WALKER.id) == lessons_of(WALKER.id)[0]


def test_the_suggestion_goes_through_the_lessons_and_then_up_the_levels():
    def after(card, level, *results):
        for result in results:
            seed = len(card.games)
            card = card.with_game(
                Entry(system=WALKER.id, level=level, result=result, day="2026-01-01", seed=seed)
            )
        return card

    card = PlayerRecord()
    for lesson in lessons_of(WALKER.id):
        assert suggestion(card, WALKER.id) == lesson
        card = card.with_lesson(WALKER.id, lesson.name)
    card = after(card, "novice", Result.WIN, Result.LOSS)
    assert suggestion(card, WALKER.id) == "novice"
    assert suggestion(after(card, "novice", Result.WIN), WALKER.id) == "adept"
    assert (
        suggestion(after(PlayerRecord(), "master", Result.WIN, Result.WIN), WALKER.id) == "master"
    )
