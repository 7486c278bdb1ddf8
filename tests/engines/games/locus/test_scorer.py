from engines.registry import GAMES
from tests.support.scoring import enter, keeping_score, sheet_of


def begun():
    enter(match := keeping_score(GAMES["locus"]))
    return match, *match.state.board.players


def test_cards_are_paid_for_and_a_death_asks_who_turns_up():
    match, ours, theirs = begun()
    assert "for 4 Fixity" in enter(match, "card=fireball")
    assert (ours.characters[0].fixity, theirs.characters[0].health) == (0, 4)
    dice = "round-1-kesh-the-kindler=66; round-1-mother-alder=51"
    log = enter(match, f"action=attack; {dice}; next-character=the-stag-king")
    assert "a critical hit" in log and "Greenwood turns up The Stag King." in log
    assert theirs.locus == 13


def test_an_ally_turns_a_round_of_a_combat():
    match, ours, _ = begun()
    enter(match, "card=torchbearer")
    dice = (f"round-{n}-kesh-the-kindler=52; round-{n}-mother-alder=51" for n in (1, 2, 3))
    log = enter(
        match, f"action=attack; with=torchbearer; adding-for-wildfire=torchbearer; {';'.join(dice)}"
    )
    assert "Kesh the Kindler wins the combat. Damage: 1 to Mother Alder." in log
    assert ours.allies[0].is_retired


def test_a_rounds_result_is_told_before_the_next_rounds_dice_are_asked_for():
    dice = {"round-1-kesh-the-kindler": "52", "round-1-mother-alder": "41"}
    *_, result, ours, _ = sheet_of(begun()[0], {"action": "attack"} | dice).items
    assert result.text == "Kesh the Kindler wins the round, 5 to 4."
    assert ours.title == "Round 2: Kesh the Kindler"
