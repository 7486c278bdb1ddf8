"""Puzzles and quests, from the window."""

from collections import Counter
from dataclasses import replace
from datetime import date

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication

from desktop.screens.quest.choice_card import ChoiceCard
from desktop.screens.quest.hero_sheet import CountedCard, Page
from desktop.screens.quest.party_picture import PartyPicture
from desktop.screens.quest.quest_map import QuestMap
from desktop.table.felt import Felt
from desktop.table.intents import Commit
from desktop.theme.drawing import Portrait
from desktop.widgets.dialogs import Dialog
from desktop.widgets.tiles import Tile
from engines.coaching.lessons import solo
from engines.files.quest import Stage
from engines.matches.match import Match
from engines.puzzles.judging import Verdict
from engines.puzzles.practice import Exercise
from engines.puzzles.puzzle import daily_puzzle, puzzles_of
from engines.quests.run import QuestRun
from engines.quests.storage import QuestStorage
from engines.registry import GAMES
from engines.simulation import workers
from tests.desktop.games.virtue_walker.playing import hand
from tests.desktop.screens.test_workshop import words
from tests.engines.adventures.test_editing import every_game
from tests.engines.simulation.test_forecast import VALORIA
from tests.support.driver import LEFT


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


def test_no_key_gives_a_mulligan_away_and_the_verdict_says_why_it_was_needed(app, monkeypatch):
    monkeypatch.setattr(workers, "results", lambda work, batches: [work(*e) for e in batches])
    game = GAMES["virtue-walker"]
    puzzle = next(e for e in puzzles_of(game.id) if e.themes[0] == "mulligans" and not e.moves)
    app.window.solve(Exercise.of(game, puzzle))
    app.settle()
    app.double_click(hand(app)[0]).press("M")
    assert "Redraw" not in app.prompt.title and not app.named("Mulligan")
    app.press("Ctrl+Z").lay_out(game.parse_move(puzzle.solution))
    app.press("Space").wait_until(lambda: "new cards may reach" in words(app))


def test_each_table_of_a_verdict_is_drawn_once_and_at_its_final_size(app, monkeypatch):
    def show_frame(felt, frame, show=Felt.show_frame):
        if felt.is_always_whole:
            drawn.append((felt, felt.size()))
        show(felt, frame)

    monkeypatch.setattr(workers, "results", lambda work, batches: [Verdict(0.2, 1, False)])
    monkeypatch.setattr(Felt, "show_frame", show_frame)
    game, drawn = GAMES["locus"], []
    puzzle = puzzles_of(game.id)[0]
    app.window.solve(Exercise.of(game, puzzle))
    controller = app.settle().table.controller
    moves = game.candidates(controller.match.view(puzzle.seat))
    other = next(each for each in moves if str(each) != puzzle.solution)
    controller.perform(Commit(((puzzle.seat, other),)))
    app.wait_until(lambda: len(drawn) >= 2)
    felts = app.settle().window.findChild(Dialog).findChildren(Felt)
    assert Counter(drawn) == Counter((each, each.size()) for each in felts)
    assert all(each.table.pieces for each in felts) and ">99% to win" in words(app)


def test_the_solution_for_one_hero_is_the_best_play_whatever_the_others_arrows(app, monkeypatch):
    monkeypatch.setattr(workers, "results", lambda work, batches: [work(*e) for e in batches])
    game = GAMES["virtue-walker"]
    match = Match.begin(solo(game, game.encounters()[0]), 1)
    hero, *_, foe = match.setup.encounter.participants()
    solution = f"engage {hero.id} attack {foe.id}"
    exercise = Exercise.of(game, puzzles_of(game.id)[0])
    app.window.solve(replace(exercise, solution=solution, begin=lambda: match))
    app.settle().lay_out(game.parse_move(solution))
    app.click_main().wait_until(lambda: "to win" in words(app))
    assert ";" in match.moves[0].move and "Solved." in words(app)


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


def set_out(app, game, **changes):
    QuestStorage(app.window.library, game).keep(run := QuestRun.start(game, 5, 1).but(**changes))
    app.click(f"Quest: {game.name}")
    return run


@every_game
def test_a_heros_sheet_can_be_read_and_not_changed(app, game):
    app.click(set_out(app, game).party[0].name)
    [dialog] = app.window.findChildren(Dialog)
    assert [each.accessibleName() for each in dialog.findChildren(QAbstractButton)] == ["Close"]
    assert dialog.findChild(Page).grab().height() > 200
    assert bool(dialog.findChildren(CountedCard)) == (game.id in ("locus", "wildcard"))


@pytest.mark.parametrize(
    ("system", "wounds", "text"),
    [
        ("t13", {"cripples": 1, "mortals": 2}, "1 Cripple, 2 Mortals"),
        ("virtue-walker", {"injury": 2, "exhaustion": 2}, "2 Injuries, 2 Exhaustion"),
    ],
)
def test_the_party_panel_counts_each_kind_of_wound(app, system, wounds, text):
    party = QuestRun.start(GAMES[system], 5, 1).party
    set_out(app, GAMES[system], wounds={party[0].name: wounds})
    details = [e.caption.detail for e in app.window.findChildren(Tile) if e.isVisible()]
    assert details == [text, *["Unhurt"] * (len(party) - 1)]


def test_a_wound_that_is_carried_into_an_ordeal_is_settled_before_any_round(app):
    hero = QuestRun.start(game := GAMES["t13"], 5, 1).party[0]
    set_out(app, game, wounds={hero.name: {"cripples": 1}})
    cards(app)[0].click()
    assert "Setting up" in words(app.settle()) and "Round 0" not in words(app)


def test_a_party_of_four_is_drawn_whole_where_it_has_little_room(app):
    picture = PartyPicture([Portrait("crown")] * 4, is_won=True)
    picture.resize(400, picture.sizeHint().height())
    image = picture.grab().toImage()
    left, hero, right = (
        {image.pixel(x, y) for y in range(image.height())} for x in (1, 50, image.width() - 2)
    )
    assert len(left) == len(right) == 1 < len(hero)


def test_the_stops_of_a_long_map_stand_apart_where_it_has_little_room(app):
    quest_map = QuestMap(QuestRun.start(GAMES["wildcard"], 5, 1), pytest.fail)
    quest_map.resize(550, 226)
    assert quest_map._place(1, 0).x() - quest_map._place(0, 0).x() > quest_map._stop_size() + 9


def test_a_road_says_where_it_leads_and_lights_its_stop(app):
    steps = set_out(app, VALORIA).quest.steps
    (card := cards(app)[2]).setFocus()
    assert app.window.findChild(QuestMap).pointed_at == 2
    assert all(steps[1][at].kind in card.accessibleDescription() for at in steps[0][2].roads)


def test_a_double_click_makes_one_choice(app):
    run = QuestRun.start(VALORIA, 5, 1).taking_road(0)._offering()
    set_out(app, VALORIA, **dict(run.quest) | {"story": ("Won.",)})
    QTest.mouseClick(cards(app)[0], LEFT)
    card, keys = cards(app.settle())[0], Qt.KeyboardModifier.NoModifier
    point = QPointF(card.rect().center())
    second = QMouseEvent(QEvent.Type.MouseButtonDblClick, point, point, LEFT, LEFT, keys)
    QApplication.sendEvent(card, second)
    QTest.mouseRelease(card, LEFT)
    assert app.window.library.quest(VALORIA.id).stage is Stage.ROAD


def test_a_stray_space_leaves_the_ending_to_be_read(app):
    set_out(app, VALORIA)
    app.click("Give up the quest").click("Give it up").press("Space", "Space")
    assert "The quest was given up. You won no fights" in words(app)


def test_a_suggestion_leaves_a_game_unrated_even_after_a_restart(app):
    app.click(f"Quick play: {VALORIA.name}")
    assert not app.saved_match().was_helped
    assert app.press("S").saved_match().was_helped
