"""Whole quests played by the AI, which also chooses the roads and the rewards."""

import time
from collections.abc import Callable
from dataclasses import dataclass

from engines.ai.agents import DEFAULT_LEVEL, agent_for
from engines.core.chance import Chance, Stream, game_seed
from engines.core.encounter_rules import PARTY
from engines.files.quest import Stage, StopKind
from engines.quests.run import QuestRun, quest_rules_of
from engines.registry import game_named
from engines.simulation import workers
from engines.simulation.intervals import Interval, wilson_interval
from engines.simulation.simulate import ai_seating, play_out, require_some

_BATCH = 4


@dataclass(frozen=True, slots=True)
class QuestTrial:
    system: str
    tier: int = 1
    level: str = DEFAULT_LEVEL
    """The party's. The foes are always the adept's."""
    seed: int = 0
    favourite: str = ""
    """A kind of reward to take whenever it is offered. Any other choice of reward is by lot."""


@dataclass(frozen=True, slots=True)
class Played:
    is_won: bool
    scenes: int
    decisions: int
    """The party's own, where it had a choice."""


@dataclass(frozen=True, slots=True)
class QuestResults:
    played: list[Played]
    seconds: float

    @property
    def wins(self) -> int:
        return sum(each.is_won for each in self.played)

    @property
    def share(self) -> float:
        return self.wins / len(self.played)

    @property
    def interval(self) -> Interval:
        return wilson_interval(self.share, len(self.played))

    @property
    def scenes(self) -> float:
        return sum(each.scenes for each in self.played) / len(self.played)


def simulate_quests(
    trial: QuestTrial,
    runs: int,
    jobs: int | None = None,
    progress: Callable[[int], None] = lambda done: None,
) -> QuestResults:
    require_some(runs, jobs)
    quest_rules_of(game := game_named(trial.system))
    agent_for(game, trial.level)
    batches = [(trial, range(at, min(at + _BATCH, runs))) for at in range(0, runs, _BATCH)]
    started, played = time.perf_counter(), list[Played]()
    for batch in workers.results(_play_batch, batches, 1 if len(batches) == 1 else jobs):
        played += batch
        progress(len(played))
    return QuestResults(played, time.perf_counter() - started)


def _play_batch(trial: QuestTrial, runs: range) -> list[Played]:
    return [_play(trial, game_seed(trial.seed, each)) for each in runs]


def _play(trial: QuestTrial, seed: int) -> Played:
    game, chance = game_named(trial.system), Chance.seeded(seed, Stream.AI)
    run, scenes, decisions = QuestRun.start(game, seed, trial.tier), 0, 0
    while not run.is_over:
        quest = run.quest
        luck = chance.branch(len(quest.path)).branch(list(Stage).index(quest.stage))
        if quest.stage is Stage.ROAD:
            run = run.taking_road(_road(run, luck))
        elif quest.stage is Stage.EVENT:
            options = run.event_at(quest.path).options
            rests = [at for at, each in enumerate(options) if each.rests and quest.wounds]
            run = run.choosing_option(luck.choice(rests or range(len(options))))
        elif quest.stage is Stage.REWARD:
            liked = [at for at, each in enumerate(quest.offers) if each.kind == trial.favourite]
            run = run.taking_reward(luck.choice(liked or range(len(quest.offers))))
        else:
            setup, deal = run.setup()
            seating = ai_seating(game, setup.encounter, (trial.level, DEFAULT_LEVEL))
            state, _ = game.start(setup.encounter, seating, deal)
            foes = [each for each in seating.ids if seating[each].side != PARTY]
            decisions += play_out(game, state, seating, deal, uncounted=foes)[1]
            run, scenes = run.after_scene(setup.encounter, state), scenes + 1
    return Played(run.quest.stage is Stage.WON, scenes, decisions)


def _road(run: QuestRun, chance: Chance) -> int:
    """A party that is hurt rests if it can, and shuns an elite."""
    step = run.quest.steps[len(run.quest.path)]
    if not run.quest.wounds:
        return chance.choice(
            [at for at in run.roads if step[at].kind is not StopKind.REST] or run.roads
        )
    rests = [at for at in run.roads if step[at].kind is StopKind.REST]
    return chance.choice(
        rests or [at for at in run.roads if step[at].kind is not StopKind.ELITE] or run.roads
    )
