from engines.games.virtue_walker.rules.holdings import lying_offering
from engines.games.virtue_walker.rules.preview import calculate_offering
from tests.engines.games.virtue_walker.scenes import SPARE, Scene, foe


def placed():
    scene = Scene().deal(ann=f"blue-7 {SPARE}", orc=f"blue-8 {SPARE}")
    return scene.place(ann="blue-7", orc="blue-8")


def test_a_bonus_counts_in_the_next_offering_alone():
    scene = placed().play("gm set ann bonus 2")
    calculation = calculate_offering(scene.view(1), lying_offering(scene.state, "ann"))
    assert calculation.steps[-1].amount == "+ 2"
    scene.stand()
    shown = next(each for each in scene.events if each.kind == "revealed").offerings[0]
    assert shown.value == calculation.value
    assert (scene["ann"].injury, scene["orc"].injury, scene["ann"].bonus) == (0, 1, 0)


def test_a_heroic_action_in_a_fight_rides_on_the_rounds_offering():
    scene = placed().play("gm check ann 7", "gm check orc 20").stand()
    tries = [(each.who, each.succeeded) for each in scene.events if each.kind == "attempted"]
    assert tries == [("ann", True), ("orc", False)]
    assert (scene["ann"].injury, scene["ann"].difficulty) == (1, 0)


def test_a_sealed_offering_is_made_again_whichever_card_leaves_the_hand():
    for face in ("blue-7", "blue-1"):
        scene = Scene().deal(ann=f"blue-7 {SPARE}").place(ann="blue-7")
        scene.play(f"gm discard {face} from hand:ann")
        assert (scene.question, scene.board.decision.character) == ("offer", "ann")


def test_an_offering_that_loses_a_card_goes_back_to_the_hand():
    scene = Scene().deal(ann=f"blue-7 branch {SPARE}", orc=f"blue-8 {SPARE}")
    scene.place(ann="blue-7 branch", orc="blue-8").play("gm discard blue-7 from offered:ann")
    assert "branch" in scene.hand("ann")
    assert (scene.question, scene.board.decision.character) == ("offer", "ann")


def test_whoever_engaged_a_foe_that_is_removed_engages_again():
    scene = Scene(foes=[foe(), foe("Imp"), foe("Elf")]).engage().play("gm remove orc")
    assert (scene.question, scene.board.decision.character) == ("engage", "ann")


def test_downing_the_last_foe_by_ruling_wins_the_fight():
    assert placed().play("gm set orc injury 4").board.outcome.winner == 0


def test_an_overfull_world_hand_draws_nothing_as_the_scene_ends():
    scene = Scene().play("gm draw hand:world 2", "gm end draw")
    assert len(scene.hand("world")) == 12
    assert not any(each.kind == "reshuffled" for each in scene.events)
