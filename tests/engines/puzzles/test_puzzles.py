"""The puzzles that ship, judging a play, and what a try adds to the record."""

import json
from collections import Counter
from datetime import date, timedelta

import facedown
from engines.ai.mistakes import Choice, Finding
from engines.ai.search import Estimate
from engines.files import documents
from engines.files.record import PlayerRecord
from engines.puzzles import practice
from engines.puzzles.full_games import novices_play
from engines.puzzles.judging import verdict_on
from engines.puzzles.practice import Exercise
from engines.puzzles.puzzle import daily_puzzle, puzzles_of, seating_for
from engines.registry import game_named
from tests.engines.adventures.test_editing import every_game

T13, TODAY = game_named("t13"), date(2027, 1, 10)


def tried(record, puzzle, day=TODAY, *, is_solved):
    return practice.with_try(record, Exercise.of(T13, puzzle), day, is_solved=is_solved)


@every_game
def test_a_hundred_ship_and_each_still_plays_as_it_was_mined(game):
    """If this fails after a change to the rules or the content, mine the game's puzzles again."""
    puzzles = puzzles_of(game.id)
    assert len({each.id for each in puzzles}) == len(puzzles) >= 100
    assert max(Counter(each.themes[0] for each in puzzles).values()) <= 0.3 * len(puzzles)
    for puzzle in puzzles:
        encounter = game.encounter_type.model_validate(puzzle.encounter)
        state, _ = game.start(encounter, seating_for(game, encounter, puzzle.side), puzzle.seed)
        for move in puzzle.moves:
            game.apply(state, game.parse_move(move))
        assert game.decision(state).seat == puzzle.seat and puzzle.lead >= 0.1
        view, solution = game.view(state, puzzle.seat), game.parse_move(puzzle.solution)
        game.check(view, solution)
        assert game.evaluator.theme_of(view, solution) == puzzle.themes[0] != ""


@every_game
def test_the_solution_is_accepted_and_the_novices_play_is_not(game):
    puzzle = max(puzzles_of(game.id), key=lambda each: each.lead - len(each.moves) / 1000)
    view, best = puzzle.begin(game).view(puzzle.seat), game.parse_move(puzzle.solution)
    novice = novices_play(game, puzzle)
    assert verdict_on(game.id, view, best, best, puzzle.lead).is_solved
    missed = verdict_on(game.id, view, novice, best, puzzle.lead)
    assert not missed.is_solved and missed.best - missed.played > 0.07


def test_another_play_that_is_as_good_is_accepted():
    puzzle = next(each for each in puzzles_of(T13.id) if each.solution.count(",") == 1)
    view, best = puzzle.begin(T13).view(puzzle.seat), T13.parse_move(puzzle.solution)
    cards, _, targets = puzzle.solution.partition(" on ")
    other_way_round = T13.parse_move(f"{cards} on {','.join(targets.split(',')[::-1])}")
    assert other_way_round != best
    assert verdict_on(T13.id, view, other_way_round, best, puzzle.lead).is_solved


def test_every_puzzle_has_its_day_and_a_streak_needs_every_day():
    days = [TODAY - timedelta(days=n) for n in range(len(puzzles_of(T13.id)))]
    assert {daily_puzzle(T13.id, day).id for day in days} == {e.id for e in puzzles_of(T13.id)}
    record = PlayerRecord()
    for day in (days[4], days[2], days[1]):
        record = tried(record, daily_puzzle(T13.id, day), day, is_solved=True)
    assert practice.streak(record, TODAY) == 2
    assert practice.streak(tried(record, daily_puzzle(T13.id, TODAY), is_solved=False), TODAY) == 2
    assert practice.streak(tried(record, daily_puzzle(T13.id, TODAY), is_solved=True), TODAY) == 3
    assert practice.streak(record, TODAY + timedelta(days=1)) == 0


def test_only_a_first_try_is_rated_and_failures_name_the_weakest_theme():
    record, theme = PlayerRecord(), "choice of Annex"
    for _ in range(3):
        puzzle = practice.next_puzzle(record, T13.id, theme)
        record = tried(tried(record, puzzle, is_solved=False), puzzle, is_solved=True)
    assert [each.is_solved for each in record.puzzles] == [False] * 3
    assert practice.weakest_theme(record, T13.id) == (theme, 0, 3)


def test_a_mistake_comes_back_until_it_is_solved_and_then_never():
    puzzle = puzzles_of(T13.id)[0]
    match, better = puzzle.begin(T13), T13.parse_move(puzzle.solution)
    mistakes = [Finding(Choice(match.position, None, None), better, Estimate(0.2, 0.01))]
    record = practice.with_mistakes(PlayerRecord(), match, mistakes, TODAY)
    [own] = practice.own_puzzles(record, T13.id)
    assert Exercise.of(T13, own).begin().view(puzzle.seat) == match.view(puzzle.seat)
    record = tried(record, own, is_solved=False)
    assert practice.own_puzzles(record, T13.id) == [own]
    record = practice.with_mistakes(tried(record, own, is_solved=True), match, mistakes, TODAY)
    assert not practice.own_puzzles(record, T13.id) and not record.puzzles


def test_the_command_lists_puzzles_and_writes_one_that_its_solution_fits(tmp_path, capsys):
    assert facedown.main(["puzzles", "t13", "--json"]) == 0
    first, path = json.loads(capsys.readouterr().out)["puzzles"][0], str(tmp_path / "p.facedown")
    assert facedown.main(["puzzles", "t13", "--id", first["id"], "-o", path]) == 0
    assert documents.read_match(tmp_path / "p.facedown").match.decision.seat == first["seat"]
    assert facedown.main(["play", path, "--move", *first["solution"], "-o", path]) == 0
    assert facedown.main(["puzzles", "t13", "--id", "nothing", "-o", path]) == 2
