from concurrent.futures import BrokenExecutor, Future
from itertools import cycle

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QWidget

from desktop.controllers import background_review, coach
from desktop.screens.review.screen import ReviewScreen
from desktop.widgets.options import Option
from desktop.widgets.tiles import Tile
from engines.ai.agents import play_on
from engines.ai.search import Estimate
from engines.coaching import hints
from engines.coaching.lessons import lessons_of, solo
from engines.matches.match import Match
from engines.simulation import ai_moves, workers
from tests.desktop.games.virtue_walker.playing import (
    BRIDGE,
    faces_in_hand,
    fill_trays,
    secret_faces,
    table_for,
)
from tests.engines.coaching.test_coaching import WALKER, at_the_ford, every_game
from tests.support.driver import LEFT


@pytest.fixture(autouse=True)
def brief_hints(monkeypatch):
    monkeypatch.setattr(hints, "BUDGET", 600)


def words(app):
    return "\n".join(each.text() for each in app.window.findChildren(QLabel) if each.isVisible())


def details(app):
    return "\n".join(each.caption.detail for each in app.window.findChildren(Tile))


def test_a_lesson_leads_to_the_next_and_the_last_to_the_novice(app):
    first, second, *_, last = lessons_of(WALKER.id)
    app.open(first.begin(WALKER)).end_scene("party wins").press("Space")
    assert app.table.controller.setup.encounter.name == second.name
    app.open(last.begin(WALKER)).end_scene("party wins").press("Space")
    assert app.table.controller.setup == solo(WALKER, BRIDGE, "novice")


@pytest.mark.parametrize(
    ("result", "way"), [("wins", "Go on with this party"), ("loses", "Rematch")]
)
def test_the_likeliest_way_on_depends_on_who_won(app, result, way):
    assert (
        app.sit(solo(WALKER, BRIDGE)).end_scene(f"party {result}").table.overlay.button.text()
        == way
    )


@every_game
def test_a_first_game_is_taught_at_the_table_and_the_next_is_then_suggested(app, game):
    first, second, *_ = lessons_of(game.id)
    app.click(f"Practice: {game.name}").click(first.name)
    for _ in range(400):
        if app.is_over:
            break
        message = app.table.coach_panel.message
        if message and message.move:
            app.click("Show me").click("Play it")
        elif (view := app.table.controller.private_view) is not None:
            app.lay_out(game.candidates(view)[0])
            app.click_main()
        else:
            app.click_main()
    assert first.closing in words(app)
    assert second.name[:12] in app.click("Home").named(f"Practice: {game.name}")[0].text()


@every_game
def test_a_hint_is_shown_can_be_played_and_goes_with_its_decision(app, game):
    match = Match.begin(solo(game, game.encounters()[0]), 1)
    app.open(match).press("H")
    app.wait_until(lambda: not app.table.coach_panel.message.is_sharpening)
    hint, position = app.table.coach_panel.message.hints[-1], match.position
    assert hint.advice.reason in words(app.click(hint.advice.title))
    app.click("Play it")
    assert match.moves[position].move == str(hint.move)
    assert app.table.coach_panel.message is None


@pytest.mark.parametrize(
    ("chances", "figures", "tie"),
    [
        ((1, 1, 0.997), [">99%"] * 3, "between these plays."),
        ((0.5, 0.496, 0), ["50%", "50%", "<1%"], "between the first two plays."),
        ((0.6, 0.5, 0.5), ["60%", "50%", "50%"], ""),
    ],
)
def test_a_hint_claims_no_certainty_and_says_which_plays_do_not_differ(
    app, monkeypatch, chances, figures, tie
):
    def hinted(game, view):
        pairs = zip(cycle(game.candidates(view)), chances)
        yield [hints.Hint(m, game.evaluator.describe(view, m), Estimate(c, 0)) for m, c in pairs]

    monkeypatch.setattr(coach, "hints", hinted)
    panel = app.open(Match.begin(solo(WALKER, BRIDGE), 1)).press("H").table.coach_panel
    app.wait_until(lambda: not panel.message.is_sharpening)
    options = [each for each in app.settle().window.findChildren(Option) if each.isVisible()]
    assert [each.accessibleDescription() for each in options] == figures
    assert (f"no real difference {tie}" in words(app)) == bool(tie)


def test_a_hint_advises_before_any_worker_answers(app, stalled_workers):
    match = Match.begin(solo(WALKER, BRIDGE), 1)
    app.open(match).press("H").wait_until(lambda: app.table.coach_panel.message.hints)
    [first] = app.table.coach_panel.message.hints
    assert (first.move, first.chance) == (WALKER.agents["adept"](match.view(1), None), None)


def test_moves_are_judged_during_play_so_the_review_plays_nothing_out(app, monkeypatch):
    monkeypatch.setattr(background_review, "IS_ON", True)
    reviewer = app.open(at_the_ford("poor")).table.controller.background_review.reviewer
    while not app.is_over:
        app.click_main()
    app.wait_until(lambda: not reviewer.unjudged(frozenset([1])))
    monkeypatch.setattr(workers, "submit", pytest.fail)
    replay = app.click("Review").window.findChild(ReviewScreen).replay
    app.wait_until(lambda: replay.progress == 1)
    assert [each.cost for each in replay.mistakes] == [1]


def test_no_hint_is_given_on_the_public_table(app):
    app.sit(table_for(BRIDGE, "A", "B", "C")).press("H")
    assert app.table.coach_panel.message is None
    assert "only while your hand is on show" in words(app)


def test_a_mistake_is_found_hidden_and_tried_again_by_the_same_measure(app):
    app.open(at_the_ford("poor"))
    while not app.is_over:
        app.click_main()
    replay = app.click("Review").window.findChild(ReviewScreen).replay
    app.wait_until(lambda: replay.progress == 1)
    [mistake] = replay.mistakes
    app.click(f"1. {mistake.played.title} (move {mistake.position + 1})")
    assert mistake.better.title not in words(app)
    assert mistake.better.title in words(app.click("Answer"))
    assert mistake.played.reason in words(app)
    fill_trays(app.click("Try again from here")).press("Space")
    app.wait_until(lambda: "Well played" in words(app))
    assert mistake.better.title in words(app.click("Back to the review").click("Answer"))
    assert "A retry" not in details(app.click("Home"))
    app.click("All games…").type_into("Search", "a retry")
    assert len(app.tile_list.keys()) == 1


def test_a_replay_is_scrubbed_and_shows_only_what_its_viewer_may_see(app):
    match = Match.begin(solo(WALKER, BRIDGE), 3)
    play_on(match, {1: "adept", 2: "adept"})
    screen = app.open(match).click("Review").window.findChild(ReviewScreen)
    troll = sorted(match.state_at(0).cards.faces_in("hand:bridge-troll"))
    assert sorted(faces_in_hand(app.tap("plate:bridge-troll"))) != troll
    assert secret_faces(app.click("Seen by").choose("An onlooker")) == []
    app.click("Seen by").choose("All cards up").tap("plate:bridge-troll")
    assert set(troll) <= set(faces_in_hand(app))
    [graph] = app.named("Winning chances", QWidget)
    QTest.mouseClick(graph, LEFT, pos=QPoint(graph.width() // 2, 20))
    assert 0.4 < screen.replay.position / match.position < 0.6
    middle, *_ = screen.log.toPlainText().rpartition("\n")  # Its last exchange may yet grow.
    assert app.press("End").window.findChild(ReviewScreen).log.toPlainText().startswith(middle)
    assert "Round 2" in middle
    assert screen.replay.position == match.position


def test_a_game_against_the_ai_joins_the_record(app):
    match = Match.begin(solo(WALKER, WALKER.encounters()[1], "novice"), 3)
    play_on(match, {1: "adept", 2: "novice"})
    match.go_to(match.position - 1)
    app.open(match)
    while not app.is_over:
        app.click_main()
    score = "Novice 1–0" if match.outcome.winner == 0 else "Novice 0–1"
    assert score in words(app.click("Home"))


def masters_turn():
    match = Match.begin(solo(WALKER, BRIDGE, "master"), 5)
    play_on(match, {1: "adept"}, 2)
    return match


def opening_of(match):
    return [each.move for each in match.moves[:4]]


def simulated(level):
    play_on(match := masters_turn(), {2: level}, 2)
    return opening_of(match)


def test_master_moves_at_the_table_as_it_would_in_a_simulation(app):
    app.open(match := masters_turn())
    assert opening_of(match) == simulated("master") != simulated("adept")


def test_master_gives_way_to_adept_at_its_deadline(app, monkeypatch, stalled_workers):
    monkeypatch.setattr(ai_moves, "DEADLINE", 0)
    app.open(match := masters_turn())
    assert opening_of(match) == simulated("adept")


def test_master_gives_way_to_adept_if_its_worker_dies(app, monkeypatch):
    (lost := Future()).set_exception(BrokenExecutor())
    monkeypatch.setattr(workers, "submit", lambda *_: lost)
    app.open(match := masters_turn())
    assert opening_of(match) == simulated("adept")
