import pytest
from PySide6.QtWidgets import QLabel

from desktop.theme import motion
from engines.core.chance import Chance
from engines.core.seats import Hands
from engines.files.preferences import Settings
from engines.matches.match import Match
from tests.desktop.games.virtue_walker.playing import (
    BRIDGE,
    GAME,
    faces_in_hand,
    fill_trays,
    hand,
    secret_faces,
    table_for,
)

SETUP = table_for(BRIDGE, "A", "B", "C", hands=Hands.PRIVATE)


def all_placed(app):
    app.sit(SETUP).click("Engage").click("Engage")
    for _ in "ABC":
        fill_trays(app.click("Show my cards")).press("Space")
    return app


def stand(app, count):
    for _ in range(count):
        app.click("Stand")
    return app


def dealt_with_other_secrets(redeal):
    """The same game, but for the valued cards that A cannot see, which `redeal` rearranges."""
    state, _ = GAME.start(SETUP.encounter, SETUP.seating, 0)
    cards = state.cards
    zones = [zone for zone in cards.zones if zone != "hand:ysolde"]
    hidden = [card for zone in zones for card in cards[zone] if cards.faces[card] != "branch"]
    swapped = dict(zip(hidden, redeal(hidden), strict=True))
    cards.faces = tuple(cards.faces[swapped.get(card, card)] for card in range(len(cards.faces)))
    return Match(SETUP, 0, GAME.states.dump(state), [])


def test_redealing_hidden_cards_changes_no_pixel_and_no_word(launch, reader):
    def screens(redeal):
        match = dealt_with_other_secrets(redeal)
        app = launch().open(match)
        seen = [app.everything_shown()]
        fill_trays(app.click("Engage").click("Engage").click("Show my cards"))
        seen.append(app.everything_shown())
        app.press("Space")
        for who in ("brannoc", "bridge-troll", "toll-keeper"):
            valued = [
                face for face in match.state.cards.faces_in(f"hand:{who}") if face != "branch"
            ]
            match.play(GAME.parse_move(f"offer {who} {' '.join(valued[:3])}"))
        seen.append(app.open(match).everything_shown())
        app.click("Change").click("Show my cards")
        assert "%" in app.table.readout.accessibleDescription()
        seen.append(app.everything_shown())
        secrets = match.state.cards.faces_in("offered:bridge-troll")
        app.window.close()
        return seen, secrets

    (first, secrets), (second, other_secrets) = screens(list), screens(Chance(1).shuffled)
    assert secrets != other_secrets
    assert first == second


def test_no_card_is_still_fading_face_up_when_the_curtain_falls(app):
    fill_trays(app.sit(SETUP).click("Engage").click("Engage").click("Show my cards"))
    app.table.configure(Settings(pace=0.01))
    assert app.press("Space").is_curtained
    assert app.table.felt.table.is_at_rest


def test_only_the_seat_that_asks_to_change_gets_a_curtain(app):
    all_placed(app)
    assert (app.prompt.title, secret_faces(app)) == ("A, stand or change?", [])
    assert "all-may-look" in app.pieces
    assert app.press("Space").prompt.title == "B, stand or change?", "A answers for A alone"
    assert "all-may-look" not in app.click("Change").pieces
    assert app.table.overlay.name == "B"
    app.click("Show my cards")
    assert "Since you last looked\nCards face down" in app.log
    for piece in [each for each in secret_faces(app) if each.art.is_secret]:
        app.drag(piece.key, "hand")
    assert not app.prompt.main.is_ready
    app.drag(hand(app)[0], "tray:brannoc").click("Revise")
    assert (app.is_curtained, secret_faces(app)) == (False, [])
    stand(app, 4)
    assert app.table.frame.phase == "Reveal"
    assert hand(app) == [], "reveals are for everyone, with hands hidden"


def test_the_dealer_strikes_a_claim_on_the_public_table(app):
    stand(all_placed(app), 2).tap("plate:ysolde").click("Strike Oath-sworn").click("Strike")
    assert "The Dealer strikes Ysolde’s claim to Oath-sworn." in app.log
    assert not app.is_curtained


def test_on_a_screen_that_several_share_a_peek_asks_who(app):
    assert secret_faces(app.sit(SETUP).press("P")) == []
    assert (app.choose("B").table.overlay.name, secret_faces(app)) == ("B", [])


def test_on_the_revise_screen_a_peek_names_whoever_is_asked_and_keeps_their_draft(app):
    stand(all_placed(app), 1).press("P")
    assert (app.table.overlay.name, secret_faces(app)) == ("B", [])
    cards = app.click("Show my cards").saved_match().state.cards
    own = (*cards.faces_in("hand:brannoc"), *cards.faces_in("offered:brannoc"))
    assert sorted(each.art.face for each in secret_faces(app)) == sorted(own)
    stand(app.press("P"), 1).tap("plate:ysolde").click("Strike Oath-sworn")
    app.press("P").click("Show my cards").press("P")
    assert (secret_faces(app), app.prompt.main.label) == ([], "Strike")


def test_a_second_press_straight_after_the_first_does_not_lift_the_curtain(app, monkeypatch):
    monkeypatch.setattr(motion, "PRESS_GUARD", 60_000)
    assert app.sit(SETUP).press("Space", "Space", "Space", "Space").is_curtained


@pytest.mark.parametrize("agrees", [True, False])
def test_undo_past_a_reveal_asks_the_table_and_is_logged(app, agrees):
    stand(all_placed(app), 3).click("Undo").click("Take it back" if agrees else "Cancel")
    assert app.table.frame.phase == ("Revise" if agrees else "Reveal")
    assert ("agrees to take back" in app.log) == agrees


def test_the_table_is_asked_about_an_undo_with_every_hand_and_hint_hidden(app):
    app.sit(SETUP).click("Engage").click("Engage").click("Show my cards").press("H")
    app.wait_until(lambda: app.table.coach_panel.message.hints)
    while not app.press("Ctrl+Z").named("Take it back"):
        assert app.table.controller.privacy.sight
    assert app.is_curtained and not app.table.coach_panel.isVisible()
    assert app.click("Cancel").is_curtained and not app.table.controller.privacy.sight
    assert not app.table.coach_panel.isVisible()


def test_a_killed_app_resumes_at_the_same_decision_behind_the_curtain(launch):
    first = launch().sit(SETUP).click("Engage").click("Engage")
    fill_trays(first.click("Show my cards")).press("Space").click("Show my cards")
    second = launch().click("Continue")
    assert (second.table.overlay.name, secret_faces(second)) == ("B", [])
    assert faces_in_hand(second.click("Show my cards")) == faces_in_hand(first)


def test_a_held_space_does_not_lift_the_next_curtain(app, monkeypatch):
    fill_trays(app.sit(SETUP).click("Engage").click("Engage").click("Show my cards"))
    monkeypatch.setattr(motion, "KEY_BOUNCE", 60_000)
    assert app.press("Space", "Space").is_curtained


def test_the_table_is_told_whose_move_an_undo_takes_back(app):
    shown = stand(all_placed(app), 3).press("Ctrl+Z").window.findChildren(QLabel)
    assert any("the last move by C" in each.text() for each in shown)
