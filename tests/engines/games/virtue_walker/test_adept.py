"""Positions in which one move would be plainly silly, and those that call for a revision."""

import pytest

from engines.core.chance import Chance
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.game import VIRTUE_WALKER as GAME
from engines.games.virtue_walker.rules.offerings import all_offerings, cheapest_by_value
from tests.engines.games.virtue_walker.scenes import Scene, foe, hero

JUNK = "red-1 green-2 purple-1"


def choice(scene):
    return GAME.agents["adept"](scene.view(scene.board.decision.seat), Chance(0))


def offered(scene):
    return [sorted(each.faces) for each in choice(scene).offerings]


def dealt(scene, **hands):
    for each in scene.board.combatants:
        each.mulligans = 0
    return scene.deal(**hands)


@pytest.mark.parametrize("exhaustion", [0, 3], ids=["fresh", "on its last hand"])
def test_on_its_last_heart_it_holds_no_branches_back(exhaustion):
    scene = dealt(Scene().hurt("ann", 3, exhaustion), ann="blue-3 blue-1 branch branch branch")
    assert offered(scene.engage()) == [["blue-3", "branch", "branch"]]


def test_on_its_last_hand_it_keeps_an_offering_for_the_next_round():
    """Its strongest offering would spend the one card that can stand alone, and so wear it down."""
    scene = dealt(Scene().hurt("ann", 3, 3), ann="blue-6 red-12 green-1 red-3")
    [faces] = offered(scene.engage())
    assert ("red-12" in faces, "blue-6" in faces) == (True, False)


@pytest.mark.parametrize(
    ("laid", "answer"),
    [("blue-5 branch", [["blue-12", "branch"]]), ("blue-5", [])],
    ids=["two cards", "one card"],
)
def test_it_raises_an_offering_only_if_the_foes_count_suggests_a_branch(laid, answer):
    scene = dealt(Scene(), ann=f"blue-12 branch {JUNK}", orc="blue-5 branch")
    scene.place(ann="blue-12 red-1 green-2", orc=laid)
    assert offered(scene) == answer


def test_it_takes_back_branches_that_a_lone_card_does_not_call_for():
    scene = dealt(Scene(), ann=f"blue-12 branch branch {JUNK}", orc="blue-5")
    [faces] = offered(scene.place(ann="blue-12 branch branch", orc="blue-5"))
    assert "branch" not in faces


def test_it_answers_a_revision_in_a_later_pass():
    scene = dealt(Scene(), ann=f"blue-12 branch {JUNK}", orc="blue-5 branch")
    scene.place(ann="blue-12 red-1 green-2", orc="blue-5")
    assert offered(scene.play("stand", "revise orc blue-5 branch")) == [["blue-12", "branch"]]


def test_the_dealer_revises_for_every_foe_at_once_and_lends_no_card_twice():
    scene = Scene(party=[hero()], foes=[foe(), foe("Elf")]).engage()
    dealt(scene, ann="blue-5", orc="blue-1 blue-11", elf="blue-2 blue-12", world="branch")
    revision = choice(scene.place(ann="blue-5", orc="blue-1", elf="blue-2").play("stand"))
    assert [each.who for each in revision.offerings] == ["orc", "elf"]
    assert scene.play(str(revision)).question == "revise"


@pytest.mark.parametrize("archetype", [Archetype.GUARDIAN, Archetype.BARD])
def test_the_cheapest_of_each_value_are_those_of_the_full_list(archetype):
    faces = ["blue-3", "red-greater", "branch", "yellow-9", "purple-3", "branch", "blue-lesser"]
    costs = [3, -1, 4, -2, 5, 9, 2]
    least = {}
    for indices, value in all_offerings(faces, 3, archetype):
        least[value] = min(least.get(value, 99), sum(costs[at] for at in indices))
    found = cheapest_by_value(faces, 3, archetype, costs)
    assert {value: cost for value, (cost, _) in found.items()} == least
