from engines.games.virtue_walker.workshop.scorer import read_offering
from engines.registry import GAMES
from tests.support.scoring import enter, keeping_score, sheet_of

GAME = GAMES["virtue-walker"]


def test_an_offering_is_read_in_full_or_for_short():
    cards = ("blue-7", "branch", "red-greater")
    for text in ("blue-7 branch red-greater", "B7 x rg", "blue 7 BR red greater"):
        assert read_offering(text) == cards
    assert read_offering("x g-7 gl") == ("branch", "green-7", "green-lesser")
    assert read_offering("None") == ()


def test_a_round_injures_heals_and_exhausts():
    match = keeping_score(GAME)
    enter(match, "gm set brannoc injury 2")
    log = enter(
        match,
        "ysolde-offering=b7 x; ysolde-with=oath-sworn hand-spent;"
        "brannoc-aim=tends-their-own-injury; brannoc-offering=g9;"
        "bridge-troll-offering=b4; toll-keeper-offering=none",
    )
    assert "Ysolde’s 15 beats Bridge Troll’s 7." in log
    harm = [(each.injury, each.exhaustion) for each in match.state.board.combatants]
    assert harm == [(0, 1), (1, 0), (1, 0), (1, 1)]
    assert match.state.board.round == 2
    enter(match, "gm set bridge-troll injury 5")
    assert sheet_of(match).answers["ysolde-aim"] == "engages-toll-keeper"


def test_a_heroic_action_succeeds_on_a_tie_with_the_dealer():
    match = keeping_score(GAME, next(e for e in GAME.encounters() if e.name == "The Bell Tower"))
    enter(match, "the-dealer-plays-as=jester; tamsin-with=; tamsin-offering=o5; world-offering=r5")
    assert match.outcome.winner == 0


def test_no_offering_is_taken_down_for_a_patient():
    match = keeping_score(GAME)
    enter(match, "gm set ysolde injury 2")
    assert "ysolde-offering" in sheet_of(match).answers
    assert "ysolde-offering" not in sheet_of(match, {"brannoc-aim": "tends-ysoldes-injury"}).answers
    log = enter(
        match,
        "brannoc-aim=tends-ysoldes-injury; brannoc-offering=g9;"
        "bridge-troll-offering=b4; toll-keeper-offering=none",
    )
    assert "Ysolde sheds an injury" in log and "meets no offering. Ysolde takes" in log
