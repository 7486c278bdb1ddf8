"""Generating and explaining an encounter, locking a foe and choosing the party's level."""

from threading import Event

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QSpinBox

from desktop.controllers.forecast import replay_of
from desktop.screens.workshop.shelves import own_foes
from desktop.theme import motion
from engines.core.chance import Chance
from engines.core.encounter_rules import PARTY
from engines.core.scene_ideas import Wishes
from engines.games.locus.content.cards import ready_cards
from engines.registry import GAME_INFO
from engines.simulation import forecast, workers
from engines.simulation.generate import Generator
from tests.desktop.screens.test_workshop import page, saved, words
from tests.engines.adventures.test_editing import every_adventure_game
from tests.engines.simulation.test_forecast import VALORIA
from tests.engines.simulation.test_generate import win_by_formula
from tests.support.driver import PATIENCE


def work_in_this_process(monkeypatch, games):
    in_order = workers.results
    monkeypatch.setattr(workers, "results", lambda work, batches, jobs: in_order(work, batches, 1))
    monkeypatch.setattr(forecast, "RUNS", games)


def test_a_new_encounter_is_generated_for_the_users_own_party(app, monkeypatch):
    heroes = [VALORIA.encounters()[0].party[0].but(name="<b>Mine")]
    party = VALORIA.encounter_rules.party_type(name="Ours", heroes=heroes)
    app.window.library.keep(VALORIA, party, party.name)
    app.workshop(VALORIA.name).click("Start a new encounter")
    page(app).forecaster.set_awake(False)
    work_in_this_process(monkeypatch, 40)
    win_by_formula(monkeypatch, 8)
    app.click("One who must be there").choose("Poacher").named("Share of wins", QSpinBox)[
        0
    ].setValue(50)
    app.click("Generate").wait_until(lambda: app.named("Use scene 1"))
    scene = saved(app.click("Use scene 1"), VALORIA, VALORIA.encounter_type)
    assert scene.party == party.heroes and "Poacher" in [each.name for each in scene.foes]


def test_a_locus_character_of_ones_own_can_be_asked_for_before_it_is_in_any_deck(app):
    info, library = GAME_INFO["locus"], app.window.library
    library.keep(info.game, ready_cards()["basalt"].but(name="Gravel King"), "Gravel King")
    party = info.game.encounters()[0].decks[:1]
    wishes = Wishes(party, foe="Gravel King", own_foes=own_foes(info, library, party))
    ideas = info.game.encounter_rules.scene_ideas
    assert "Gravel King" in ideas.foes(wishes.own_foes)
    assert "Gravel King" in next(ideas.ideas(wishes, Chance(1)))[0].decks[1].characters


def test_an_example_waits_between_moves_even_with_motion_off(app, monkeypatch):
    monkeypatch.setattr(motion, "STILL_MOVE", PATIENCE)
    scene = VALORIA.encounters()[0]
    match, watching = replay_of(
        forecast.Trial.of(VALORIA, scene, ["adept"], 0), forecast.Deal(scene, 1, None)
    )
    app.window.show_match(app.window.opener.watch(match, watching))
    assert app.table.controller.pacer.findChild(QTimer).interval() == PATIENCE


def test_a_finding_opens_a_game_at_its_moment_and_is_still_there_afterwards(app, monkeypatch):
    starter = VALORIA.encounters()[0]
    app.window.open_workshop(
        VALORIA, starter.but(party=starter.party[1:], foes=["Ogre"], apart=1, tags=[])
    )
    page(app.settle()).forecaster.set_awake(False)
    work_in_this_process(monkeypatch, 30)
    app.click("Why?").wait_until(lambda: "Click anything" in words(app))
    # Qt shows a layout's new widgets in the next round of events.
    assert "Ogre strikes the blow" in words(app.settle())
    started = []
    watch = app.window.watch
    monkeypatch.setattr(
        app.window, "watch", lambda m, *r: (started.append(m.position), watch(m, *r))
    )
    app.named("Watch")[0].click()
    app.wait_until(lambda: app.table and app.is_over)
    assert started[0] > 0 and "Ogre strikes the blow" in words(app.click("Back to the workshop"))


def test_a_lock_is_saved_and_the_partys_level_is_remembered(launch):
    app = launch().workshop(VALORIA.name).click("Lock").click("The party is: New")
    assert saved(app, VALORIA, VALORIA.encounter_type).locked == ("Bandit Captain",)
    assert app.window.library.settings().party_level == "novice"
    assert page(app.click("Tab: Adventures")).forecaster.levels[PARTY] == "novice"


@every_adventure_game
def test_an_encounter_becomes_an_adventure_in_one_click(app, game):
    app.workshop(game.name).click("Make it an adventure")
    adventure = saved(app, game, game.encounter_rules.adventure_type)
    assert [each.encounter for each in adventure.scenes] == [game.encounters()[0]]
    assert page(app).workshop.plan == adventure


def test_a_list_sorts_2_before_10_and_an_exact_match_first(app):
    for name in ("Wolf 10", "Wolf 2", "A Wolf"):
        app.window.library.keep(VALORIA, VALORIA.encounters()[0].foes[0].but(name=name), name)
    app.workshop(VALORIA.name).type_into("Search for a foe", "wolf")
    listed = app.listed()
    assert listed[1] == "Wolf" and listed[-3:] == ["A Wolf", "Wolf 2", "Wolf 10"]


def test_a_search_can_be_stopped_and_started_again(app, monkeypatch):
    def proposals(self, most):
        released.wait()
        yield None

    released = Event()
    monkeypatch.setattr(Generator, "proposals", proposals)
    try:
        app.workshop(VALORIA.name).click("Start a new encounter").click("Generate")
        assert "Casting the first scene" in words(app) and not app.named("Generate")
        assert "Stopped." in words(app.click("Stop"))
        assert app.click("Generate").named("Stop")
        app.press("Esc")
    finally:
        released.set()
