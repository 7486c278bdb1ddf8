"""Folding the log into exchanges."""

import pytest

from engines.ai.agents import play_on
from engines.core.log import Act, Effect, Impact, LogLine, Subject, Tone
from engines.matches.exchanges import exchanges
from engines.matches.match import Match, Setup
from engines.registry import GAMES
from engines.simulation.simulate import ai_seating

WOLF, ROOK = Subject("wolf", "Wolf", 1), Subject("rook", "Rook", 1)


def act(actor, words, thing="", *targets, **kind):
    return LogLine(words, act=Act(actor, words, thing, targets, **kind))


def wounds(count, on=None):
    return LogLine("Ouch.", effect=Effect(Impact.HARM, "wound", count, on=on))


def summaries(*lines):
    return [each.summary for each in exchanges(lines)]


def test_an_attack_is_one_line_whoever_answers_it_and_wherever_its_maker_walks():
    assert summaries(
        act("hild", "Hild moves", is_minor=True),
        act("hild", "Hild attacks Wolf", "", WOLF, awaits_effect=True),
        act("wolf", "Wolf dodges"),
        wounds(4),
        LogLine("Down.", effect=Effect(Impact.FALL, "is down", on=WOLF)),
        act("rook", "Rook moves", is_minor=True),
    ) == ["Hild attacks Wolf: 4 wounds. Wolf is down.", "Rook moves."]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_no_fall_is_told_as_the_result_of_an_exchange_that_left_its_victim_alone(game):
    encounter = game.encounters()[0]
    for seed in range(4):
        match = Match.begin(Setup(game, encounter, ai_seating(game, encounter, ["adept"])), seed)
        play_on(match, dict.fromkeys(match.seating.ids, "adept"))
        for each in (each for each in exchanges(match.log(1)) if each.acts):
            # A card that is destroyed outright has no id.
            fallen = {e.on.id for e in each.effects if e.impact is Impact.FALL and e.on.id}
            harmed = {e.on.id for e in each.effects if e.impact is Impact.HARM and e.on}
            assert fallen <= harmed, each.summary


def test_repeats_fold_and_add_up():
    sweep = act("odo", "Odo plays", "Sweep", WOLF), wounds(1, WOLF), wounds(1, ROOK)
    assert summaries(*sweep, *sweep) == ["Odo plays Sweep ×2: 2 wounds each to Wolf and Rook."]


@pytest.mark.parametrize("tone", [Tone.HEADING, Tone.STORY, Tone.RULING, Tone.ASIDE])
def test_what_is_no_part_of_play_is_never_folded_away(tone):
    attack = act("hild", "Hild attacks", awaits_effect=True)
    assert summaries(attack, LogLine("Note", tone=tone)) == ["Hild attacks.", "Note"]


@pytest.mark.parametrize("game", GAMES.values(), ids=list(GAMES))
def test_a_whole_game_folds_to_half_its_length_and_loses_no_line(game):
    encounter = game.encounters()[0]
    match = Match.begin(Setup(game, encounter, ai_seating(game, encounter, ["adept"])), 3)
    play_on(match, dict.fromkeys(match.seating.ids, "adept"))
    lines = match.log(1)
    folded = exchanges(lines)
    assert [line for each in folded for line in each.lines] == lines
    assert len(folded) <= len(lines) / 2
    assert any(effect.impact is Impact.FALL for each in folded for effect in each.effects)
