import pytest

from engines.core.errors import IllegalMove
from engines.core.seats import Hands, Onlooker, Player
from engines.games.virtue_walker.ai.odds import chance_to_win, likely_values
from engines.games.virtue_walker.rules import events
from tests.engines.games.virtue_walker.scenes import GAME, Scene, foe, hero

HUMAN = Player("Dee")


def placed(ann="blue-7", **fields):
    scene = Scene(**fields).deal(ann="blue-7 blue-8 branch", orc="blue-7 blue-1")
    return scene.place(ann=ann, orc="blue-7")


def shown(scene):
    [revealed] = [each for each in scene.events if isinstance(each, events.Revealed)]
    return {each.who: each.value for each in revealed.offerings}


def test_no_seat_sees_a_count_until_all_have_placed():
    def dealers_view(cards):
        return Scene().deal(ann="blue-7 branch").play(f"offer ann {cards}").view(2)

    assert dealers_view("blue-7") == dealers_view("blue-7 branch")


def test_then_everyone_sees_counts_and_nobody_faces():
    pile = placed("blue-7 branch").view(Onlooker.PUBLIC).pile("offered:ann")
    assert (pile.size, pile.faces) == (2, ())


@pytest.mark.parametrize(
    ("hands", "seen"),
    [(Hands.PRIVATE, ["ann"]), (Hands.SHARED, ["ann", "bo"]), (Hands.OPEN, ["ann", "bo", "orc"])],
)
def test_whose_hands_a_person_sees(hands, seen):
    scene = Scene(party=[hero(), hero("Bo")], hands=hands)
    assert [who for who in ("ann", "bo", "orc") if scene.view(1).pile(f"hand:{who}").faces] == seen
    assert not scene.view(3).pile("hand:ann").faces, "the AI never looks, even at open hands"


def test_only_the_dealer_reads_the_notes():
    scene = Scene(notes="A trap")
    assert [scene.view(viewer).notes for viewer in (1, 2, Onlooker.PUBLIC)] == ["", "A trap", ""]


@pytest.mark.parametrize(
    ("before", "after", "change"),
    [
        ("blue-7", "blue-7 branch", "added"),
        ("blue-7 branch", "blue-7", "took back"),
        ("blue-7", "blue-8", "swapped"),
    ],
)
def test_the_table_sees_what_kind_of_change_was_made(before, after, change):
    assert placed(before).play(f"revise ann {after}").view(2).board["ann"].last_change == change


def test_a_card_taken_back_cannot_be_followed():
    scene = placed("blue-7 branch")
    on_table = set(scene.view(2).pile("offered:ann").handles)
    assert not on_table & set(scene.play("revise ann blue-7").view(2).pile("hand:ann").handles)


def test_the_reveal_comes_after_a_whole_pass_with_no_change():
    scene = placed().play("revise ann blue-8", "stand", "stand")
    assert scene.question == "revise"
    assert shown(scene.play("stand")) == {"ann": 10, "orc": 9}


@pytest.mark.parametrize(("has_limit", "round_after"), [(True, 2), (False, 1)])
def test_or_after_three_passes_unless_switched_off(has_limit, round_after):
    scene = placed(options={"pass_limit": has_limit})
    for card in ("blue-8", "blue-7", "blue-8"):
        scene.play(f"revise ann {card}", "stand")
    assert scene.board.round == round_after


class TestTraits:
    @pytest.mark.parametrize(
        ("listing", "value"),
        [({}, 9), ({"tags": ["duel"]}, 10), ({"tags": ["duel"], "traits": ["loud"]}, 11)],
    )
    def test_under_the_ai_dealer_the_scene_decides(self, listing, value):
        assert shown(placed(**listing).stand())["ann"] == value

    def test_and_any_other_claim_is_refused(self):
        with pytest.raises(IllegalMove, match="neither Loud nor"):
            placed("blue-7 trait:2")

    def test_a_human_dealer_may_strike_a_claim_for_the_round(self):
        scene = placed("blue-7 trait:2 trait:3", dealer=HUMAN).play("stand", "revise ann strike:2")
        with pytest.raises(IllegalMove, match="struck Loud"):
            scene.play("revise ann blue-7 trait:2")
        assert shown(scene.stand())["ann"] == 10


class TestMulligans:
    def test_up_to_ones_level_and_only_once(self):
        scene = Scene(party=[hero(level=2)]).deal(ann="red-1 red-2 red-3")
        with pytest.raises(IllegalMove, match="up to two cards"):
            scene.play("mulligan ann red-1 red-2 red-3")
        scene.play("mulligan ann red-1")
        assert (len(scene.hand("ann")), scene.state.cards.faces_in("discards")) == (3, ("red-1",))
        with pytest.raises(IllegalMove, match="has no mulligan"):
            scene.play("mulligan ann red-2")

    def test_it_lapses_with_the_first_offering(self):
        assert Scene().round(ann="blue-7", orc="blue-7")["ann"].mulligans == 0

    def test_an_npcs_mulligans_beyond_five_may_be_given_away(self):
        scene = Scene(foes=[foe("King", level=8), foe()])
        with pytest.raises(IllegalMove, match="only three spare"):
            scene.play("donate orc orc orc orc")
        scene.play("donate world orc world")
        assert [scene.board.mulligans_of(who) for who in ("king", "orc", "world")] == [5, 2, 2]
        scene.deal(ann="blue-1", world="red-1 red-2 red-3").engage().place(ann="blue-1")
        assert scene.play("mulligan world red-1 red-2").hand("world")[0] == "red-3"


class TestDrafts:
    def preview(self, cards):
        scene = Scene().deal(ann="blue-7 red-3 green-4 branch branch")
        view = scene.view(1)
        names = dict(zip(*view.pile("hand:ann"), strict=True))
        found = GAME.preview(view, GAME.parse_move(f"offer ann {cards}"))
        return found, sorted(names[handle] for handle in found.additions["ann"])

    def test_a_card_may_be_added_only_if_an_offering_can_still_be_made(self):
        found, additions = self.preview("branch red-3")
        assert additions == ["blue-7"]
        assert (found.calculations["ann"].value, found.obstacle.rule) == (None, "Offerings")

    def test_a_whole_offering_has_a_value_and_no_obstacle(self):
        found, additions = self.preview("blue-7 branch")
        assert additions == ["branch", "green-4", "red-3"]
        assert (found.calculations["ann"].value, found.obstacle) == (16, None)


class TestOdds:
    def chance(self, scene, value):
        view = scene.view(1)
        return chance_to_win(view, view.board["ann"], value, likely_values(view, view.board["orc"]))

    def test_one_card_is_beaten_by_more_than_one_card_can_be_worth(self):
        scene = placed()
        assert (self.chance(scene, 15), self.chance(scene, 3)) == (1, 0)

    def test_with_open_hands_it_is_exact(self):
        scene = placed(hands=Hands.OPEN)
        assert (self.chance(scene, 9), self.chance(scene, 10)) == (0, 1)
