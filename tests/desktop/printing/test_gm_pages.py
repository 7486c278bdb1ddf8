"""The forecast, the trackers and the foes in a pack, and what a sheet says of its totals."""

import pytest
from PySide6.QtWidgets import QLabel

import facedown
from desktop.printing.blocks import Together, Words
from desktop.printing.options import SECRET_PARTS, Part, PrintOptions
from desktop.printing.pdf import write_pdf
from desktop.printing.trackers import TickRows, WritingGrid
from desktop.registry import ui_of
from engines.core.encounter_rules import FOES, PARTY
from engines.games.valoria.content.abilities import Ability
from engines.registry import GAME_INFO, GAMES
from engines.simulation import forecast, plan_forecast
from engines.simulation.forecast import Trial
from engines.simulation.plan_forecast import PlanForecast, completing
from tests.desktop.printing.test_printing import booklet_of, words_in

pytestmark = pytest.mark.usefixtures("themed")


def blocks_of(booklet, parts, kind):
    def flat(blocks):
        return [b for e in blocks for b in (flat(e.blocks) if isinstance(e, Together) else [e])]

    chapters = (c for each in booklet.leaflets(parts) for c in (each.blocks, *each.chapters))
    return [block for chapter in chapters for block in flat(chapter) if isinstance(block, kind)]


def text_of(booklet, parts):
    return "\n".join(f"{each.lead} {each.text}" for each in blocks_of(booklet, parts, Words))


def completed(known, games):
    return [known, *(e for e in completing(known, games, 1) if isinstance(e, PlanForecast))][-1]


@pytest.fixture
def duel():
    """It has one part to take away, so it is explained in few games."""
    return GAMES["t13"].encounters()[0]


def test_the_command_prints_the_same_forecast_as_simulate_gives(tmp_path):
    words = ["t13", "--games", "3", "--seed", "4", "--ai", "novice,adept", "--jobs", "1"]
    assert facedown.main(["print", *words, "--parts", "scenes", "-o", str(tmp_path / "a.pdf")]) == 0
    share = facedown.simulate("t13", games=3, seed=4, ai=("novice", "adept"), jobs=1).share
    page = words_in(tmp_path / "a.pdf")[0]
    assert f"The party wins {share:.0%}" in page
    assert all(each in page for each in ("of 3 games", "From 2 games", "new players", "Why"))


def test_an_adventure_has_a_forecast_for_each_scene_and_only_the_gm_sees_it():
    game = GAMES["valoria"]
    adventure = game.encounter_rules.adventures[0]
    trials = [e.but(success="next", failure="next") for e in adventure.scenes[:3]]
    adventure = adventure.but(scenes=trials)
    found = completed(PlanForecast.blank(Trial.of(game, adventure, ["adept"], 0)), 1)
    booklet = ui_of(game.id).print_builder.booklet(adventure, found)
    gms, players = (text_of(booklet, parts) for parts in (SECRET_PARTS, {*Part} - SECRET_PARTS))
    assert (gms.count("The party wins"), gms.count("Why:"), gms.count("triumphs in")) == (2, 2, 1)
    assert "The party wins" not in players and "Why:" not in players


def test_the_dialog_forecasts_at_the_players_level_and_plays_nothing_twice(app, monkeypatch, duel):
    def play_here(known, games):
        return completing(known, games, 1)

    def notes():
        return " ".join(each.text() for each in app.window.findChildren(QLabel) if each.isVisible())

    app.window.change_settings(app.window.settings.but(party_level="novice"))
    app.window.open_workshop(GAMES["t13"], duel)
    monkeypatch.setattr("desktop.printing.forecast_bar.usual_runs", lambda levels: 2)
    monkeypatch.setattr("desktop.printing.forecast_bar.completing", play_here)
    app.settle().click("Print…").wait_until(lambda: "forecast is for new players" in notes())
    known = PlanForecast.recall(Trial.of(GAMES["t13"], duel, ["novice", "adept"], 0))
    assert (known.forecast.whole.games, known.reasons[0].score.games) == (2, 1)
    monkeypatch.setattr(forecast, "_run", pytest.fail)
    monkeypatch.setattr(plan_forecast, "explanations", pytest.fail)
    assert completed(known, 2) == known


@pytest.mark.parametrize("system", GAME_INFO)
def test_everyone_has_a_row_in_the_order_of_play(system):
    scene = GAMES[system].encounters()[0]
    [grid] = blocks_of(booklet_of(system, scene), {Part.SCENES}, WritingGrid)
    assert [row[0] for row in grid.rows[1:]] == list(scene.names())


@pytest.mark.parametrize("system", ["valoria", "t13", "virtue-walker", "wildcard"])
def test_like_foes_share_a_block_with_their_own_boxes_and_our_abilities(system, tmp_path):
    rules = GAMES[system].encounter_rules
    scene = GAMES[system].encounters()[0]
    foe = next(each for each in rules.ready(FOES) if each.foe_abilities)
    scene = rules.splice(scene, FOES, 0, foe, foe, foe)
    names = [each.name for each in rules.members(scene) if each.sheet == foe]
    kind = next(kind for kind, most in scene.most_wounds()[names[1]].items() if most)
    booklet = booklet_of(system, scene.wounded({names[1]: {kind: 1}}))
    [rows] = [e for e in blocks_of(booklet, {Part.SCENES}, TickRows) if names[0] in e.trackers]
    ticked = {name: sum(e.ticked for e in ticks) for name, ticks in rows.trackers.items()}
    assert ticked == dict(zip(names, (0, 1, 0), strict=True))
    assert text_of(booklet, {Part.SCENES}).count("(our rule)") == len(foe.foe_abilities)
    assert write_pdf(tmp_path / "a.pdf", booklet, PrintOptions(parts=frozenset({Part.SCENES})))


def test_a_sheet_says_which_totals_count_an_ability():
    ranger = next(e for e in GAMES["valoria"].encounter_rules.ready(PARTY) if e.role == "ranger")
    abilities = [
        Ability(name="Fierce", power="talent", subject="attack"),
        Ability(name="Fletcher", power="damage", subject="bow"),
        Ability(name="Wary", power="defence"),
    ]
    text = text_of(
        booklet_of("valoria", ranger.model_copy(update={"abilities": tuple(abilities)})), Part
    )
    counted = {
        line.partition(".")[0]: line.partition("Already in ")[2] for line in text.split("\n")
    }
    assert counted["Eagle Eye"] == "the Ranged and Perception dice."
    assert counted["Fierce"] == "the Melee and Ranged dice."
    assert (counted["Fletcher"], counted["Wary"]) == ("the Short Bow’s damage.", "")
