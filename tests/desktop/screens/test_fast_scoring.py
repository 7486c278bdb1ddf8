"""Keeping score as a GM with real dice does: how many keys it takes, and what is in sight."""

import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFrame, QLabel

from desktop.panels.rulings.reinforcements import ReinforcementsDialog
from engines.adventures.run import AdventureRun
from engines.core.encounter_rules import FOES, PARTY
from engines.core.seats import YOU, Seating
from engines.files.library import Library
from engines.files.preferences import SavedRoll, SavedRolls
from engines.registry import GAMES
from engines.simulation import reinforcements, workers
from tests.desktop.screens.test_game_night import shown_to_players, table_for
from tests.desktop.screens.test_score import log, screen, type_on
from tests.engines.adventures.test_editing import every_adventure_game
from tests.engines.rulings.test_conditions import refereed
from tests.support.scoring import keeping_score

VALORIA = GAMES["valoria"]


def perform(app, steps):
    """A step in brackets is a click. Any other is typed, with Enter. Returns how many it took."""
    count = 0
    for step in steps:
        if step.startswith("["):
            app.click(step[1:-1])
            count += 1
        else:
            type_on(app, step)
            count += len(step) + 1
    return count


def crowded_fight(game):
    """Three against five, or as many as the game allows. Locus has its duel."""
    rules, encounter = game.encounter_rules, game.encounters()[game.id == "t13"]
    if game.id != "locus":
        for side, count in ((PARTY, 3), (FOES, min(5, rules.most[FOES]))):
            while len(present := rules.sheets(encounter, side)) < count:
                new = next(each for each in rules.ready(side) if each not in present)
                encounter = rules.splice(encounter, side, len(present), new)
    return encounter.but(name="Game night", notes="The butler did it.")


def begin(app, game):
    Library(pytest.fail).keep(game, crowded_fight(game), "Game night")
    return perform(app, [f"[New game: {game.name}]", "[Game night]", "[Keep score]"])


def take_turn(app, who, steps):
    scorer = screen(app).scorer
    assert who in [each.name for each in scorer.roster.standings if each.is_acting]
    position, count = scorer.match.position, perform(app, steps)
    assert scorer.match.position == position + 1
    return count


def test_keys_and_clicks_in_valoria(app):
    assert begin(app, VALORIA) + perform(app, ["5", "0", "0"]) == 9
    assert take_turn(app, "Hild Marrow", ["[target: wolf]", "2"]) == 3
    scorer = screen(app).scorer
    scorer.rule(scorer.game.parse_move("gm set wolf space 9"))
    scorer.rule(scorer.game.parse_move("gm set turn wolf"))
    assert take_turn(app, "Wolf", ["1"]) == 2


def test_keys_and_clicks_in_t13(app):
    """A foe's turn takes two more for each layer with which the hero soaks it."""
    assert begin(app, GAMES["t13"]) + perform(app, ["6 6", "2", "2"]) == 11
    assert take_turn(app, "Ines Varga", ["[on: dock-tough]", "8s"]) == 4
    scorer = screen(app).scorer
    assert (
        "dock-tough" in scorer.match.moves[-1].move and "warden" not in scorer.match.moves[-1].move
    )
    assert take_turn(app, "Captain Roake", ["5s", "7", "3"]) == 7


def test_keys_and_clicks_in_wildcard(app):
    assert begin(app, GAMES["wildcard"]) == 3
    assert take_turn(app, "Wolf", [""]) == 1
    assert take_turn(app, "Crossbowman", [""]) == 1
    perform(app, ["", ""])
    assert take_turn(app, "Wren", ["sh4j"]) == 5
    perform(app, ["[action: move]", "", "[action: move]", ""])
    assert take_turn(app, "Captain Rook", ["th"]) == 3
    assert "Captain Rook plays Throw" in log(app)


def test_keys_and_clicks_in_virtue_walker(app):
    """An entry is a round, so this is eight turns."""
    assert begin(app, GAMES["virtue-walker"]) == 3
    assert perform(app, ["[ysolde-aim: engages-toll-keeper]", "15"]) == 4
    perform(app, ["9", "12"])
    assert perform(app, ["11"]) == 3
    assert perform(app, ["7", "10", "4", "6"]) == 9
    assert screen(app).scorer.match.state.board.round == 2


def test_keys_and_clicks_in_locus(app):
    """A combat of three rounds is six rolls by the players, so it takes far more than five."""
    assert begin(app, GAMES["locus"]) + perform(app, [""]) == 4
    assert take_turn(app, "Kesh the Kindler", ["to"]) == 3
    assert take_turn(app, "Kesh the Kindler", ["[action: attack]", *"543352"]) == 13
    assert take_turn(app, "Kesh the Kindler", [""]) == 1


def in_sight(app, widget):
    return widget.visibleRegion().boundingRect() == widget.rect() and app.window.rect().contains(
        QRect(widget.mapTo(app.window, QPoint()), widget.size())
    )


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_everyone_and_the_notes_are_in_sight_beside_the_tray(app, game):
    rolls = [SavedRoll(name=f"Saved roll {number}", notation="2d6") for number in range(12)]
    app.window.library.keep_rolls(SavedRolls(rolls=rolls))
    app.open(keeping_score(game, crowded_fight(game)))
    if game.id == "locus":
        app.press("Return")
    app.press("Ctrl+D").settle()
    roster, lines = screen(app).roster, screen(app).scorer.roster.standings
    cards = [each for each in roster.findChildren(QFrame, "standing") if each.isVisible()]
    labels = [each for each in screen(app).findChildren(QLabel) if each.isVisible()]
    [notes] = (each for each in labels if each.text() == "The butler did it.")
    assert screen(app).dice.isVisible() and app.window.size().toTuple() == (1280, 720)
    assert len(cards) >= len(lines) and all(in_sight(app, each) for each in (*cards, notes))
    assert all(line.stats and any(line.stats in e.text() for e in labels) for line in lines)


def test_the_switch_hands_the_foes_back_and_is_remembered(app):
    app.open(keeping_score(VALORIA))
    assert sum(each.is_wanting for each in screen(app).scorer.sheet.fields) == 3
    app.click("Facedown plays the foes").click("Home").click("Continue")
    assert sum(each.is_wanting for each in screen(app).scorer.sheet.fields) == 8
    assert not Library(pytest.fail).settings().plays_foes


def test_undo_brings_back_the_same_rolls_and_an_edit_keeps_them(app):
    type_on(app.open(match := keeping_score(VALORIA)), "5", "0", "0", "1")
    first = screen(app).scorer.match.moves[-1].move
    type_on(app.press("Ctrl+Z"), "")
    assert match.moves[-1].move == first
    app.press("Ctrl+Z").type_into("hild-marrows-attack", "4").press("Return")
    [rolled] = (each for each in first.split("; ") if "defence=" in each)
    assert rolled in match.moves[-1].move and "A hit, 4 to" in log(app)


def test_a_card_that_is_half_typed_is_finished_with_a_click(app):
    app.open(match := keeping_score(GAMES["locus"])).press("Return")
    type_on(app, "f")
    assert match.position == 1 and not app.named("card: torchbearer")
    assert "Fireball" in log(app.click("card: fireball").press("Return"))


@pytest.mark.parametrize("way", ["refereed", "score"])
def test_a_condition_is_shown_to_all_and_ended(app, way):
    app.open(keeping_score(VALORIA)) if way == "score" else app.sit(table_for(VALORIA))
    app.press("F8").window.activateWindow()
    app.click("The GM’s hand").click("Rule on").choose("Wolf").click(
        "Raise the condition’s duration"
    )
    app.type_into("Condition", "grappled").click("Add it")
    assert "Grappled (2 rounds)" in shown_to_players(app)[1]
    labels = [each.text() for each in screen(app).findChildren(QLabel) if each.isVisible()]
    assert any("Grappled (2 rounds)" in each for each in labels)
    assert any("no effect on the rules" in each for each in labels)
    assert "Grappled (2" not in shown_to_players(app.click("End grappled"))[1]


@pytest.mark.parametrize("way", ["refereed", "score"])
def test_the_chances_are_shown_before_reinforcements_come_in(app, way, monkeypatch):
    monkeypatch.setattr(reinforcements, "GAMES", 2)
    monkeypatch.setattr(workers, "results", lambda work, batches, _: [work(*b) for b in batches])
    if way == "score":
        type_on(app.open(match := keeping_score(VALORIA)), "1", "1", "1")
    else:
        app.open(match := refereed(VALORIA))
    app.click("The GM’s hand").click("Bring in a foe").choose("Poacher").click("One more")
    dialog, position = app.window.findChild(ReinforcementsDialog), match.position
    app.wait_until(lambda: "%" in dialog.with_them.text() and "%" in dialog.without.text())
    assert len(match.state.board.order) == 8
    app.click("Bring them in")
    assert match.position == position + 1 and match.state.board["poacher-3"].initiative
    app.click("Undo")
    assert len(match.state.board.order) == 8


def test_a_t13_wound_is_given_from_the_roster_even_to_one_who_is_out(app):
    app.open(keeping_score(GAMES["t13"], crowded_fight(GAMES["t13"])))
    scorer = screen(app).scorer
    scorer.rule(scorer.game.parse_move("gm set ines-varga state beaten"))
    app.click("Ines Varga’s wounds").choose("Give a wound: Maim")
    assert len(scorer.match.state.board["ines-varga"].wounds) == 1


def test_a_saved_roll_is_one_click_at_any_table(app):
    app.open(keeping_score(VALORIA)).press("Ctrl+D").type_into("Roll", "d20+5 Perception")
    app.click("Save the roll").type_into("Roll", "2d6").click("Save the roll")
    QTest.keyClicks(QApplication.focusWidget(), "Great weapon #1")
    app.press("Return").sit(table_for(GAMES["t13"])).press("Ctrl+D").click("Roll Great weapon #1")
    assert "Rolled 2d6 for “Great weapon #1”" in app.log
    app.click("Roll Perception").click("Remove the saved roll")
    assert [each.name for each in Library(pytest.fail).saved_rolls().rolls] == ["Great weapon #1"]
    assert app.click("Save the roll").named("Roll Perception")


@every_adventure_game
def test_a_wound_is_set_between_scenes_undone_and_carried_in(app, game):
    rules = game.encounter_rules
    roles = game.roles(game.encounters()[0])
    run = AdventureRun.set_out(
        app.window.library, game, rules.adventures[0], Seating.by_side(roles, [YOU, YOU])
    )
    app.window.travel(run)
    hero = run.journey.heroes[0]
    mark = rules.wound_trackers(None, hero)[2 if game.id == "t13" else 0]
    if game.id == "t13":
        app.click(f"Wound {hero.name}").choose(mark.caption)
    else:
        app.click(f"Raise {hero.name}’s {mark.name}")
    app.click(f"Raise {hero.name}’s {mark.name}").click("Undo")
    while run.setup() is None:
        run.pass_by()
    setup = run.setup()
    state, _ = game.start(setup.encounter, setup.seating, 0, setup.carry)
    carried = rules.wound_trackers(game.carry_over(state), hero)
    assert [(each.key, each.value) for each in carried if each.value] == [(mark.key, 1)]


def test_a_wound_is_set_before_a_party_goes_on(app):
    app.open(keeping_score(VALORIA)).end_scene("The party wins").click("Go on with this party")
    app.click("Set the party’s wounds…").click("Raise Hild Marrow’s wounds").click("Close")
    assert screen(app.click("Keep score")).scorer.match.state.board["hild-marrow"].wounds == 1
