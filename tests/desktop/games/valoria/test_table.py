from itertools import combinations

import pytest
from PySide6.QtWidgets import QLabel

from desktop.controllers import outlook
from desktop.games.valoria.presenter import ValoriaPresenter
from desktop.panels.rules_reader import summaries
from desktop.table.frame import LEAST_SIZE
from desktop.table.keys import plate_key
from desktop.table.presenter import PresenterContext
from desktop.theme.glyphs import has_glyph
from engines.coaching.outlook import Outlook
from engines.core.chance import Chance
from engines.core.log import Subject
from engines.core.seats import Hands, Onlooker
from engines.games.valoria.content.characters import ready_foes, ready_heroes
from engines.games.valoria.content.encounter import Encounter
from engines.games.valoria.content.rule_links import Rule
from engines.matches.match import Match
from engines.simulation import workers
from tests.desktop.games.valoria.playing import (
    BARROW,
    GAME,
    MARSH,
    ROAD,
    card_for,
    duel,
    play_to_the_end,
    table_for,
)
from tests.engines.games.valoria.scenes import gifted, hero
from tests.support.oracles import redealt


def test_a_whole_fight_by_dragging_and_then_a_rest(app):
    app.click("Quick play: Chronicles of Valoria")
    assert not play_to_the_end(app, app.drag)
    assert "casts" in app.log or "Fire Flask" in app.log
    before = app.saved_match().state.board
    app.click("Go on with this party").click("Scene: Rest").click("Begin")
    while not app.is_over:
        app.press("Space")
    after = app.saved_match().state.board
    for who, each in after.fighters.items():
        assert each.wounds == max(0, before[who].wounds - each.sheet.body)


def test_a_duel_by_keyboard_alone(app):
    play_to_the_end(duel(app, "Hild Marrow", apart=3), app.carry_by_keys)
    assert "is out of the fight" in app.log


def test_a_sampled_result_does_not_stand_beside_the_exact_chances(app, monkeypatch):
    found = Outlook((("miss", 0.4),), ((Subject("", "Hild Marrow", 0), 0.2),))
    monkeypatch.setattr(outlook, "IS_ON", True)
    monkeypatch.setattr(workers, "results", lambda work, batches: [found])
    panel = duel(app, "Hild Marrow", apart=1).press("Space").table.outlook_panel
    app.wait_until(panel.isVisible)
    assert app.table.frame.readout.gauges
    shown = [each.text() for each in panel.findChildren(QLabel) if each.isVisible()]
    assert shown == ["May fall before your next turn: Hild Marrow 20%."]


def test_in_hot_seat_only_a_caster_meets_a_curtain_and_once_a_turn(app):
    scene = ROAD.model_copy(update={"foes": ROAD.foes[1:3]})
    app.sit(table_for(scene, "Ada", "Ben", "Cat", "Dev", hands=Hands.PRIVATE), 2)
    curtains = play_to_the_end(app, app.drag)
    assert {name for _, name in curtains} == {"Cat"}
    assert set(curtains.values()) == {1}


def test_a_trial_shows_each_heros_odds_and_lets_one_be_dragged_to_it(app):
    app.sit(table_for(MARSH, "You", "You", "You", None))
    assert app.pieces["mark:tamsin-reed:dice-multiple"].art.text == "41%"
    app.drag("plate:isaude-lark", "task")
    assert "Isaude Lark tries Survival (Moderate)." in app.log
    play_to_the_end(app, app.drag)
    assert "of 5 checks" in app.log


def test_the_air_shows_the_walk_and_the_odds_and_the_dice_are_the_engines(app):
    duel(app, hero(), apart=4)
    drop_result = app.drop_result("weapon:short-sword", "token:bandit")
    assert drop_result.tag == "33%: one wound"
    assert drop_result.detail == "Move 3 first · 3 dice against 3 · 2 short sword − 1 protection"
    app.drag("weapon:short-sword", "token:bandit")
    assert [p.art.text for key, p in app.pieces.items() if key.startswith("plan:")] == [
        drop_result.tag,
        drop_result.detail,
        "It uses the rest of the turn.",
    ]
    roll = app.press("Space").saved_match().state.board.roll
    dice = [(p.art.face, p.art.counts) for key, p in app.pieces.items() if key.startswith("die:")]
    assert dice == [(face, face >= 5) for face in roll.dice + roll.defence]


def test_a_token_walks_and_a_refusal_names_its_rule(app):
    duel(app, hero())
    assert app.drop_result("token:ann", "space:13").intent.rule == Rule.MOVING
    assert "Ann moves five spaces, to 13." in app.drag("token:ann", "space:12").press("Space").log
    assert "Ann defends." in app.double_click("action:defend").press("Space").log


def test_a_diamond_asks_where_and_the_target_is_dragged_there(app):
    duel(app, "Corvin Ash", "7D")
    app.drag(card_for(app, "7D"), "plate:bandit").drag("token:bandit", "space:15").press("Space")
    assert app.saved_match().moves[-1].move == "cast 7D bandit to 16"


def test_an_ability_is_declared_by_a_chip_or_offered_when_it_applies(app):
    duel(app, gifted("surge", "attack", "combat"), apart=1).click("Gift")
    app.tap("token:bandit").press("Space")
    assert app.saved_match().moves[-1].move == "attack bandit short-sword using gift"
    duel(app, gifted("surge", "defence", "combat"), apart=1).press("X", "Space", "Space")
    assert app.prompt.title == "Ann may use Gift"
    assert len(app.press("U").saved_match().state.board.roll.defence) == 4


def test_the_gavel_calls_a_check_and_asks_the_oracle(app):
    duel(app, "Pip Lantry").press("Ctrl+G").tap("plate:pip-lantry")
    app.click("Call for a check: skill").choose("Stealth")
    app.click("Call for a check: difficulty").choose("Easy").click("Call for a check")
    app.press("Escape").click("Shadow Step").press("Space")
    assert "Pip Lantry tries Stealth (Easy)." in app.log
    assert "It succeeds without a roll." in app.log
    app.press("Ctrl+G").click("Ask the oracle: yes is…").choose("Likely")
    assert app.pieces["answer"].art.text in app.log
    app.press("Escape", "Space")
    assert app.right_click("plate:pip-lantry").choose("Yield").is_over


def test_redealing_hidden_cards_changes_no_pixel_and_no_word(launch, reader):
    setup = table_for(ROAD, "A", "B", "C", "D", hands=Hands.PRIVATE)
    state, shown = Match.begin(setup, 0).state, []
    for each in (state, redealt(GAME, state, Onlooker.PUBLIC, Chance(1))):
        app = launch().open(Match(setup, 0, GAME.states.dump(each), []))
        shown.append(app.tap("plate:corvin-ash").everything_shown())
        assert any(piece.is_face_down for piece in app.pieces.values())
    assert shown[0] == shown[1]


def test_hidden_hands_leave_no_trace_in_a_frame(themed):
    state = Match.begin(table_for(BARROW, "A", "B", "C", "D", "E", hands=Hands.PRIVATE), 0).state
    frames = []
    for each in (state, redealt(GAME, state, 1, Chance(1))):
        presenter = ValoriaPresenter(PresenterContext(GAME.view(each, 1)))
        draft = presenter.press(presenter.open_draft(None), plate_key("corvin-ash")).draft
        frames.append(presenter.frame(draft, LEAST_SIZE).pieces)
    assert frames[0] == frames[1]
    assert sum(piece.is_face_down for piece in frames[0]) == 4


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_largest_encounter_fits(launch, size):
    crowd = Encounter(name="All", party=ready_heroes(), foes=ready_foes()[:12], length=40)
    app = launch(size).sit(table_for(crowd, *["You"] * 7))
    kinds = ("plate", "token", "weapon", "action", "item", "card", "tray", "first")
    pieces = [
        p for key, p in app.pieces.items() if key.partition(":")[0] in kinds and key != "tray"
    ]
    for piece in pieces:
        for at, side, room in zip(piece.at, piece.size, app.felt.table_size, strict=True):
            assert side / 2 <= at <= room - side / 2
    for a, b in combinations(pieces, 2):
        assert any(abs(a.at[n] - b.at[n]) >= (a.size[n] + b.size[n]) / 2 - 0.01 for n in (0, 1))


def test_every_rule_has_a_section_and_everything_a_glyph():
    assert set(Rule) == set(summaries(GAME.id))
    sheets = (*ready_heroes(), *ready_foes())
    assert all(has_glyph(each.glyph) for sheet in sheets for each in (sheet, *sheet.weapons))


def test_space_lays_out_a_suggestion_with_its_reason_before_it_plays_it(app):
    duel(app, "Corvin Ash", "10S").press("Space")
    assert app.prompt.text.startswith("Bolt on Bandit. 87% to work")
    assert "casts" not in app.log
    assert app.pieces["chosen"].at.x == app.pieces[card_for(app, "10S")].at.x
    assert app.press("Space").saved_match().moves[-1].move == "cast 10S bandit"


@pytest.mark.parametrize("scene", [MARSH, BARROW], ids=lambda scene: scene.name)
def test_the_main_button_makes_whatever_move_a_hint_has_laid_out(themed, scene):
    match, chance = Match.begin(table_for(scene, *["You"] * (len(scene.party) + 1)), 1), Chance(1)
    while (decision := match.decision) and match.position < 60:
        view = match.view(decision.seat)
        presenter = ValoriaPresenter(PresenterContext(view, acting=frozenset([decision.seat])))
        offered = [*GAME.candidates(view), GAME.random_move(view, chance)]
        for move in offered:
            frame = presenter.frame(presenter.draft_for(None, move), LEAST_SIZE)
            assert frame.prompt.main.intent().answers == ((decision.seat, move),)
        match.play(offered[0])


@pytest.mark.parametrize(
    ("apart", "words"),
    [(4, "Move to 14 and attack Bandit (Long Sword)."), (10, "Throw the Spear at Bandit.")],
)
def test_the_prompt_says_when_a_weapon_would_be_thrown(app, apart, words):
    assert duel(app, "Hild Marrow", apart=apart).tap("token:bandit").prompt.text.startswith(words)


def test_a_check_is_addressed_to_the_player_of_the_hero_who_tries_it(app):
    names = [f"Friend of {each.name}" for each in MARSH.party]
    app.sit(table_for(MARSH, *names, None))
    for who, name in zip([each.id for each in MARSH.participants()], names, strict=False):
        assert app.tap(f"plate:{who}").prompt.title.startswith(name)


def test_the_proposal_is_hidden_while_something_else_is_tried(app):
    duel(app, "Hild Marrow", apart=3).tap("token:bandit")
    scene = app.felt.table

    def hidden():
        return [each for each in scene.items() if not each.isVisible()]

    assert app.pieces["ghost"].is_proposal and not hidden()
    app.hold("action:defend", "plate:hild-marrow")
    proposed = [each for each in app.pieces.values() if each.is_proposal]
    assert app.table.frame.arrows and len(hidden()) == len(proposed) + 1  # Arrows are one item.
    app.press("Esc")
    assert not hidden()


@pytest.mark.parametrize("scene", [ROAD, MARSH], ids=lambda scene: scene.name)
@pytest.mark.parametrize("shows_odds", [False, True])
def test_chances_are_shown_only_if_the_setting_is_on(themed, scene, shows_odds):
    match = Match.begin(table_for(scene, *["You"] * (len(scene.party) + 1)), 1)
    shown = set()
    while (decision := match.decision) and match.position < 50:
        view, acting = match.view(decision.seat), frozenset([decision.seat])
        presenter = ValoriaPresenter(PresenterContext(view, acting=acting, shows_odds=shows_odds))
        move = GAME.candidates(view)[0]
        frame = presenter.frame(draft := presenter.open_draft(None), LEAST_SIZE)
        sources = [each.key for each in frame.pieces if each.interaction]
        targets = {
            each.target
            for each in frame.pieces
            if each.target and each.target.kind in ("plate", "task")
        }
        drop_results = [presenter.drop(draft, a, b) for a in sources for b in targets]
        words = [*((each.tag, each.detail) for each in drop_results if each), frame]
        shown |= {decision.question} if "%" in repr(words) else set()
        match.play(move)
    assert bool(shown) == shows_odds


def test_a_second_spell_is_dim_and_says_why_it_is_refused(app):
    duel(app, "Corvin Ash", "10S").drag(card_for(app, "10S"), "token:bandit").press("Space")
    spells = [k for k, p in app.pieces.items() if p.layer == 10 and hasattr(p.art, "face")]
    assert spells and all(app.pieces[key].art.is_dim for key in spells)
    app.drag(spells[0], "token:bandit")
    assert "Corvin Ash has no action left this turn." in app.table.toast.findChild(QLabel).text()


def test_only_x_ends_a_turn_that_nobody_has_laid_out(app):
    duel(app, hero()).press("D")
    assert app.prompt.main.label == "Suggest"
    assert app.press("X").prompt.title.endswith("Bandit’s turn")


def test_a_suggested_walk_is_followed_by_the_attack_that_it_named(app):
    duel(app, "Hild Marrow", apart=4).press("Space")
    assert "Long Sword at Bandit" in app.prompt.text
    assert app.press("Space").prompt.text == "Attack Bandit (Long Sword)."


def test_the_view_fits_the_fight_and_draws_the_reach(app):
    duel(app, hero(), apart=1, length=40)
    here = app.saved_match().state.board["ann"].space
    widths = {p.art.number: p.size.width for k, p in app.pieces.items() if k.startswith("space:")}
    assert len(widths) < 25 and widths[here] > 100
    assert all(app.drop_result("token:ann", f"space:{here + n - 1}").is_legal for n in (-5, 5))
    ribbon = app.pieces["reach:ann"]
    assert ribbon.art.text == "Short Sword reaches 1"
    assert ribbon.size.width == pytest.approx(sum(widths[here + n] for n in (-1, 0, 1)))


def test_a_departure_is_switched_off_on_the_set_up_screen(app):
    app.click("New game: Chronicles of Valoria").click("Ask only to turn a roll").click("Begin")
    assert not app.saved_match().state.board.setting.departures.offers_only_to_turn
