from collections import Counter

import pytest

from engines.core.errors import FacedownError, IllegalMove
from engines.core.seats import Player
from engines.games.virtue_walker.content.characters import standard_deck
from tests.engines.games.virtue_walker.scenes import GAME, Scene, foe, hero


class TestHeroicActions:
    @pytest.mark.parametrize(("difficulty", "winner"), [(9, 0), (10, 1)])
    def test_against_a_difficulty_a_tie_succeeds(self, difficulty, winner):
        scene = Scene(kind="heroic", difficulty=difficulty).round(ann="blue-7")
        assert scene.board.outcome.winner == winner

    def test_the_dealer_declares_sees_the_count_and_loses_a_tie(self):
        scene = (
            Scene(kind="heroic").deal(ann="blue-7 blue-1", world="orange-7").play("declare orange")
        )
        assert scene["world"].archetype == "craftsman"
        assert scene.place(ann="blue-7").view(2).pile("offered:ann").size == 1
        scene.place(world="orange-7").stand()
        assert (scene.board.outcome.winner, len(scene.hand("world"))) == (0, 10)
        assert scene["world"].exhaustion == 0

    def test_a_human_dealer_may_strike_a_claim_against_a_difficulty_too(self):
        scene = Scene(kind="heroic", difficulty=10, dealer=Player("Dee")).deal(ann="blue-7")
        scene.place(ann="blue-7 trait:2").play("stand", "revise ann strike:2").stand()
        assert scene.board.outcome.winner == 1

    def test_the_ai_dealer_keeps_to_what_suits_the_scene(self):
        with pytest.raises(IllegalMove, match="declares Sage or Craftsman"):
            Scene(kind="heroic", archetypes=["sage"]).play("declare bard")
        assert Scene(kind="heroic", dealer=Player("Dee")).play("declare bard").question == "offer"

    def test_a_dealer_with_no_offering_redraws_at_no_cost(self):
        scene = Scene(kind="heroic").deal(world="branch").play("declare orange")
        assert len(scene.hand("world")) == 10


class TestGoingOn:
    def after_a_fight(self, **fields):
        scene = Scene(party=[hero(), hero("Bo")], **fields).hurt("ann", injury=1, exhaustion=1)
        while scene["bo"].injury + scene["bo"].social_injury == 0:
            scene.round("orc attack bo", ann="blue-9", bo="blue-4", orc="blue-8")
        return scene.play("end-scene party"), GAME.carry_over(scene.state)

    def test_hands_and_wounds_are_kept(self):
        old, carry = self.after_a_fight()
        new = Scene(party=[hero(), hero("Bo")], carry=carry)
        assert (new.hand("ann"), new.hand("world")) == (old.hand("ann"), old.hand("world"))
        assert (new["ann"].injury, new["ann"].exhaustion, new["bo"].injury) == (1, 1, 1)
        assert Counter(new.state.cards.faces) == Counter(old.state.cards.faces)

    def test_social_injuries_are_not(self):
        new = Scene(kind="debate", party=[hero("Bo")], carry=self.after_a_fight(kind="debate")[1])
        assert (new["bo"].injury, new["bo"].social_injury) == (0, 0)

    def test_a_newcomer_is_dealt_in_and_one_who_left_comes_back_with_their_wounds(self):
        without_ann = Scene(party=[hero("Cy")], carry=self.after_a_fight()[1])
        assert len(without_ann.hand("cy")) == 10
        back = Scene(carry=GAME.carry_over(without_ann.play("end-scene draw").state))
        assert (back["ann"].injury, len(back.hand("ann")), len(back.state.cards.faces)) == (
            1,
            10,
            105,
        )

    @pytest.mark.parametrize(("level_up", "level"), [(False, 1), (True, 2)])
    def test_a_rest_clears_all_and_an_adventure_gives_a_level(self, level_up, level):
        rest = Scene(kind="rest", level_up=level_up, carry=self.after_a_fight()[1])
        ann = GAME.carry_over(rest.state).carried_hero("Ann")
        assert (ann.injury, ann.exhaustion, len(ann.hand), ann.sheet.level) == (0, 0, 10, level)

    def test_the_downed_must_rest_first(self):
        lost = Scene().hurt("ann", injury=3).round(ann="blue-4", orc="blue-9")
        with pytest.raises(FacedownError, match="must rest"):
            Scene(carry=GAME.carry_over(lost.state))


class TestTheDeck:
    @pytest.mark.parametrize(("heroes", "foes", "decks"), [(6, 3, 1), (6, 4, 2), (6, 12, 2)])
    def test_decks_are_added_until_twenty_cards_are_left(self, heroes, foes, decks):
        scene = Scene(party=[hero(f"H{n}") for n in range(heroes)], foes=[foe()] * foes)
        assert Counter(scene.state.cards.faces) == Counter(standard_deck().faces * decks)

    def test_otherwise_the_discards_are_reshuffled(self):
        scene = Scene()
        scene.state.cards.move_all("draw", "discards")
        scene.play(f"mulligan ann {scene.hand('ann')[0]}")
        assert (scene.view(1).draw_pile_size, scene.board.decks) == (80, 1)


class TestRulings:
    def test_a_foe_added_in_mid_round_catches_up_and_the_round_goes_on(self):
        scene = (
            Scene().deal(ann="blue-7 blue-1", orc="blue-4 blue-1").place(ann="blue-7", orc="blue-4")
        )
        scene.play("stand", "add-foe guardian 2 Cave Bear")
        assert (scene.question, scene.board.decision.character) == ("offer", "cave-bear")
        assert len(scene.hand("cave-bear")) == 5
        scene.deal(**{"cave-bear": "blue-12 blue-1"}).play("offer cave-bear blue-12")
        assert scene.board.revisers == (1, 2), "the hero who had stood is asked again"
        scene.stand()
        assert [each.injury for each in scene.board.combatants] == [1, 1, 0]

    def test_a_foe_who_joins_may_bring_a_deck(self):
        scene = Scene(party=[hero(f"H{n}") for n in range(6)], foes=[foe()] * 3)
        assert scene.play("add-foe sage 1 Orc").board.decks == 2
        assert scene.board.combatants[-1].name == "Orc 4"

    def test_ending_the_scene_returns_the_offerings(self):
        scene = Scene().deal(ann="blue-7", orc="blue-4").place(ann="blue-7", orc="blue-4")
        assert scene.play("end-scene dealer").hand("ann") == ("blue-7",)
        assert scene.board.outcome.winner == 1
