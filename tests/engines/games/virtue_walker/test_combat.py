import pytest

from engines.core.decision import Result
from engines.core.errors import IllegalMove
from tests.engines.games.virtue_walker.scenes import Scene, foe, hero


def pair():
    return Scene(party=[hero(), hero("Bo")])


def test_the_lower_offering_takes_one_injury_though_both_engaged():
    scene = Scene().round(ann="blue-7", orc="blue-6")
    assert (scene["ann"].injury, scene["orc"].injury) == (0, 1)


def test_a_tie_injures_no_one():
    scene = Scene().round(ann="blue-7", orc="red-9 red-1")
    assert (scene["ann"].injury, scene["orc"].injury) == (0, 0)


def test_one_offering_counts_in_every_link():
    scene = Scene(foes=[foe(), foe("Imp"), foe("Rat")])
    scene.round(ann="blue-7", orc="blue-8", imp="blue-9", rat="blue-4")
    assert [each.injury for each in scene.board.combatants] == [2, 0, 0, 1]


def test_a_friend_cannot_be_attacked():
    with pytest.raises(IllegalMove, match="not a foe"):
        pair().hurt("bo", injury=1).play("engage ann attack bo")


def test_engagements_stand_until_changed():
    scene = Scene(foes=[foe(), foe("Imp")])
    scene.round("ann attack imp", ann="blue-7", orc="blue-4", imp="blue-4")
    assert scene["ann"].engagement.target == "imp"


def test_downed_at_level_plus_three_and_the_last_side_standing_wins():
    scene = Scene().hurt("orc", injury=3).round(ann="blue-7", orc="blue-6")
    assert scene.board.outcome.results == (Result.WIN, Result.LOSS)
    assert scene.board.outcome.fates == {"ann": "standing", "orc": "downed"}


def test_the_downed_lose_to_any_offering_and_each_further_injury_exhausts():
    scene = pair().hurt("ann", injury=4).round(bo="blue-12", orc="orange-1 orange-2")
    assert (scene["ann"].injury, scene["ann"].exhaustion) == (5, 1)


def test_both_sides_out_in_one_round_is_a_draw():
    scene = Scene().hurt("ann", exhaustion=3).hurt("orc", injury=3)
    scene.deal(ann="blue-7", orc="blue-6 blue-1").engage().place(ann="blue-7", orc="blue-6").stand()
    assert scene.board.outcome.fates == {"ann": "worn down", "orc": "downed"}
    assert scene.board.outcome.winner is None


def test_a_hundred_rounds_is_a_draw():
    scene = Scene()
    scene.board.round = 100
    assert scene.round(ann="blue-7", orc="blue-7").board.outcome.reason == "round limit"


def test_the_limit_of_rounds_can_be_switched_off():
    scene = Scene(options={"round_limit": False})
    scene.board.round = 100
    assert (scene.round(ann="blue-7", orc="blue-7").board.outcome, scene.board.round) == (None, 101)


def test_social_injuries_are_counted_apart_and_down_by_their_own_count():
    scene = Scene(kind="debate").hurt("ann", injury=3)
    for _ in range(3):
        scene.round(ann="blue-4", orc="blue-9")
    assert (scene["ann"].injury, scene["ann"].social_injury, scene["ann"].is_able) == (3, 3, True)
    assert scene.round(ann="blue-4", orc="blue-9").board.outcome.fates["ann"] == "downed"


class TestHealing:
    @pytest.mark.parametrize(("cards", "injury_left"), [("red-5 red-1", 2), ("red-4 red-1", 3)])
    def test_the_offering_must_reach_injury_plus_exhaustion(self, cards, injury_left):
        scene = pair().hurt("ann", injury=3, exhaustion=2)
        scene.round("bo heal-injury ann", "orc attack bo", bo=cards, orc="blue-4")
        assert scene["ann"].injury == injury_left

    @pytest.mark.parametrize(
        ("is_harmless", "attack", "injuries"),
        [(False, "blue-4", (1, 1)), (True, "blue-4", (1, 0)), (False, "blue-12", (2, 0))],
    )
    def test_a_healers_offering_meets_its_attackers(self, is_harmless, attack, injuries):
        scene = Scene(options={"harmless_healers": is_harmless}).hurt("ann", injury=2)
        scene.round("ann heal-injury ann", ann="blue-9", orc=attack)
        assert (scene["ann"].injury, scene["orc"].injury) == injuries

    @pytest.mark.parametrize(("target", "injuries"), [("bo", (1, 1)), ("ann", (2, 0))])
    def test_a_patient_makes_no_offering(self, target, injuries):
        scene = pair().hurt("ann", injury=2).deal(bo="blue-9 blue-1", orc="blue-4 blue-1")
        held = scene.engage("bo heal-injury ann", f"orc attack {target}").hand("ann")
        assert [each.id for each in scene.board.offerers] == ["bo", "orc"]
        scene.place(bo="blue-9", orc="blue-4").stand()
        assert (scene["ann"].injury, scene["orc"].injury) == injuries
        assert (scene.hand("ann"), scene["ann"].exhaustion) == (held, 0)

    def test_as_an_option_a_patient_fights_on(self):
        scene = Scene(party=[hero(), hero("Bo")], options={"patients_offer": True})
        scene.hurt("ann", injury=2)
        scene.round("bo heal-injury ann", ann="blue-9", bo="blue-9", orc="blue-4")
        assert (scene["ann"].injury, scene["orc"].injury) == (1, 1)

    def test_two_who_heal_each_other_both_offer(self):
        scene = pair().hurt("ann", injury=1).hurt("bo", injury=1)
        heals = "ann heal-injury bo", "bo heal-injury ann"
        scene.round(*heals, ann="blue-9", bo="blue-9", orc="blue-9")
        assert (scene["ann"].injury, scene["bo"].injury) == (0, 0)

    def test_a_patient_offers_after_all_if_a_ruling_removes_the_healer(self):
        scene = pair().hurt("ann", injury=2).engage("bo heal-injury ann")
        assert scene.play("gm set bo injury 4").board.decision.character == "ann"

    def test_healing_comes_off_before_injuries_go_on(self):
        scene = (
            Scene().hurt("ann", injury=3).round("ann heal-injury ann", ann="blue-4", orc="blue-9")
        )
        assert scene["ann"].is_able

    def test_it_removes_only_a_point_held_at_the_start_of_the_round(self):
        scene = Scene(party=[hero(), hero("Bo"), hero("Cy")]).hurt("ann", injury=1)
        heals = "bo heal-injury ann", "cy heal-injury ann"
        scene.round(*heals, ann="blue-4", bo="blue-9", cy="blue-9", orc="blue-9")
        assert (scene["ann"].injury, scene["ann"].regained) == (1, 1)

    def test_the_downed_are_back_next_round(self):
        scene = pair().hurt("ann", injury=4)
        scene.round("bo heal-injury ann", "orc attack bo", bo="blue-9", orc="blue-4")
        assert scene.board.decision.character == "ann"

    def test_a_friends_exhaustion_can_be_healed(self):
        scene = pair().hurt("ann", exhaustion=2)
        scene.round("bo heal-exhaustion ann", ann="blue-9", bo="blue-9", orc="blue-4")
        assert scene["ann"].exhaustion == 1

    def test_never_ones_own_exhaustion_nor_that_of_the_worn_down(self):
        with pytest.raises(IllegalMove, match="their own exhaustion"):
            pair().hurt("ann", injury=1, exhaustion=1).play("engage ann heal-exhaustion ann")
        with pytest.raises(IllegalMove, match="worn down"):
            pair().hurt("ann", injury=1, exhaustion=4).play("engage bo heal-exhaustion ann")

    @pytest.mark.parametrize(("is_capped", "injury_left"), [(True, 1), (False, 0)])
    def test_two_points_in_an_encounter_unless_switched_off(self, is_capped, injury_left):
        scene = Scene(options={"heal_cap": is_capped}).hurt("ann", injury=3)
        for _ in range(3):
            scene.round("ann heal-injury ann", ann="blue-9", orc="blue-9")
        assert scene["ann"].injury == injury_left


class TestExhaustion:
    @pytest.mark.parametrize("left_over", ["", "branch red-3", "red-3 green-4"])
    def test_a_spent_hand_costs_an_exhaustion_and_nothing_fails(self, left_over):
        scene = Scene(party=[hero(level=2)]).deal(ann=f"blue-7 {left_over}", orc="blue-4 blue-1")
        scene.place(ann="blue-7", orc="blue-4").stand()
        ann = scene["ann"]
        assert (ann.exhaustion, len(scene.hand("ann")), ann.mulligans) == (1, 10, 2)
        assert scene["orc"].injury == 1

    def test_with_no_offering_to_form_the_action_fails(self):
        scene = Scene().deal(ann="branch red-3", orc="orange-1 orange-2 blue-1")
        scene.place(ann="nothing", orc="orange-1 orange-2").stand()
        assert (scene["ann"].injury, scene["ann"].exhaustion) == (1, 1)

    def test_two_missing_offerings_injure_no_one(self):
        scene = Scene().deal(ann="branch", orc="branch", world="branch")
        scene.place(ann="nothing", orc="nothing").stand()
        assert (scene["ann"].injury, scene["orc"].injury, len(scene.hand("orc"))) == (0, 0, 5)

    def test_whoever_can_offer_must(self):
        with pytest.raises(IllegalMove, match="has yet to make an offering"):
            Scene().deal(ann="blue-1").play("offer ann nothing")


class TestTheWorldHand:
    def scene(self, world):
        scene = Scene(foes=[foe(), foe("Imp")])
        scene.deal(ann="blue-1 blue-2", orc="blue-5 blue-1", imp="branch", world=world)
        return scene.engage().place(ann="blue-1")

    def test_an_npc_needs_one_card_of_its_own(self):
        with pytest.raises(IllegalMove, match="at least one card of its own"):
            self.scene("blue-9").play("offer orc world:blue-9")

    def test_a_card_that_one_npc_has_placed_is_not_there_for_the_next(self):
        scene = self.scene("blue-9").play("offer orc blue-5 world:blue-9")
        with pytest.raises(IllegalMove, match="has no 9 of Aquardion"):
            scene.play("offer imp branch world:blue-9")
        assert scene.play("offer imp nothing").stand()["imp"].exhaustion == 1

    def test_a_hand_is_not_dead_while_the_world_can_help_it(self):
        with pytest.raises(IllegalMove, match="has yet to make"):
            self.scene("blue-9").play("offer orc blue-5", "offer imp nothing")

    @pytest.mark.parametrize(("world", "size"), [("blue-9", 10), ("blue-9 red-1", 1)])
    def test_between_rounds_it_is_refilled_only_when_empty(self, world, size):
        scene = self.scene(world).place(orc="blue-5", imp="branch world:blue-9").stand()
        assert len(scene.hand("world")) == size

    def test_a_hero_cannot_draw_on_it(self):
        with pytest.raises(IllegalMove, match="world hand has no"):
            Scene().deal(ann="blue-1", world="branch").play("offer ann blue-1 world:branch")

    def test_a_world_card_can_pass_between_npcs_in_a_revision(self):
        scene = self.scene("blue-9").place(orc="blue-5 world:blue-9", imp="nothing")
        scene.play("stand", "revise imp branch world:blue-9; orc blue-5")
        assert scene.state.cards.faces_in("borrowed:imp") == ("blue-9",)
