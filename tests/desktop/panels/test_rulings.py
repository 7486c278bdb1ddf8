"""The GM's hand, from the window."""

import pytest
from PySide6.QtWidgets import QAbstractButton, QApplication

from desktop.registry import ui_of
from desktop.table.frame import LEAST_SIZE
from desktop.table.presenter import PresenterContext
from engines.core.chance import Chance
from engines.core.seats import YOU, Onlooker, Player, Seating
from engines.files.library import Library
from engines.matches.match import Match, Setup
from engines.registry import GAMES, game_named
from tests.support.rulings import legal_ruling

RULED = [game for game in GAMES.values() if game.rulings]
every_game = pytest.mark.parametrize("game", RULED, ids=lambda game: game.id)
ADEPT = Player.of_level("adept")


def starter(system, *players):
    game = game_named(system)
    encounter = game.encounters()[0]
    return Setup(game, encounter, Seating.by_side(game.roles(encounter), players or [YOU, ADEPT]))


def first_foe(app):
    return next(each for each in app.table.controller.view.board.combatants if each.is_npc)


def offered(app):
    buttons = app.table.rulings.findChildren(QAbstractButton)
    return " ".join(each.text() for each in buttons if each.isVisible())


@every_game
def test_the_table_and_the_panel_draw_whatever_rulings_lead_to(app, game):
    chance, make_presenter = Chance(5), ui_of(game.id).make_presenter
    match = Match.begin(starter(game.id, YOU, YOU), 1)
    while match.position < 40:
        before = match.view(match.decision.seat)
        is_ruling = match.position % 3 != 2
        match.play(
            legal_ruling(game, before, chance) if is_ruling else game.random_move(before, chance)
        )
        view = match.view(Onlooker.ALL_SEEING)
        earlier = match.view_at(match.position - 1, Onlooker.ALL_SEEING)
        for beat in make_presenter(PresenterContext(view, earlier)).beats(
            match.visible_events(match.position, view)
        ):
            assert beat.frame(LEAST_SIZE).pieces
        acting = frozenset(match.seating.ids if match.decision else ())
        presenter = make_presenter(PresenterContext(view, earlier, acting, True, shows_odds=False))
        assert presenter.frame(presenter.open_draft(None), LEAST_SIZE).pieces
        if match.outcome:
            match.go_to(match.position - 1)
    for seat in set(match.seating.ids) - set(match.seating.people):
        match.play(game.parse_move(f"gm seat {seat} person"))
    app.open(match).press("Ctrl+G")
    ruling_options = game.rulings.ruling_options(match.view(Onlooker.PUBLIC))
    app.click("Rule on")
    QApplication.activePopupWidget().actions()[-1].trigger()
    QApplication.activePopupWidget().close()
    assert ruling_options.creatures[-1].name[:12] in offered(app.settle())


def test_a_tracker_is_set_in_three_clicks_and_undone_and_saved(app):
    foe = first_foe(app.sit(starter("virtue-walker")))
    app.click("The GM’s hand").tap(f"plate:{foe.id}").click("Injury: 3")
    assert f"The Dealer sets {foe.name}’s injury to 3." in app.log
    assert app.saved_match().state.board[foe.id].injury == 3
    assert first_foe(app.press("Ctrl+Z")).injury == 0
    assert not app.press("Escape").table.rulings.isVisible()
    assert app.prompt.main


def test_a_card_is_ruled_on_from_its_own_menu(app):
    app.sit(starter("virtue-walker"))
    card = next(key for key, piece in app.pieces.items() if piece.loupe and key.startswith("card"))
    app.right_click(card).choose("Rule on this card").choose("Discard")
    assert "hand to the discards." in app.log


def test_a_half_built_move_outlasts_a_visit_to_the_panel(app):
    app.sit(starter("virtue-walker"))
    while app.table.controller.match.decision.question != "offer":
        app.press("Space")
    card = next(key for key, piece in app.pieces.items() if piece.is_draggable and "card" in key)
    place = app.double_click(card).pieces[card].at
    assert app.press("Ctrl+G", "Escape").pieces[card].at == place


def test_hidden_cards_show_only_after_a_look_that_is_asked_for_and_logged(app):
    app.sit(starter("t13", Player("Ann"), Player("Bo")))
    assert app.is_curtained
    match = app.table.controller.match
    foe = list(match.state.board.fighters)[-1]
    name = (
        match.game.rulings.ruling_options(match.view(1))
        .zone("deck")
        .names[match.state.faces(f"pool:{foe}")[0]]
    )
    assert name not in offered(app.press("Ctrl+G").tap(f"plate:{foe}"))
    assert name not in offered(app.click("Pool: Look"))
    assert name in offered(app.click("Look"))
    assert "The Referee looks at" in app.log and name not in app.log
    assert app.press("Escape").is_curtained
    assert not any(name in word for word in app.everything_shown()[1])
    assert name not in offered(app.press("Ctrl+G").tap(f"plate:{foe}"))


def test_one_of_the_users_own_foes_is_brought_in(app):
    setup = starter("virtue-walker")
    Library(pytest.fail).keep(setup.game, setup.encounter.foes[0].but(name="Grub"), "Grub")
    app.sit(setup).press("Ctrl+G").click("Bring in a foe").choose("Grub (yours)")
    app.click("Bring them in")
    assert "plate:grub" not in app.tap("plate:grub").click("Remove Grub").pieces
    assert "plate:grub" in app.click("Bring back").choose("Grub").pieces


def test_the_ai_waits_for_the_gm_and_then_plays_the_seat_that_it_is_handed(app):
    match = app.sit(starter("t13")).table.controller.match
    app.press("Ctrl+G").click("Seat 1").choose("Novice AI")
    assert match.moves[-1].seat is None
    position = match.position
    app.click("Seat 2").choose("You").press("Escape")
    assert any(move.seat == 1 for move in match.moves[position:])
    assert match.decision.seat == 2


def test_a_die_that_has_been_counted_is_turned_by_making_the_move_again(app):
    match = Match.begin(starter("valoria", YOU, YOU), 1)
    who = match.state.board.decider.id
    for text in (f"gm check {who} lore 1", f"gm load {who} 1 1 1 1 1 1 1 1", f"attempt {who}"):
        match.play(match.game.parse_move(text), stop=True)
    assert "Critical failure" in app.open(match).log
    app.press("Ctrl+G").tap(f"plate:{who}").click("Die 2").choose("6")
    assert match.state.board.roll.dice[:2] == (1, 6)
    assert "take back play" in app.log and "Critical failure" not in app.log


def test_a_die_or_a_pile_on_the_table_turns_the_panel_to_its_owner(app):
    match = Match.begin(starter("valoria", YOU, YOU), 1)
    who = match.state.board.decider.id
    for text in (f"gm check {who} lore 1", f"attempt {who}"):
        match.play(match.game.parse_move(text), stop=True)
    app.open(match).press("Ctrl+G")
    assert app.tap(next(key for key in app.pieces if key.startswith("die:"))).named("Die 1")
    assert app.sit(starter("wildcard")).press("Ctrl+G").tap("draw").named("Draw pile: Top card")


def test_words_typed_for_an_ending_are_said(app):
    app.click("Quick play: Virtue-Walker").press("Ctrl+G")
    app.type_into("Rule in words, for the log", "The bridge falls")
    assert "The bridge falls" in app.click("End the scene").choose("party wins").log
