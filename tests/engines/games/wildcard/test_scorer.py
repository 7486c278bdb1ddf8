from engines.games.wildcard.rules.board import Fate
from engines.registry import GAMES
from tests.support.scoring import enter, keeping_score

GAME = GAMES["wildcard"]


def test_like_cards_add_their_costs_and_only_a_real_hand_fells_anyone():
    match = keeping_score(GAME)
    board, shots = match.state.board, "cards=shoot-4-fear-perception shoot-4-curiosity-craft"
    enter(match, f"gm set wren zone {board['crossbowman'].zone - 1}")
    enter(match, shots)
    assert (board["crossbowman"].ip, board["wren"].wounds) == (2, 4)
    assert board["wren"].is_standing
    match.go_to(match.position - 1)
    assert "with a hand full of Wounds" in enter(match, f"{shots}; now-holds-only-wounds=wren")
    assert match.state.board["wren"].fate is Fate.FALLEN


def test_a_veteran_never_falls_to_a_hand_of_stand_ins():
    encounter = GAME.encounters()[0].but(wounds={"Wren": {"wounds": 8}})
    for seed in range(20):
        assert keeping_score(GAME, encounter, seed=seed).state.board["wren"].is_standing


def test_crowding_is_left_to_the_real_hand_and_the_roster_says_when_it_begins():
    match = keeping_score(GAME)
    assert "crowd" not in enter(match, "gm set wren wounds 20")
    assert match.state.board["wren"].is_standing
    assert "Crowded past four Wounds" in str(GAME.scorer.roster(match.state))


def test_a_check_counts_the_checkers_cards():
    log = enter(
        keeping_score(GAME),
        "action=skill-check; emotion=fear; skill=stealth;"
        "crossbowman-discards=stab-1-fear-stealth shove-1-fear-athletics",
    )
    assert "Crossbowman succeeds, with 3 against 3. That costs 2 IP" in log
