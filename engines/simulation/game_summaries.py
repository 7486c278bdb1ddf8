"""One simulated game with its log read: who fell, when and to whom, and what the party did."""

from collections.abc import Sequence
from dataclasses import dataclass

from engines.adventures.scene_graph import encounter_rules_of
from engines.ai.agents import agent_chance, agent_for
from engines.core.chance import game_seed
from engines.core.decision import Result
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import PARTY
from engines.core.log import Impact, LogLine
from engines.core.phrases import unnumbered
from engines.core.seats import Onlooker
from engines.matches.exchanges import exchanges
from engines.simulation.forecast import Trial
from engines.simulation.simulate import ai_seating

_RECENT_LINES = 60


@dataclass(frozen=True, slots=True)
class Fall:
    name: str
    is_hero: bool
    by: str
    """Empty if it was nobody's blow."""
    time: int
    """In the game's unit of length."""
    position: int
    """The number of moves made before the exchange that led to it."""


@dataclass(frozen=True, slots=True)
class GameSummary:
    run: int
    result: Result
    falls: tuple[Fall, ...]
    dead: tuple[str, ...]
    deeds: dict[str, int]
    """What the party did before anyone fell, each with the position before it was first done."""
    cut_short_by: str = ""
    """The game's word for how it ended, if the party failed with a hero still standing."""


def summaries(trial: Trial, runs: range) -> list[GameSummary]:
    """Of the same games as a forecast of the trial's one encounter plays."""
    encounter = trial.graph.nodes[0].encounter
    assert encounter is not None
    return [_summary(trial, encounter, run) for run in runs]


def _summary(trial: Trial, encounter: EncounterBase, run: int) -> GameSummary:
    game, seed = trial.graph.game, game_seed(trial.seed, run)
    rules, seating = (
        encounter_rules_of(game),
        ai_seating(game, encounter, trial.levels_in(encounter)),
    )
    heroes = {name for name, side in rules.characters(encounter) if side == PARTY}
    agents = {seat: agent_for(game, seating[seat].ai or "") for seat in seating.ids}
    state, _ = game.start(encounter, seating, seed)
    told: list[tuple[int, LogLine]] = []
    falls: dict[str, Fall] = {}
    deeds: dict[str, int] = {}
    position = 0
    while decision := game.decision(state):
        seat, time = decision.seat, rules.length(state)
        move = agents[seat](game.borrow_view(state, seat), agent_chance(seed, seat, position))
        events = game.apply(state, move)
        view = game.borrow_view(state, Onlooker.ALL_SEEING)
        lines = [line for event in events for line in game.narrate(view, event)]
        told += [(position, line) for line in lines]
        for deed in (line.deed for line in lines if not falls):
            if deed and deed.by.side == PARTY and deed.words:
                deeds.setdefault(f"{deed.by.name} {deed.words}", position)
        for name in (each for each in rules.downed(state) if each not in falls):
            by, began = _cause(told[-_RECENT_LINES:], name, position)
            falls[name] = Fall(name, name in heroes, by, time, began)
        position += 1
    outcome = game.outcome(state)
    assert outcome is not None
    dead = tuple(name for name in rules.dead(state) if name in heroes)
    result = outcome.results[PARTY]
    ending = outcome.reason if result is not Result.WIN and heroes - falls.keys() else ""
    return GameSummary(run, result, tuple(falls.values()), dead, deeds, ending)


def _cause(told: Sequence[tuple[int, LogLine]], fallen: str, now: int) -> tuple[str, int]:
    """Whose deed in the last move felled a character, and the position before that deed."""
    for exchange in reversed(exchanges([line for _, line in told])):
        if told[exchange.start + len(exchange.lines) - 1][0] < now:
            break
        harmed = (e.on for e in exchange.effects if e.on and e.impact is Impact.HARM)
        if on := next((e for e in harmed if e.name in (fallen, unnumbered(fallen))), None):
            targets = [each for act in exchange.acts for each in act.targets]
            deeds = [e.deed for e in exchange.lines if e.deed and e.deed.by.side != on.side]
            blows = [each for each in deeds if not each.words] or deeds
            is_struck = blows and (on in targets or not targets)
            return blows[-1].by.name if is_struck else "", told[exchange.start][0]
    return "", now
