"""The workshop and its adventures, from the window."""

from collections import Counter

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QLineEdit, QPlainTextEdit, QSpinBox

from desktop.screens.workshop.charts import bins_of
from desktop.screens.workshop.plates import Plate
from desktop.widgets.tiles import Tile
from engines.adventures.run import AdventureRun
from engines.core.decision import Result
from engines.core.encounter_rules import FOES, PARTY
from engines.core.percentages import estimated_percent
from engines.registry import game_named
from engines.simulation import forecast, workers
from tests.engines.adventures.test_editing import every_adventure_game, every_game
from tests.engines.simulation.test_forecast import check

LEFT = Qt.MouseButton.LeftButton
WALKER = game_named("virtue-walker")


def page(app):
    return app.window.workshop.page


def saved(app, game, model):
    [item] = app.window.library.items(game, model).values()
    return item


def words(app):
    return " ".join(each.text() for each in app.window.findChildren(QLabel) if each.isVisible())


def drag_in(app, name, onto):
    tiles, [target] = app.tile_list, app.named(onto)
    tiles.scrollTo(index := tiles.model().index(app.listed().index(name)))
    viewport = tiles.viewport()
    end = viewport.mapFromGlobal(target.mapToGlobal(target.rect().center()))
    QTest.mousePress(viewport, LEFT, pos=tiles.visualRect(index).center())
    where = QPointF(end), QPointF(viewport.mapToGlobal(end))
    buttons = Qt.MouseButton.NoButton, LEFT, Qt.KeyboardModifier.NoModifier
    QApplication.sendEvent(viewport, QMouseEvent(QEvent.Type.MouseMove, *where, *buttons))
    QTest.mouseRelease(viewport, LEFT, pos=end)
    return app.settle()


def write(app, name, text):
    [field] = app.named(name, QPlainTextEdit)
    field.selectAll()
    QTest.keyClicks(field, text)
    return app.settle()


def type_on(app, qtbot, text):
    """Without clicking on anything first."""
    app.wait_until(lambda: any(each.hasSelectedText() for each in app.named("Name", QLineEdit)))
    QTest.keyClicks(app.window.focusWidget(), text)


@every_game
def test_a_foe_is_dragged_into_a_copy_that_is_saved_undone_and_run(app, game):
    encounter_rules, starter = game.encounter_rules, game.encounters()[0]
    foe = encounter_rules.ready(FOES)[2]
    drag_in(app.workshop(game.name), foe.name, f"Add a {encounter_rules.terms[FOES]}")
    write(app, "Secret notes", "A <b> trap").type_into("Name of the scene", "At the gate")
    mine = saved(app, game, game.encounter_type)
    assert encounter_rules.sheets(mine, FOES)[-1].name == foe.name
    assert (mine.name, mine.notes) == ("At the gate", "A <b> trap")
    app.click("Run at the table").click("Begin")
    assert app.table.controller.setup.encounter == mine
    app.click("Home").workshop(game.name)
    while app.named("Undo"):
        app.click("Undo")
    assert page(app).workshop.plan == starter
    assert not app.window.library.items(game, game.encounter_type)


def test_levels_wounds_and_house_options_are_set_and_a_bad_edit_is_refused(app):
    app.workshop(WALKER.name).click("Toll Keeper").click("Raise level")
    app.click("Raise starting injury").click("Three passes").click("Bridge Troll").click("Remove")
    mine = saved(app, WALKER, WALKER.encounter_type)
    assert ([foe.level for foe in mine.foes], mine.wounds) == ([3], {"Toll Keeper": {"injury": 1}})
    assert not mine.options.pass_limit
    assert "A fight needs at least one foe." in words(app.click("Remove"))
    assert saved(app, WALKER, WALKER.encounter_type) == mine


def test_a_backdrop_is_chosen_and_comes_to_the_table(app):
    app.workshop(WALKER.name).click("Backdrop…").click("Bell tower")
    assert saved(app, WALKER, WALKER.encounter_type).backdrop == "bell-tower"
    assert app.click("Run at the table").click("Begin").felt.backdrop == "virtue-walker/bell-tower"


def test_a_scene_can_take_up_a_sheet_that_was_edited_in_the_library(app):
    app.workshop(WALKER.name, "Characters").open_listed("Bridge Troll").click("Raise the level")
    before = app.click("Tab: Encounters").named("Bridge Troll", Plate)[0].caption.detail
    after = app.click("Use the library’s").named("Bridge Troll", Plate)[0].caption.detail
    assert (before, after) == ("Differs from the library’s", "Guardian · level 3")
    assert saved(app, WALKER, WALKER.encounter_type).foes[0].level == 3


def test_the_forecast_follows_edits_and_shows_a_loss(app, launch, monkeypatch):
    monkeypatch.setattr(forecast, "RUNS", 10)
    game = game_named("t13")
    forecaster = page(app.workshop(game.name)).forecaster
    app.wait_until(lambda: "10 games" in words(app) and forecaster.for_novices.whole.games == 5)
    forecaster.set_awake(False)  # Or new figures might come in before they are looked for.
    found = forecaster.forecast
    assert estimated_percent(found.scenes[0].score.share) in words(app)
    assert write(app, "Read aloud", "Hm") and forecaster.forecast is found
    assert app.click("Raise scale") and forecaster.forecast.whole.games == 0
    assert app.click("Undo") and forecaster.forecast == found
    with monkeypatch.context() as patched:
        patched.setattr(workers, "submit", pytest.fail)
        again = launch().workshop(game.name)
        assert page(again).forecaster.forecast == found and "10 games" in words(again)
    again.window.close()
    app.click("Watch a loss")
    app.wait_until(lambda: app.is_over)
    assert app.table.controller.match.outcome.results[PARTY] is Result.LOSS
    assert app.click("Back to the workshop").named("Redo")


def test_a_proposal_is_applied_with_one_click(app, monkeypatch):
    monkeypatch.setattr(forecast, "RUNS", 100)
    game = game_named("valoria")
    app.window.open_workshop(game, check(5))
    app.settle().named("Target", QSpinBox)[0].setValue(99)
    app.click("Find edits")
    app.wait_until(lambda: app.named("Find edits"))
    assert "The nearest that small edits could get" in words(app)
    assert saved(app.click("Apply"), game, game.encounter_type).checks[0].difficulty == 1
    assert not app.named("Apply")


@every_adventure_game
def test_an_encounter_brings_its_party_to_a_new_adventure_and_asks_after_that(app, game):
    def add(name):
        return app.click("Add a scene").choose("from the library").click(name)

    def party():
        return [each.name for each in saved(app, game, game.encounter_rules.adventure_type).party]

    starter = game.encounters()[0]
    hero = game.encounter_rules.sheets(starter, PARTY)[0]
    for name in ("Mine", "Yours"):
        own = game.encounter_rules.with_party(starter, [hero.but(name=f"{name} alone")]).but(
            name=name
        )
        app.window.library.keep(game, own, name)
    app.workshop(game.name, "Adventures").click("Start a new adventure")
    assert add("Mine") and party() == ["Mine alone"]
    assert add("Yours").click("The adventure’s party") and party() == ["Mine alone"]
    assert add("Yours").click("The encounter’s party") and party() == ["Yours alone"]


@every_adventure_game
def test_an_adventure_is_built_run_by_a_gm_and_resumed(launch, game):
    app = launch().workshop(game.name, "Adventures").click("Start a new adventure")
    app.click("Add a scene").choose("Check").type_into("Name of the scene", "Gate")
    write(app, "Secret notes", "It is unlocked").click("Failure").choose("The next scene")
    app.click("Move the scene later").click("Move the scene earlier")
    assert saved(app, game, game.encounter_rules.adventure_type).names[1:] == ["Gate", "A fight"]
    app.click("Run at the table").click("Friends and a GM").click("Set out").click("Go on")
    assert "unlocked" not in words(app) and "unlocked" in words(app.click("Notes"))
    assert "A fight" in words(app).partition("What follows")[2]
    app.click("OK").click("Rule it…").choose("A failure").press("Ctrl+Z")
    assert app.window.current_screen.run.journey.at == "Gate"
    app.click("Redo")
    foe = game.encounter_rules.sheets(app.window.current_screen.run.node.encounter, FOES)[0]
    assert any(each.caption.title.startswith(foe.name) for each in app.window.findChildren(Tile))
    app.click("Begin")

    app = launch().click("Continue").click("Back to the table")
    app.end_scene("party wins").click("On with the adventure")
    assert "Triumph" in words(app)
    app.click("Go on with this party").click(game.encounter_rules.adventures[0].name)
    if app.named("Leave it"):
        app.click("Leave it")
    [again] = app.click("Set out") and AdventureRun.under_way(app.window.library, game)
    assert again.journey.adventure.name == game.encounter_rules.adventures[0].name
    assert saved(app, game, game.encounter_rules.party_type) == again.party


def test_a_hero_advances_by_one_step_and_keeps_it(app):
    game = game_named("valoria")
    app.click(f"New game: {game.name}").click(game.encounter_rules.adventures[0].name)
    app.click("Friends and a GM").click("Set out").click("Go to…").choose("End in triumph")
    first = game.encounter_rules.adventures[0].party[0].name
    assert f"{first} advances" in words(app.press("Space"))
    app.click("Cancel").click("Advance Corvin Ash").click("Advance Magic").click("Advance Melee")
    assert "more than an adventure brings" in words(app) and not app.named("Keep it")
    app.click("Take back the last").click("Keep it")
    app.click("Finish").click("Leave it")
    hero = saved(app, game, type(game.encounter_rules.ready(PARTY)[0]))
    assert (hero.name, hero.skills["magic"]) == ("Corvin Ash", 2)


@pytest.mark.parametrize("game", ["virtue-walker", "valoria"])
def test_a_new_foe_is_named_by_typing_and_joins_the_scene(app, qtbot, game):
    game = game_named(game)
    type_on(app.workshop(game.name).click("New foe"), qtbot, "Eel")
    app.click("Add to the scene")
    assert saved(app, game, game.encounter_type).foes[-1].name == "Eel"


def test_a_sheet_that_closes_leaves_no_button_for_space_to_press(app, qtbot):
    app.workshop(WALKER.name, "Parties").click("New party")
    type_on(app, qtbot, "Ours")
    app.click("Add a hero").click("Wren").press("Space")
    assert app.named("Add a hero")
    assert saved(app, WALKER, WALKER.encounter_rules.party_type).name == "Ours"


def test_a_party_is_made_and_used_in_an_encounter(app):
    app.workshop(WALKER.name, "Parties").click("New party").type_into("Name", "Ours")
    app.click("Add a hero").click("Wren").click("Add a hero").click("Wren")
    assert "Two heroes are called Wren" in words(app)
    app.click("Tab: Encounters").click("Use a party…").click("Ours")
    assert [hero.name for hero in saved(app, WALKER, WALKER.encounter_type).party] == ["Wren"]


@pytest.mark.parametrize(
    ("lengths", "bins"),
    [
        ({3: 2, 5: 1}, [("3", 2), ("4", 0), ("5", 1)]),
        ({1: 150, 2: 49, 90: 1}, [("1", 150), ("2+", 50)]),
    ],
)
def test_a_few_long_games_share_the_last_bar(lengths, bins):
    assert bins_of(Counter(lengths)) == bins
