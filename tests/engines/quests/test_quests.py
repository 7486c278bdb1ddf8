"""A quest, from its map to its end."""

import json
import re
from collections import Counter

import pytest

import facedown
from engines.ai.agents import play_on
from engines.core.chance import Chance
from engines.core.decision import Result
from engines.core.encounter_rules import FOES, PARTY
from engines.core.errors import FacedownError
from engines.files import autosave
from engines.files.library import Library
from engines.files.quest import Stage, StopKind
from engines.games.locus.content.cards import ready_cards
from engines.matches.match import Match
from engines.quests.quest_map import new_map
from engines.quests.run import OFFERS, QuestRun
from engines.quests.storage import QuestStorage
from engines.registry import game_named
from tests.engines.adventures.test_editing import every_adventure_game, every_game

VALORIA = game_named("valoria")


def storage_of(game):
    return QuestStorage(Library(pytest.fail), game)


def table_of(storage, run):
    return autosave.resume(storage.begin_scene(run), pytest.fail).match


def end_scene(storage, run, side):
    match = table_of(storage, run)
    results = [*match.game.rulings.ruling_options(match.view(match.decision.seat)).results]
    match.play(match.game.parse_move(f"gm end {results[side]}"))
    return storage.load()


@every_game
def test_a_quest_is_won_step_by_step_through_its_files_and_opens_the_next_tier(game):
    storage = storage_of(game)
    run = first = storage.keep(QuestRun.start(game, 5, 1))
    assert first == QuestRun.start(game, 5, 1) and list(storage.open_tiers()) == [1]
    while not run.is_over:
        if run.quest.stage is Stage.ROAD:
            assert len(run.roads) > 1 or len(run.quest.path) == len(run.quest.steps) - 1
            storage.keep(run.taking_road(run.roads[-1]))
        elif run.quest.stage is Stage.EVENT:
            storage.keep(run.choosing_option(1))
        elif run.quest.stage is Stage.REWARD:
            assert len({each.kind for each in run.quest.offers}) == OFFERS
            storage.keep(run.taking_reward(0))
        else:
            end_scene(storage, run, PARTY)
        run = storage.load()
    assert run.quest.stage is Stage.WON and run.party != first.party
    assert list(storage.open_tiers()) == [1, 2] and not run.quest.is_rated


@every_game
def test_every_reward_changes_the_party_and_leaves_it_playable(game):
    rules, party = game.quest_rules, game.quest_rules.first_party(chance := Chance(2))
    for _ in range(12):
        rewards = list(rules.rewards(party, chance))
        assert len({each.kind for each in rewards}) >= OFFERS
        assert all(tuple(each.party) != tuple(party) for each in rewards)
        assert not any(re.search(r"\b[Aa] [AEIOU]", f"{e.title} {e.text}") for e in rewards)
        party = chance.choice(rewards).party
        scene = next(iter(game.encounter_rules.templates(party).values()))
        assert all(map(game.encounter_rules.can_lead, party)) and scene.names()


def test_wounds_carry_over_until_a_rest_and_a_loss_ends_it():
    storage = storage_of(VALORIA)
    run = storage.keep(QuestRun.start(VALORIA, 5, 1).taking_road(0))
    table_of(storage, run).play(
        VALORIA.parse_move(f"gm set {run.setup()[0].encounter.participants()[0].id} wounds 2")
    )
    run = end_scene(storage, storage.load(), PARTY).taking_reward(0)
    hurt = {run.party[0].name: {"wounds": 2}}
    kinds = [each.kind for each in run.quest.steps[1]]
    assert run.quest.wounds == run.encounter_at((0, kinds.index(StopKind.FIGHT))).wounds == hurt
    before_rest = run.but(path=(0,) * (len(run.quest.steps) - 2))
    rest = next(at for at in before_rest.roads if run.quest.steps[-2][at].kind is StopKind.REST)
    final = storage.keep(before_rest.taking_road(rest).taking_road(0))
    assert not final.quest.wounds and end_scene(storage, final, FOES).quest.stage is Stage.LOST
    with pytest.raises(FacedownError):
        storage.load().taking_road(0)


@every_game
def test_an_events_wound_is_carried_into_the_next_fight(game):
    run = QuestRun.start(game, 5, 1)
    run = next(
        there.choosing_option(at)
        for step, stops in enumerate(run.quest.steps)
        for stop, each in enumerate(stops)
        if each.kind is StopKind.EVENT
        for there in [run.but(path=(*[0] * step, stop), stage=Stage.EVENT)]
        for at, option in enumerate(there.event_at(there.quest.path).options)
        if option.wounds
    )
    wounds = run.encounter_at((0,)).wounds
    assert [sum(wounds[hero.name].values()) for hero in run.party] == [1] * len(run.party)


@every_game
def test_the_foe_who_led_one_fight_does_not_lead_the_next(game):
    storage, leader_of = storage_of(game), game.encounter_rules.scene_ideas.leader_of
    for seed in range(4):
        run = storage.keep(QuestRun.start(game, seed, 1).taking_road(0))
        beaten, run = leader_of(run.setup()[0].encounter), end_scene(storage, run, PARTY)
        next_scenes = [run.encounter_at((0, stop)) for stop in range(3)]
        fights = [e for e in next_scenes if e and game.encounter_rules.sheets(e, FOES)]
        assert run.quest.leaders_met == (beaten,) and fights
        assert beaten not in map(leader_of, fights)


def test_a_locus_rival_beyond_the_best_deck_has_more_health_and_one_below_the_worst_is_damaged():
    def rival(tier, path):
        scene = QuestRun.start(game_named("locus"), 1, tier).encounter_at(path)
        printed = [ready_cards()[each.face] for each in scene.decks[FOES].character_cards()]
        pairs = zip(scene.decks[FOES].character_cards(), printed, strict=True)
        more = {ours.profile.health - card.profile.health for ours, card in pairs}
        return min(more) > 0, scene.wounds_of(scene.names()[FOES], "damage") > 0

    assert rival(5, (0,) * 5) == (True, False) and rival(1, (0,)) == (False, True)


def test_no_locus_reward_takes_away_a_card_that_was_won():
    rules = game_named("locus").quest_rules
    for seed in range(4):
        [first] = party = rules.first_party(chance := Chance(seed))
        for _ in range(7):
            won = {name: n for name, n in party[0].support.items() if name not in first.support}
            party = chance.choice(list(rules.rewards(party, chance))).party
            assert won.items() <= party[0].support.items()


@every_game
def test_the_first_roads_lead_to_different_foes(game):
    leader_of = game.encounter_rules.scene_ideas.leader_of
    for seed in (0, 1, 2, 116199):
        run = QuestRun.start(game, seed, 1)
        assert len({leader_of(run.encounter_at((stop,))) for stop in range(3)}) == 3


def test_no_weapon_is_offered_that_hits_no_harder_than_a_sword_in_two_hands():
    [hild] = [each for each in VALORIA.encounter_rules.ready(PARTY) if each.name == "Hild Marrow"]
    kinds = [
        {
            each.kind
            for each in VALORIA.quest_rules.rewards([hild.but(shield=has_shield)], Chance(1))
        }
        for has_shield in (False, True)
    ]
    assert ["weapon" in each for each in kinds] == [False, True]


@every_adventure_game
def test_a_check_can_be_passed_and_can_be_failed(game):
    results = set()
    for seed in range(12):
        run = QuestRun.start(game, seed, 1)
        stop = [each.kind for each in run.quest.steps[1]].index(StopKind.CHECK)
        match = Match.begin(*run.but(path=(stop, stop)).setup())
        play_on(match, dict.fromkeys(match.seating.ids, "adept"))
        results.add(match.outcome.results[PARTY])
    assert results == {Result.WIN, Result.LOSS}


@every_adventure_game
def test_no_check_comes_twice_on_a_map(game):
    for seed in range(6):
        run = QuestRun.start(game, seed, 1)
        names = [
            run.encounter_at((*[0] * step, stop)).name
            for step, stops in enumerate(run.quest.steps)
            for stop, each in enumerate(stops)
            if each.kind is StopKind.CHECK
        ]
        assert len(set(names)) == len(names) > 1


def test_a_new_archetype_names_its_suits_and_the_trait_that_it_costs():
    rules = game_named("virtue-walker").quest_rules
    [hero, _] = rules.first_party(chance := Chance(1))
    [reward] = [each for each in rules.rewards([hero], chance) if each.kind == "archetype"]
    [lost] = set(hero.traits) - set(reward.party[0].traits)
    assert all(each in reward.text for each in (*reward.party[0].archetype.suits, lost.name))


def test_each_virtue_walker_reward_raises_the_levels_of_the_heroes_that_it_names():
    rules = game_named("virtue-walker").quest_rules
    party = rules.first_party(chance := Chance(1))
    gains = {"level": [1, 1], "archetype": [0, 2], "trait": [0, 1], "companion": [0, 0]}
    for reward in rules.rewards(party, chance):
        gained = {
            old.name: new.level - old.level
            for old, new in zip(party, reward.party[:2], strict=True)
        }
        assert sorted(gained.values()) == gains[reward.kind]
        assert all(name in reward.title + reward.text for name in gained if gained[name])


def test_a_locus_reward_says_how_many_of_each_card_leave_the_deck():
    rules = game_named("locus").quest_rules
    [deck] = rules.first_party(chance := Chance(1))
    reward = next(rules.rewards([deck], chance))
    gone = Counter(deck.support_cards()) - Counter(reward.party[0].support_cards())
    assert gone and all(f"{card.name} ×{count}" in reward.text for card, count in gone.items())


def test_no_road_forks_between_two_rests():
    for seed in range(20):
        *_, before, last, _ = new_map(Chance(seed), 7, has_checks=True)
        for stop in before:
            assert sorted(last[at].kind for at in stop.roads) == [StopKind.EVENT, StopKind.REST]


@pytest.mark.parametrize("is_helped", [False, True])
def test_help_leaves_it_unrated_from_then_on(is_helped):
    storage = storage_of(VALORIA)
    match = table_of(storage, storage.keep(QuestRun.start(VALORIA, 5, 1).taking_road(0)))
    if is_helped:
        match.note_help()
    play_on(match, dict.fromkeys(match.seating.ids, "adept"))
    run = storage.load().taking_reward(0)
    fight = [each.kind for each in run.quest.steps[1]].index(StopKind.FIGHT)
    assert run.quest.is_rated is not is_helped
    assert table_of(storage, run.but(path=(0, fight), stage=Stage.SCENE)).was_helped is is_helped


def test_friends_have_a_hero_each():
    run = QuestRun.start(VALORIA, 5, 1, is_hot_seat=True).taking_road(0)
    seating = run.setup()[0].seating
    assert [seating[each].name for each in seating.people] == [each.name for each in run.party]


def test_the_command_plays_whole_quests(capsys):
    assert facedown.main(["quest", "t13", "--runs", "2", "--tier", "5", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    assert found.keys() == {"runs", "wins", "share", "interval", "scenes", "seconds"}
    assert found["runs"] == 2 and found["scenes"] >= 1
