"""Puzzles and quests, from the window."""

from datetime import date

from desktop.screens.quest.choice_card import ChoiceCard
from desktop.table.intents import Commit
from engines.files.quest import Stage
from engines.puzzles.puzzle import daily_puzzle, puzzles_of
from engines.simulation import workers
from tests.desktop.screens.test_workshop import words
from tests.engines.adventures.test_editing import every_game
from tests.engines.simulation.test_forecast import VALORIA


def cards(app):
    return [each for each in app.window.findChildren(ChoiceCard) if each.isVisible()]


@every_game
def test_the_daily_puzzle_gives_no_help_and_starts_a_streak(app, game, monkeypatch):
    monkeypatch.setattr(workers, "results", lambda work, batches: [work(*e) for e in batches])
    puzzle = daily_puzzle(game.id, date.today())
    app.click(f"Puzzle: {game.name}").press("H", "S")
    controller = app.table.controller
    assert puzzle.goal in words(app) and not controller.builder.drafts.can_undo
    assert controller.match.position == len(puzzle.moves) and not app.named("Suggest")
    controller.perform(Commit(((puzzle.seat, game.parse_move(puzzle.solution)),)))
    app.wait_until(lambda: "Solved." in words(app))
    assert "Your streak is one day" in words(app)
    assert controller.match.position == len(puzzle.moves) + 1
    assert app.click("Next puzzle").table.controller.puzzle.source != puzzle
    app.click("Home").click(f"Practice: {game.name}")
    assert (
        f"1 of {len(puzzles_of(game.id))}" in app.named("A puzzle at your level")[0].caption.detail
    )


def test_a_quest_goes_on_from_its_table_after_a_restart(launch):
    app = launch().click(f"Quest: {VALORIA.name}")
    assert not app.named("Tier 2")
    cards(app.click("Set out"))[0].click()
    app.settle().click("Home")
    app = launch().click("Continue")
    app.end_scene("party wins").click("On with the quest")
    reward = cards(app)[0].accessibleName()
    app.click(reward)
    app = launch().click(f"Quest: {VALORIA.name}")
    assert reward in words(app) and "Choose your road" in words(app)
    app.click("Give up the quest").click("Give it up")
    assert "Defeat" in words(app) and app.window.library.quest(VALORIA.id).stage is Stage.LOST


def test_a_suggestion_leaves_a_game_unrated_even_after_a_restart(app):
    app.click(f"Quick play: {VALORIA.name}")
    assert not app.saved_match().was_helped
    assert app.press("S").saved_match().was_helped
