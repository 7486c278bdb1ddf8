"""Turns, attacks, wounds and scenes, played on a table."""

import re

import pytest
from pydantic import ValidationError

import assets
from engines.core.chance import Chance
from engines.core.errors import FacedownError, IllegalMove
from engines.core.seats import Onlooker
from engines.games.t13.content.characters import Character, ready_characters
from engines.games.t13.content.encounter import Encounter
from engines.games.t13.content.rule_links import Rule
from engines.simulation.forecast import Trial, forecasts
from engines.simulation.simulate import ai_seating
from tests.engines.games.t13.tables import GAME, Table, sheet


def stages(*difficulties, **more):
    return [{"name": f"Stage {n}", "difficulty": n} | more for n in difficulties]


def armoured(*layers):
    return Table(foes=[sheet("Bob", defences=[{"name": "Layer"} | each for each in layers])])


def test_a_full_action_draws_plays_and_then_takes_rt_and_grt():
    table = Table().give("ann", "9S").play("use 1")
    assert (len(table.pool("ann")), table.asked) == (3, ("ann", "play"))
    table.play("prepare 9S")
    assert (table["ann"].rts, table["ann"].grt) == ((7, 0, 0, 0), 2)
    table.play("pass")
    assert (table["ann"].rts[0], table["ann"].grt, table.asked[0]) == (7, 1, "bob")
    table.play("pass")
    assert (table["ann"].rts[0], table["ann"].grt) == (6, 0)


def test_the_flush_of_the_rules_with_two_prepared_diamonds():
    table = Table().prepare("ann", "2D 3D").strike("JD 10D")
    assert table.landed() == ["mortal", "mortal", "flesh", "flesh"]


def test_the_straight_of_the_rules_is_seven_maims():
    assert Table().prepare("ann", "2D 3H 4D 5S").strike("6S 7C 8D").landed() == ["maim"] * 7


def test_a_skill_makes_no_flush():
    assert Table([sheet("Ann", "skill")]).prepare("ann", "8S").strike("9S").landed() == ["maim"] * 2


def test_a_combative_tone_against_a_crossed_gun_is_one_level_lower():
    table = Table(tone=1).play("modify bob gun-crossed").strike("QH")
    assert table.landed() == ["cripple"]


@pytest.mark.parametrize(("tone", "drawn"), [(1, 3), (-1, 1)])
def test_levels_spent_on_cards_leave_the_wounds_alone(tone, drawn):
    table = Table(tone=tone).give("ann", "QH").play("use 1 for cards")
    assert len(table.pool("ann")) == 1 + drawn
    assert table.play("attack QH on bob", "pass").landed() == ["mortal"]


def test_a_level_above_carnage_plays_a_card_from_the_deck_that_is_valued_alone():
    assert Table().stack("9S 2H 2C").strike("AS 4S").landed() == ["carnage", "flesh", "maim"]


def test_costs_of_range_targets_and_recovery():
    table = Table(foes=[sheet("Bob"), sheet("Cy")], range=2).prepare("ann", "4H 9C")
    table.give("ann", "KS").play("use 1", "attack KS on bob,cy rt 3 grt 1", "pass", "pass")
    assert (table.wounds("bob"), table.wounds("cy")) == (["mortal"], ["mortal"])
    assert (table["ann"].rts[0], table["ann"].grt) == (4, 1)


@pytest.mark.parametrize(
    ("move", "rule"),
    [
        ("attack 9S on bob", Rule.COSTS),
        ("attack 9S 8S on bob", Rule.ACTIONS),
        ("attack 2S on bob", Rule.POOL),
        ("attack 9S on ann", Rule.ATTACKING),
        ("heal 9S on ann", Rule.HEALING),
        ("stunt 9S", Rule.STAGES),
        ("defend 9S", Rule.ACTIVE),
        ("use 5", Rule.ANNEXES),
        ("mend bob 1", Rule.RULINGS),
    ],
)
def test_a_refusal_names_its_rule(move, rule):
    with pytest.raises(IllegalMove) as refusal:
        Table(range=1).give("ann", "9S 8S").play(move)
    assert refusal.value.rule == rule


def test_any_number_of_cards_may_lie_prepared():
    table = Table().prepare("ann", "2S 3S 4S 5S 6S 7S").give("ann", "8S").play("prepare 8S")
    assert len(table.state.faces("prepared:ann")) == 7


def test_the_pool_comes_down_to_its_limit_after_an_action():
    table = Table([sheet("Ann", handicaps=1)]).give("ann", "2S").play("draw")
    assert table.asked == ("ann", "discard")
    assert len(table.play("discard 2S").pool("ann")) == 1


def test_a_free_defence_takes_prepared_cards_and_costs_no_turn():
    table = Table().give("ann", "QH").give("bob", "9S").prepare("bob", "5S")
    table.play("attack QH on bob", "defend 9S")
    assert table.wounds("bob") == ["cripple"]
    assert table.play("lock 2").asked == ("bob", "act")


def test_nobody_in_grt_defends_actively():
    table = Table().give("ann", "QH").give("bob", "AC")
    table["bob"].grt = 2
    assert table.play("attack QH on bob").wounds("bob") == ["mortal"]


def test_layers_work_from_the_outside_in_and_a_descendant_breaks_at_cripple():
    table = armoured({"boon": 96, "mode": "cards"}, {"boon": 2}).give("bob", "5H")
    table.strike("AS", "bob", "soak 5H:1")
    assert [stop.layer for stop in table.board.attack.trail[1:-1]] == [None, 0, 1, 2]
    assert (table.landed(), table["bob"].is_broken(0), table["bob"].grt) == (["flesh"], True, 0)


def test_penetration_carries_a_card_past_a_layer():
    layer = {"name": "Mail", "boon": 38}
    ann = sheet("Ann", annex={"modifiers": ["keen"]})
    table = Table([ann], [sheet("Bob", defences=[layer])]).strike("8S")
    assert table.board.attack.trail[2].verdict == "too strong"
    assert armoured(layer).strike("8S").board.attack.trail[2].verdict == "rolled"


@pytest.mark.parametrize(
    ("is_mean", "answer", "grt"), [(False, "roll", 1), (True, "roll", 2), (True, "pass", 0)]
)
def test_a_soak_by_the_rook_costs_grt_and_as_an_option_may_be_declined(is_mean, answer, grt):
    options = {"grt_for_each_wound": is_mean, "may_decline_soak": True}
    table = Table(foes=[sheet("Bob", rook=146)], options=options)
    assert table.strike("2S 2H", "bob", answer).last("met").grt == grt


def test_a_distract_lowers_its_bearers_card_or_raises_the_next_played_on_them():
    table = Table().play("wound ann distract clubs").strike("QH 9S")
    assert (table.landed(), table.wounds("ann")) == (["cripple", "maim"], [])
    table = Table().play("wound bob distract clubs").strike("QH 9S")
    assert table.wounds("bob") == ["carnage", "maim"]


def test_flesh_takes_a_card_or_aggravates_or_waits():
    table = Table().give("bob", "2C").play("wound bob maim clubs").strike("5S")
    assert table.asked == ("bob", "bleed")
    assert table.play("worsen 1").wounds("bob") == ["cripple"]
    table = Table().strike("5S")
    assert table.wounds("bob") == ["flesh"]
    assert (table.play("draw").wounds("bob"), table.pool("bob")) == ([], ())


def test_maims_beyond_the_slots_drop_a_tier_until_one_is_healed():
    table = Table().play(*["wound ann maim clubs"] * 9)
    assert table["ann"].plays(0) == 2
    assert table.play("mend ann 1")["ann"].plays(0) == 3


def test_a_cripple_locks_an_annex_until_it_is_healed():
    table = Table().give("ann", "QH").play("wound ann cripple clubs", "lock 1")
    with pytest.raises(IllegalMove, match="Crippled"):
        table.play("use 1")
    table.play("heal QH on ann")
    assert (table.wounds("ann"), table["ann"].ready_annexes()) == (["maim"], [0, 1, 2, 3])


def test_a_mortal_adds_a_handicap_that_grows_unless_the_referee_chooses_otherwise():
    table = Table(options={"round_phases": 1}).play("wound ann mortal clubs", "pass", "pass")
    assert (table["ann"].limit, table["ann"].wounds[0].growth) == (13, 4)
    assert table.play("effect ann 1 personality")["ann"].limit == 12


@pytest.mark.parametrize(
    ("stakes", "wounds", "last"),
    [
        ("low", "distract", "flesh"),
        ("medium", "distract", "maim"),
        ("high", "carnage carnage mortal", "mortal"),
        ("high", "", "cripple"),
    ],
)
def test_what_puts_a_character_out(stakes, wounds, last):
    bob = sheet("Bob", annexes=["Knife"])
    table = Table(foes=[bob], stakes=stakes).play(*(f"wound bob {w} clubs" for w in wounds.split()))
    assert table.board.outcome is None
    assert table.play(f"wound bob {last} clubs").board.outcome.winner == 0


def test_an_explode_reaches_its_class_and_one_more_targets():
    foes = [sheet(name) for name in ("Bob", "Cy", "Di", "Ed")]
    table = Table([sheet("Ann", attack="explode")], foes).strike("5C", "bob", "pass", "pass")
    assert [table.wounds(who) for who in ("bob", "cy", "di", "ed")] == [["flesh"]] * 3 + [[]]


def test_a_kick_plays_one_more_card_once():
    table = Table([sheet("Ann", attack="kick")]).stack("QD 2H 2C").strike("9D")
    assert table.wounds("bob") == ["maim", "mortal"]


def test_a_snare_repeats_each_round_until_a_club_and_then_a_diamond():
    table = Table([sheet("Ann", attack="snare")], options={"round_phases": 1}).strike("8C")
    table.give("bob", "9C 9D")
    with pytest.raises(IllegalMove, match="Club, then a Diamond"):
        table.play("free 9D on bob")
    table.play("free 9C on bob", f"discard {table.pool('ann')[0]}")
    assert (table.board.round, table.wounds("bob")) == (2, ["maim", "maim"])
    while table.asked[0] != "bob":
        table.play("pass")
    assert table.play("free 9D on bob")["bob"].snares == ()


def test_an_empty_deck_ends_the_round_once_the_action_is_finished():
    table = Table().give("ann", "2S 3S 4S 5S 6S")
    table.empty_the_deck(but=1)
    table.play("use 1", "prepare 2S")
    assert (table.asked, table["ann"].keep) == (("ann", "discard"), 2)
    table.play(f"discard {' '.join(table.pool('ann')[:4])}")
    assert (table.board.round, table["ann"].rts[0], table["ann"].grt) == (2, 0, 0)


def test_the_largest_pool_goes_first_and_a_stall_is_a_draw():
    table = Table(options={"most_phases": 2}).play("pass", "draw")
    assert table.asked == ("bob", "act")
    assert table.play("pass", "pass").board.outcome.reason == "stall"


def test_a_chase_carries_spare_pips_and_counts_trumps():
    table = Table(kind="chase", stakes="low", stages=stages(8, 9), options={"trump_bonus": 2})
    table.give("ann", "10D 5S").play("stunt 10D", "pass", "stunt 5S")
    assert table.board.outcome.winner == 0


def test_a_party_shares_a_task_and_fails_it_when_a_stage_runs_out_of_time():
    table = Table([sheet("Ann"), sheet("Al")], [], kind="task", stages=stages(5, 30, phases=1))
    table.give("ann", "5S").play("stunt 5S", "pass", "pass")
    assert (table["al"].progress.stage, table.board.outcome) == (1, None)
    assert table.play("pass").board.outcome.reason == "too slow"


def test_wounds_outside_an_ordeal():
    table = Table(foes=[], kind="interlude")
    table.play(*(f"wound ann {level} clubs" for level in ("distract", "flesh", "mortal")))
    rolls = [table.play("use 1").last("tested") for _ in range(3)]
    assert [(len(each.dice), each.hindrance) for each in rolls] == [(0, 1), (2, 0), (2, None)]
    assert [wound.growth for wound in table.play("wait")["ann"].wounds] == [1]
    assert table.play("pass").board.outcome.reason == "rested"


def test_a_party_goes_on_with_its_wounds():
    table = Table().play("wound ann cripple clubs", "lock 2", "tag ann fury", "end-scene party")
    carry = GAME.carries.load(GAME.carries.dump(GAME.carry_over(table.state)))
    state, _ = GAME.start(table.setup.encounter, table.setup.seating, 2, carry)
    assert (state.board["ann"].ready_annexes(), state.board["ann"].tags) == ([0, 2, 3], ("fury",))
    ruined = GAME.carry_over(Table().play(*["wound ann carnage clubs"] * 3).state)
    with pytest.raises(FacedownError, match="interlude"):
        GAME.start(table.setup.encounter, table.setup.seating, 2, ruined)


def test_the_referees_notes_are_for_the_referee():
    state = Table(notes="A secret").state
    assert [GAME.view(state, who).notes for who in (1, 2, Onlooker.PUBLIC)] == ["", "A secret", ""]


def test_files_name_ready_items_in_any_case_and_a_slip_gets_advice():
    made = Character.model_validate({"name": "X", "rank": "SOLO", "annexes": [" great  MAUL"]})
    assert made.annexes[0].attack == "pound"
    with pytest.raises(ValidationError, match="Did you mean 'Wick'"):
        Encounter.model_validate({"name": "X", "party": ["Wik"], "foes": ["Wick"]})


def test_the_ready_content_and_the_rules_page():
    assert {each.rank for each in ready_characters()} == {"grunt", "mercari", "solo"}
    assert re.findall("^## (.+)", assets.read_text("rules/t13.md"), re.MULTILINE) == list(Rule)


def test_the_adept_prepares_defends_heals_and_soaks():
    encounter, verbs = GAME.encounters()[1], set()
    for seed in range(8):
        state, _ = GAME.start(encounter, ai_seating(GAME, encounter, ["adept"] * 2), seed)
        while decision := GAME.decision(state):
            move = GAME.agents["adept"](GAME.view(state, decision.seat), Chance(0))
            verbs.add(str(move).split()[0])
            GAME.apply(state, move)
    assert verbs >= {"prepare", "defend", "heal", "soak", "attack", "use", "draw"}


@pytest.mark.parametrize("seed", range(24))
def test_any_mix_of_types_and_terms_plays_to_an_end_and_can_be_told(seed):
    chance = Chance(seed)
    types = ("explode", "snare", "kick", "toxin", "slash", "gouge")
    cast = [
        sheet(
            name, "super-skill", chance.choice(types), rook=chance.roll(120), scale=chance.below(17)
        )
        for name in "ABCDEFGH"
    ]
    kind = chance.choice(("fight", "fight", "chase", "task"))
    table = Table(
        cast[:4], cast[4:], kind=kind, stages=stages(20, 40, phases=9) * (kind != "fight"),
        stakes=chance.choice(("low", "medium", "high")), tone=chance.below(3) - 1,
        range=chance.choice((0, 12)), options={"opening_boon": chance.roll(200), "round_phases": 3},
    )  # fmt: skip
    while decision := GAME.decision(table.state):
        agent = GAME.random_move if chance.below(5) else GAME.agents["adept"]
        table.play(str(agent(GAME.view(table.state, decision.seat), chance)))
    view = GAME.view(table.state, Onlooker.PUBLIC)
    assert all(GAME.narrate(view, event) for event in table.log[1:])


def test_with_one_phase_for_a_stage_the_adept_does_as_well_as_the_novice():
    check = GAME.encounter_rules.templates(GAME.encounter_rules.adventures[0].party)["Check"]
    trials = [(Trial.of(GAME, check, [level], 0), range(60)) for level in ("adept", "novice")]
    *_, (adept, novice) = forecasts(trials, 1)
    assert adept.scenes[0].score.wins >= novice.scenes[0].score.wins - 2
