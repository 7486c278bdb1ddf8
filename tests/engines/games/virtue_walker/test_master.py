"""What `master` does that `adept` does not."""

import pytest

from engines.core.chance import Chance
from engines.games.virtue_walker.ai.master.choices import master, planned_move
from engines.games.virtue_walker.ai.master.outlook import RoundOutlook
from engines.games.virtue_walker.ai.master.planning import HandPlan
from engines.games.virtue_walker.game import VIRTUE_WALKER as GAME
from engines.games.virtue_walker.rules.moves import Engage
from tests.engines.games.virtue_walker.scenes import Scene, foe, hero

JUNK = "red-1 green-2 yellow-1"


def deciders_view(scene):
    return scene.view(scene.board.decision.seat)


def test_a_plan_keeps_a_branch_beside_the_card_that_it_doubles():
    plan = HandPlan(Scene()["ann"], f"blue-9 branch {JUNK}".split(), [])
    assert plan.cost([2, 3, 4]) < plan.cost([0, 2, 3])


@pytest.mark.parametrize(("hand", "target"), [("blue-12 branch branch", "elf"), (JUNK, "orc")])
def test_a_strong_hand_seeks_a_second_link_and_a_weak_one_does_not(hand, target):
    scene = Scene(party=[hero(), hero("Bob")], foes=[foe(), foe("Elf")]).deal(ann=hand)
    (scene["orc"].engagement,) = GAME.parse_move("engage orc attack ann").engagements
    move = planned_move(deciders_view(scene))
    assert isinstance(move, Engage)
    assert move.engagements[0].target == target


def test_two_cards_on_the_table_are_read_as_stronger_than_three():
    def worth_of_twelve(offering):
        scene = Scene().deal(ann=f"blue-7 branch {JUNK}", orc="blue-5 blue-6")
        scene.place(ann=offering, orc="blue-5").play("stand")
        view = deciders_view(scene)
        return RoundOutlook(view).payoff(view.board["orc"], None, [view.board["ann"]])(12)

    assert worth_of_twelve("blue-7 branch") < worth_of_twelve(JUNK)


def test_the_dealer_sometimes_lays_a_decoy_and_then_takes_it_back():
    def faces_placed_and_revealed(seed):
        scene = Scene().deal(ann="blue-7 branch", orc=f"blue-12 branch {JUNK}", world=JUNK)
        scene["orc"].mulligans = scene.board.world_mulligans = 0
        scene.place(ann="blue-7 branch")
        placing = master(deciders_view(scene), Chance(seed))
        revision = master(deciders_view(scene.play(str(placing), "stand")), Chance(seed))
        return placing.offerings[0].faces, (revision.offerings or placing.offerings)[0].faces

    plays = [faces_placed_and_revealed(seed) for seed in range(12)]
    assert len({len(placed) for placed, _ in plays}) > 1
    assert len({frozenset(revealed) for _, revealed in plays}) == 1
