from engines.games.valoria.content.encounter import Encounter
from engines.registry import GAMES
from tests.engines.games.valoria.scenes import foe, gifted, hero
from tests.support.scoring import enter, keeping_score, sheet_of


def led_by(who):
    match = keeping_score(GAMES["valoria"])
    dice = {f.key: "16"[f.key == who] * int(f.hint[0]) for f in sheet_of(match).fields}
    enter(match, "; ".join(f"{key}={faces}" for key, faces in dice.items()))
    return match


def test_typed_dice_set_the_order_and_land_a_blow():
    match = led_by("hild-marrow")
    log = enter(
        match,
        "action=attack-long-sword; target=wolf; move-first=in-range-already-on-our-map;"
        "hild-marrows-attack=56111; wolfs-defence=1111",
    )
    assert "A hit, 2 to 0." in log and "clean hit +1" in log
    assert match.state.board["wolf"].wounds and match.state.board.turn == 1


def test_any_card_may_be_cast_and_the_hand_keeps_its_count():
    match = led_by("corvin-ash")
    held = len(match.state.hand("corvin-ash"))
    answers = {"action": "cast", "card": "ks", "target": "bandit-captain"}
    pool = int(sheet_of(match, answers).fields[-1].hint[0])
    enter(match, f"action=cast; card=ks; target=bandit-captain; corvin-ashs-magic={'6' * pool}")
    assert match.state.board["bandit-captain"].wounds == 5
    assert len(match.state.hand("corvin-ash")) == held - 1


def test_a_ruling_before_initiative_needs_no_dice_and_the_oracle_takes_typed_ones():
    match = keeping_score(GAMES["valoria"])
    enter(match, "gm remove wolf")
    assert "wolf" not in sheet_of(match).answers
    assert "The oracle rolls 12." in enter(match, "the-oracle=66 | gm oracle")


def test_advantage_asks_for_both_rolls_and_takes_the_better():
    ranger = gifted("enemy", "giant")
    scene = Encounter(name="Test", party=[ranger], foes=[foe(tags=["giant"])], apart=1)
    match = keeping_score(GAMES["valoria"], scene)
    enter(match, "ann=66; orc=11")
    answers = {"action": "attack-short-sword"}
    first, second, defence = (each.key for each in sheet_of(match, answers).fields[-3:])
    log = enter(match, f"action=attack-short-sword; {first}=111; {second}=611; {defence}=11")
    assert "keeps 6 1 1 over 1 1 1" in log and "A hit, 1 to 0." in log


def test_a_foe_out_of_reach_closes_in_unless_it_is_told_to_stay():
    match = led_by("bandit-captain")
    start = match.state.board["bandit-captain"].space
    assert "Bandit Captain moves" in enter(match)
    assert match.state.board["bandit-captain"].space < start
    assert "moves" not in enter(led_by("bandit-captain"), "move=stay")


def test_a_second_attack_is_an_entry_of_its_own():
    orc = foe(foe_abilities=["second attack"])
    match = keeping_score(
        GAMES["valoria"], Encounter(name="T", party=[hero()], foes=[orc], apart=1)
    )
    enter(match, "ann=11; orc=66")
    for actor in ("orc", "ann"):
        enter(match, "orcs-attack=611; anns-defence=11")
        assert match.state.board.actor.id == actor
    assert match.state.board["ann"].wounds == 4


def test_the_players_roster_does_not_tell_a_concealed_foes_abilities():
    orc = foe(foe_abilities=["poison"], own_ability="Lies")
    match = keeping_score(GAMES["valoria"], Encounter(name="T", party=[hero()], foes=[orc]))
    view = match.game.view(match.state, 1)
    assert "Ours: Poison, Lies" in str(match.game.roster(view))
    assert "Poison" not in str(match.game.players_roster(view, ["orc"]))
