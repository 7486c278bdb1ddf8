"""Balancing, and the edits that it may make."""

from dataclasses import replace

import pytest

from engines.adventures.scene_graph import revised
from engines.core.decision import Outcome, Result
from engines.core.encounter_rules import FOES, PARTY
from engines.simulation.balance import Balancer
from engines.simulation.balance_edits import BalanceEdits, EditKind
from engines.simulation.forecast import Trial
from tests.engines.adventures.test_editing import every_adventure_game, every_game
from tests.engines.simulation.test_forecast import VALORIA, check, forecast

both_ways = pytest.mark.parametrize("is_harder", [False, True])


def edits_of(game, scene, is_harder):
    return [
        e
        for series in BalanceEdits(game.encounter_rules, scene, is_harder).series()
        for e in series
    ]


@pytest.fixture
def by_formula(monkeypatch):
    """Valoria's party wins by a smooth rule of the foes' wounds, so a search costs nothing."""

    def play_out(game, state, seating, seed):
        foes = state.board.on_side(FOES)
        chance = 1 / (1 + 1.22 ** (sum(each.left for each in foes) - 24.3))
        is_won = seed % 1000 < 1000 * chance
        results = (Result.WIN, Result.LOSS) if is_won else (Result.LOSS, Result.WIN)
        return Outcome(results, "", {}), 0

    monkeypatch.setattr("engines.simulation.forecast.play_out", play_out)


def boss_and_bandits():
    boss = VALORIA.encounters()[0].foes[0].but(name="Grask", wounds=12)
    return VALORIA.encounters()[0].but(foes=[boss, "Bandit", "Bandit", "Bandit"])


@every_game
@both_ways
def test_no_edit_touches_the_party(game, is_harder):
    rules, starter = game.encounter_rules, game.encounters()[0]
    edits = edits_of(game, starter, is_harder)
    assert len({each.words for each in edits}) == len(edits) > 5
    for edit in edits:
        assert rules.sheets(edit.made(), PARTY) == rules.sheets(starter, PARTY)


@every_game
@both_ways
def test_no_edit_touches_a_locked_foe(game, is_harder):
    rules, starter = game.encounter_rules, game.encounters()[0]

    def locked_ones(scene):
        members = [each for each in rules.members(scene) if each.sheet.name == name]
        return [(each.sheet, scene.wounds.get(each.name)) for each in members]

    name = rules.sheets(starter, FOES)[-1].name
    edits = edits_of(game, starter.but(locked=[name]), is_harder)
    assert len(edits) < len(edits_of(game, starter, is_harder))
    for edit in edits:
        assert locked_ones(edit.made()) == locked_ones(starter), edit.words


@every_adventure_game
@both_ways
def test_a_foe_of_the_gms_own_is_never_swapped(game, is_harder):
    rules, starter = game.encounter_rules, game.encounters()[0]
    mine = min(rules.ready(FOES), key=rules.threat).but(name="Mine")
    scene = rules.splice(starter, FOES, len(rules.sheets(starter, FOES)), mine)
    kinds = {e.target.kind for e in edits_of(game, scene, is_harder) if e.target.whose == "Mine"}
    assert kinds and EditKind.CAST not in kinds


@both_ways
def test_the_boss_stays_the_greatest_foe_and_the_only_one_of_its_name(is_harder):
    rules = VALORIA.encounter_rules
    for edit in edits_of(VALORIA, boss_and_bandits(), is_harder):
        greatest, *others = sorted(edit.made().foes, key=rules.threat, reverse=True)
        assert greatest.name == "Grask" and "Grask" not in [e.name for e in others], edit.words


def test_proposals_are_small_and_pull_one_way(by_formula):
    scene = boss_and_bandits()
    balancer = Balancer(Trial.of(VALORIA, scene, ["adept"], 0), 0.7, 200, 1)
    proposals = list(filter(None, balancer.proposals(2)))
    assert any(each.is_reached for each in proposals)
    for proposal in proposals:
        boss, *others = revised(scene, proposal.graph).foes
        assert boss.wounds >= 9 and len(proposal.edits) <= 3
        assert all(foe.wounds <= 5 for foe in others) and len(others) <= 3


def test_a_proposal_keeps_the_prose_that_was_typed_since():
    graph = Trial.of(VALORIA, check(1), ["adept"], 0).graph
    assert revised(check(3).but(notes="Typed since"), graph) == check(1).but(notes="Typed since")


@pytest.mark.parametrize(
    ("scene", "target"), [(check(1, 1, 1), 0.3), (check(4, 4, 4), 0.67)], ids=["easy", "hopeless"]
)
def test_balancing_lands_near_its_target_on_seeds_that_it_never_saw(scene, target):
    trial = Trial.of(VALORIA, scene, ["adept"], 0)
    best = Balancer(trial, target, 400, 1).best()
    again = forecast(replace(trial, graph=best.graph, seed=99), range(400))
    assert best.is_reached and best.edits
    assert again.scenes[0].score.share == pytest.approx(target, abs=0.08)
    assert revised(scene, best.graph).party == scene.party


def test_a_target_out_of_reach_is_not_claimed():
    best = Balancer(Trial.of(VALORIA, check(3), ["adept"], 0), 1.0, 100, 1).best()
    assert not best.is_reached
    assert best.edits == ("Check 1, Perception, to difficulty 1",)


def test_a_stalemate_is_named_after_a_few_games_and_no_edit_is_tried(monkeypatch):
    draw = Outcome((Result.DRAW, Result.DRAW), "time", {})
    monkeypatch.setattr("engines.simulation.forecast.play_out", lambda *_: (draw, 0))
    balancer = Balancer(Trial.of(VALORIA, VALORIA.encounters()[0], ["adept"], 0), 0.5, 1000, 1)
    best = balancer.best()
    assert "is a stalemate: 10 of 10 games were drawn" in best.stalemate
    assert (best.is_reached, best.edits, balancer.tried) == (False, (), 0)
