from itertools import combinations, groupby, pairwise

import pytest
from PySide6.QtWidgets import QAbstractButton, QLabel

from engines.core.chance import Chance
from engines.core.seats import Hands
from engines.files.preferences import Settings
from engines.matches.match import Match
from tests.desktop.games.wildcard.playing import (
    BARROWS,
    FERRY,
    MASQUE,
    WYRM,
    hand,
    held,
    match_of,
    play_to_the_end,
)
from tests.engines.games.wildcard.tables import BLOCK, CLUB, DASH, FILLER, GAME, Table, who
from tests.support.oracles import redealt

SOLO = ("You", None)
SNEAK = {"name": "Sneak", "target": 3, "emotions": ["joy"], "skills": ["Athletics"]}


@pytest.fixture
def sit(app):
    def sit(table):
        app.open(match := table.match())
        return match

    return sit


def said(match):
    return [each.move for each in match.moves]


@pytest.mark.parametrize("encounter", [FERRY, MASQUE, WYRM], ids=lambda each: each.name)
def test_a_whole_scene_by_mouse_against_the_ai(app, encounter):
    match = match_of(encounter, *["You"] * len(encounter.party), None, seed=1)
    assert play_to_the_end(app.open(match), match) == []
    assert app.saved_match().outcome == match.outcome


def test_a_whole_scene_in_hot_seat_by_keys_alone_has_a_curtain_only_when_the_side_changes(app):
    duel = FERRY.model_copy(
        update={"party": FERRY.party[:2], "foes": FERRY.foes[1:3], "challenges": ()}
    )
    match = match_of(duel, "A", "B", "Dealer")
    curtains = play_to_the_end(app.open(match).by_keys(), match)
    decisions = [GAME.decision(match.state_at(position)) for position in range(match.position)]
    runs = groupby(decisions, key=lambda each: each.needs_secrets and 1 + (each.seat == 3))
    assert [name == "Dealer" for name in curtains] == [side == 2 for side, _ in runs if side]


def test_turns_by_keyboard_alone(app, sit):
    table = Table(who("Ann", CLUB, CLUB, zone=3), people=SOLO).do("adjust bob ip -9")
    match = sit(table.do("adjust ann wounds +1"))
    app.carry_by_keys("token:ann", "zone:3").press("Space")
    app.carry_by_keys(held(app, "wound"), "discards").press("Space")
    for _ in range(2):
        app.carry_by_keys(held(app, CLUB), "plate:bob")
    app.press("Space")
    assert said(match) == ["move 4", "push", f"play {CLUB} on bob; {CLUB} on bob"]


def test_the_clock_shows_where_a_play_would_put_you_before_it_is_made(app, sit):
    table = Table(who("Ann", CLUB), who("Cy", size=11), people=SOLO).do("adjust cy ip -2")
    match = sit(table)
    ghost = app.drag(club := held(app, CLUB), "plate:bob").pieces["clock-ghost:ann"]
    assert (match.position, "would have 8 IP" in ghost.tip) == (0, True)
    assert app.pieces["clock:bob"].at.y < ghost.at.y < app.pieces["clock:cy"].at.y
    assert (ghost.art.when, app.pieces["clock:bob"].art.when) == ("in 2 IP", "Next")
    assert "10 → 8" in app.table.readout.accessibleDescription()
    assert "clock-ghost:ann" not in app.drag(club, "hand").pieces


def test_a_refused_drop_names_its_rule(app, sit):
    sit(Table(who("Ann", CLUB, zone=2), people=SOLO))
    toast = app.drag(held(app, CLUB), "plate:bob").table.toast
    assert "Club reaches Melee, and Bob is at Medium." in toast.findChild(QLabel).text()
    assert toast.findChild(QAbstractButton).text() == "Rule: Range"


def test_a_wound_dropped_on_a_foe_is_refused_aloud(app, sit):
    sit(Table(who("Ann", CLUB), people=SOLO).do("adjust ann wounds +1"))
    toast = app.drag(held(app, "wound"), "plate:bob").table.toast
    assert toast.findChild(QAbstractButton).text() == "Rule: Pushing through"


def test_the_plate_and_the_panel_give_one_measure_of_danger(app, sit):
    sit(Table(who("Ann", size=10), people=SOLO).do("adjust ann wounds +6").give_turn("ann"))
    hearts = app.pieces["plate:ann"].art.health
    assert (hearts.left, hearts.most) == (2, 8)
    assert app.pieces["health"].art.health == hearts
    assert "%" not in repr([(each.art, each.tip) for each in app.pieces.values()])


@pytest.mark.parametrize("place", ["plate:bob", "discards", "challenge:0"])
@pytest.mark.parametrize("shows_odds", [True, False])
def test_a_risky_draw_is_warned_of_and_has_a_figure_only_if_chances_are_on(
    app, sit, shows_odds, place
):
    scene = {"options": {"crowding": False}, "challenges": [{"name": "Sneak"}]}
    table = Table(who("Ann", size=4), foes=[who("Bob", size=20)], people=SOLO, **scene)
    table.do("adjust ann wounds +3", "push").give_turn("ann").do("pass " + f"{FILLER} " * 3)
    sit(table.give_turn("ann"))
    assert sorted(hand(app).values()) == [FILLER, "wound", "wound"]
    app.table.configure(Settings(pace=0, show_odds=shows_odds))
    app.drag(held(app, FILLER), place)
    assert ("20%" if shows_odds else "Ann may then draw a hand full") in app.prompt.text
    pieces = [(each.art, each.tip) for each in app.pieces.values()]
    shown = repr((pieces, app.prompt.text, app.table.readout.accessibleDescription()))
    assert ("%" in shown) == shows_odds


def test_a_token_is_dragged_off_the_end_of_the_track_to_flee(app, sit):
    sit(Table(who("Ann", zone=1), people=SOLO))
    assert "Ann flees." in app.drag("token:ann", "exit:0").click_main().log


def test_multitasking_takes_a_move_and_cards_in_the_order_laid(app, sit):
    ann = who("Ann", CLUB, BLOCK, DASH, zone=3)
    match = sit(Table(ann, people=SOLO, options={"multitasking": True}))
    app.drag("token:ann", "zone:3").drag(held(app, CLUB), "token:bob")
    app.double_click(held(app, BLOCK)).click("Play for 2 IP")
    assert said(match)[0] == f"play move 4; {CLUB} on bob; {BLOCK} on ann"


def test_a_helper_drags_a_card_to_the_tray_behind_the_curtain(app, sit):
    party = who("Ann", CLUB), who("Cy", DASH, size=11)
    match = sit(Table(*party, people=("A", "B", None), hands=Hands.PRIVATE, challenges=[SNEAK]))
    app.click("Show my cards").drag(held(app, CLUB), "challenge:0").click("Joy")
    app.click("Make the check")
    assert (app.table.overlay.name, hand(app)) == ("B", {})
    app.click("Show my cards").drag(held(app, FILLER), "tray")
    assert "must have Joy" in app.table.toast.findChild(QLabel).text()
    assert app.drag(held(app, DASH), "tray").pieces["tally"].art.points == 3
    app.click("Give one card")
    assert match.state.board.progress == ("met",)


def test_a_friend_whose_hand_is_in_view_and_of_no_use_is_not_asked(app, sit):
    party = who("Ann", CLUB), who("Cy", size=11), who("Di", DASH, size=11)
    sit(Table(*party, people=SOLO, challenges=[SNEAK]))
    app.tap("challenge:0").click("Joy").click("Athletics")
    assert app.click("Make the check").prompt.title == "Will Di help Ann?"


def test_a_person_as_dealer_states_a_target_number_on_the_public_table(app, sit):
    match = sit(Table(who("Ann", CLUB)))
    app.click("Show my cards").press("K").click("Joy").click("Athletics").click("Make the check")
    assert (app.is_curtained, hand(app)) == (False, {})
    app.click("2").click("Target Number 2").click("Show my cards").press("S", "Space")
    assert said(match) == ["check joy athletics", "target 2", f"discard {CLUB}"]


def test_a_ruling_changes_what_drives_someone_and_the_cards_show_it(app, sit):
    sit(Table(who("Ann", CLUB), people=SOLO))
    app.press("Ctrl+G").tap("plate:ann").click("Drive").choose("Joy")
    assert app.pieces[held(app, CLUB)].art.is_driven


def test_redealing_hidden_cards_changes_no_pixel_and_no_word(launch, reader):
    first = match_of(FERRY, "A", "A", "A", "B", seed=4)
    while first.decision.seat != 1:
        first.play(GAME.candidates(first.view(2))[0])

    def screens(state):
        app = launch().open(Match(first.setup, 0, GAME.states.dump(state), []))
        seen = [app.everything_shown(), app.click("Show my cards").press("S").everything_shown()]
        seen.append(app.tap("plate:captain-rook").everything_shown())
        app.window.close()
        return seen

    other = redealt(GAME, first.state, first.decision.seat, Chance(1))
    assert other.hand("captain-rook") != first.state.hand("captain-rook")
    assert screens(first.state) == screens(other)


@pytest.mark.parametrize("size", [(1280, 720), (1920, 1080)])
def test_the_largest_scene_fits_with_no_overlap(launch, size):
    scene = BARROWS.model_copy(update={"challenges": MASQUE.challenges})
    pieces = launch(size).open(match_of(scene, *["You"] * 6, None)).pieces
    kinds = ("plate", "challenge", "token", "tray", "health", "discards")
    fixed = [each for key, each in pieces.items() if key.partition(":")[0] in kinds]
    for a, b in combinations([*fixed, pieces["clock"]], 2):
        is_beside = abs(a.at.x - b.at.x) >= (a.size.width + b.size.width) / 2
        assert is_beside or abs(a.at.y - b.at.y) >= (a.size.height + b.size.height) / 2, (
            a.key,
            b.key,
        )


@pytest.mark.parametrize("wounds", [3, 10])
def test_wounds_in_a_crowded_hand_cover_no_other_card(app, sit, wounds):
    table = Table(who("Ann", CLUB, BLOCK, DASH), people=SOLO, options={"crowding": False}).do(
        "adjust bob ip -9"
    )
    sit(table.do(f"adjust ann wounds +{wounds}"))
    pieces = sorted((app.pieces[key] for key in hand(app)), key=lambda each: each.at.x)
    assert len(pieces) == 3 + wounds
    assert all(b.at.x - a.at.x >= a.size.width * 0.95 for a, b in pairwise(pieces[:4]))
