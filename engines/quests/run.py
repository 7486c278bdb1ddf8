"""A party's way through a quest. Each step gives a new run, and stores nothing.

All that is random comes from the seed and the place on the map, so one seed is one quest.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from math import ceil
from typing import Any, Self, TypeVar

from engines.adventures.scene_graph import encounter_rules_of
from engines.ai.agents import DEFAULT_LEVEL
from engines.core.chance import Chance, Stream
from engines.core.decision import Result
from engines.core.encounter import EncounterBase, Scene, Wounds
from engines.core.encounter_rules import CHECK, PARTY, AnyEncounterRules
from engines.core.errors import FacedownError
from engines.core.quest_rules import AnyQuestRules
from engines.core.records import Record
from engines.core.scene_ideas import Wishes
from engines.core.seats import YOU, Player, Seating
from engines.files.quest import TIERS, Offer, Quest, Stage, Stop, StopKind
from engines.game import AnyGame
from engines.matches.match import Opaque, Setup
from engines.quests.events import Check, Event, happenings
from engines.quests.quest_map import new_map

OFFERS = 3
_FIGHTS = StopKind.FIGHT, StopKind.ELITE, StopKind.FINAL
_FURTHER_ON = {StopKind.ELITE: 0.3, StopKind.FINAL: 0.36}
"""Such foes are as strong as ordinary ones would be, this share of the map further on."""
_WORST_WOUNDS = 0.5
"""Wounds are bound after a scene, down to this share of what a hero can start with."""
_PARTY, _MAP, _SCENE, _DEAL, _REWARDS, _EVENTS = range(6)
_Happening = TypeVar("_Happening", Event, Check)


def quest_rules_of(game: AnyGame) -> AnyQuestRules:
    if game.quest_rules is None:
        raise FacedownError(f"{game.name} has no quests.")
    return game.quest_rules


@dataclass(frozen=True)
class QuestRun:
    game: AnyGame
    quest: Quest

    @classmethod
    def start(cls, game: AnyGame, seed: int, tier: int, *, is_hot_seat: bool = False) -> Self:
        party = quest_rules_of(game).first_party(Chance.seeded(seed, Stream.QUEST, _PARTY))
        has_checks = CHECK in encounter_rules_of(game).templates(party)
        steps = new_map(
            Chance.seeded(seed, Stream.QUEST, _MAP),
            quest_rules_of(game).length,
            has_checks=has_checks,
        )
        return cls(
            game,
            Quest(
                seed=seed, tier=tier, is_hot_seat=is_hot_seat, steps=steps, party=_written(party)
            ),
        )

    # Where it stands

    @cached_property
    def party(self) -> Sequence[Any]:
        kind = type(self._rules.ready(PARTY)[0])
        return [kind.model_validate(each) for each in self.quest.party]

    @property
    def stop(self) -> Stop:
        return self.quest.steps[len(self.quest.path) - 1][self.quest.path[-1]]

    @property
    def roads(self) -> Sequence[int]:
        """The stops of the next step that can be reached."""
        return self.stop.roads if self.quest.path else range(len(self.quest.steps[0]))

    @property
    def is_over(self) -> bool:
        return self.quest.is_over

    def rewards_at(self, kind: StopKind) -> int:
        """For winning the fight at such a stop."""
        return quest_rules_of(self.game).rewards_for_a_win + (kind is StopKind.ELITE)

    def event_at(self, path: Sequence[int]) -> Event:
        return self._dealt_to(path, StopKind.EVENT, happenings().events)

    def encounter_at(self, path: Sequence[int]) -> EncounterBase | None:
        """For the party as it now is. There is none at a rest or an event."""
        kind = self.quest.steps[len(path) - 1][path[-1]].kind
        if kind in (StopKind.REST, StopKind.EVENT):
            return None
        scene = self._check(path) if kind is StopKind.CHECK else self._fight(path)
        return scene.wounded(scene.wounds | self.quest.wounds)

    def setup(self) -> tuple[Setup, int]:
        """Of the scene that is to be played, with its seed."""
        encounter = self.encounter_at(self.quest.path)
        assert encounter is not None
        roles, foe = self.game.roles(encounter), Player.of_level(DEFAULT_LEVEL)
        players = {
            role.id: foe
            if role.side != PARTY
            else Player(role.name)
            if self.quest.is_hot_seat
            else YOU
            for role in roles
        }
        seed = self._chance(_DEAL, self.quest.path).bits() >> 16
        return Setup(self.game, encounter, Seating.arrange(roles, players)), seed

    # Going on

    def taking_road(self, stop: int) -> QuestRun:
        self._require(Stage.ROAD, stop in self.roads)
        there = self.but(path=(*self.quest.path, stop))
        if there.stop.kind is StopKind.REST:
            return there._telling("The party rested, and every wound healed.", wounds={})
        return there.but(stage=Stage.EVENT if there.stop.kind is StopKind.EVENT else Stage.SCENE)

    def after_scene(self, scene: Scene, state: Opaque) -> QuestRun:
        """Only a lost or drawn fight ends the quest. A failed check just brings nothing."""
        outcome, rules, kind = self.game.outcome(state), quest_rules_of(self.game), self.stop.kind
        self._require(Stage.SCENE, outcome is not None)
        is_won = outcome is not None and outcome.results[PARTY] is Result.WIN
        after = self.but(party=_written(rules.party_after(self.party, state)), save="")
        wounds = {who: dict(each) for who, each in rules.wounds(state).items()}
        after = after.but(wounds=after._bound(wounds))
        if kind is StopKind.CHECK:
            told = after._telling(
                f"{scene.name}: {'passed' if is_won else 'failed'}.", stage=Stage.ROAD
            )
            return told._offering() if is_won else told
        leader = self._rules.scene_ideas.leader_of(scene)
        after = after._telling(
            f"{scene.name}: {'won' if is_won else 'lost'}.",
            next_foes=1,
            leaders_met=(*self.quest.leaders_met, leader),
        )
        if not is_won or kind is StopKind.FINAL:
            return after.but(stage=Stage.WON if is_won else Stage.LOST)
        return after._offering(self.rewards_at(kind))

    def choosing_option(self, index: int) -> QuestRun:
        options = self.event_at(self.quest.path).options
        self._require(Stage.EVENT, index in range(len(options)))
        option, wounds = options[index], self.quest.wounds
        if option.wounds:
            kinds = {who: next(iter(most)) for who, most in self._most_wounds.items()}
            wounds = self._bound(
                {
                    who: wounds.get(who, {}) | {k: wounds.get(who, {}).get(k, 0) + 1}
                    for who, k in kinds.items()
                }
            )
        after = self._telling(
            option.outcome,
            wounds={} if option.rests else wounds,
            next_foes=self.quest.next_foes * option.next_foes,
            stage=Stage.ROAD,
        )
        return after._offering() if option.rewards else after

    def taking_reward(self, index: int) -> QuestRun:
        self._require(Stage.REWARD, index in range(len(self.quest.offers)))
        offer, left = self.quest.offers[index], self.quest.rewards_owed - 1
        after = self._telling(
            f"{offer.title}.", party=offer.party, offers=(), rewards_owed=0, stage=Stage.ROAD
        )
        return after._offering(left) if left else after

    def giving_up(self) -> QuestRun:
        return self._telling("The quest was given up.", stage=Stage.LOST, save="")

    def but(self, **changes: object) -> QuestRun:
        return QuestRun(self.game, self.quest.model_copy(update=changes))

    @property
    def _rules(self) -> AnyEncounterRules:
        return encounter_rules_of(self.game)

    @cached_property
    def _most_wounds(self) -> dict[str, dict[str, int]]:
        scene = quest_rules_of(self.game).any_scene(self.party, self._rules)
        return {hero.name: dict(scene.most_wounds()[hero.name]) for hero in self.party}

    def _bound(self, wounds: Wounds) -> Wounds:
        bound = {
            name: {
                kind: count
                for kind, most in limits.items()
                if (count := min(wounds.get(name, {}).get(kind, 0), ceil(most * _WORST_WOUNDS)))
            }
            for name, limits in self._most_wounds.items()
        }
        return {name: each for name, each in bound.items() if each}

    def _fight(self, path: Sequence[int]) -> EncounterBase:
        """The stops of one step share out the families and the leaders, so that roads differ."""
        ideas, step = self._rules.scene_ideas, len(path) - 1
        stops, leaders = self.quest.steps[step], list(self.quest.leaders_met)
        families = self._chance(_MAP, [0] * len(path)).shuffled(ideas.families(()))
        for at, stop in enumerate(stops[: path[-1] + 1]):
            if stop.kind in _FIGHTS:
                fight: EncounterBase = ideas.scene_of(
                    Wishes(self.party),
                    self._chance(_SCENE, (*path[:-1], at)),
                    self._strength(step, stop.kind),
                    families[at :: len(stops)],
                    leaders,
                    has_boss=stop.kind is not StopKind.FIGHT,
                )
                leaders.append(ideas.leader_of(fight))
        return fight

    def _check(self, path: Sequence[int]) -> EncounterBase:
        scene: EncounterBase = self._rules.templates(self.party)[CHECK]
        [figure, *_] = self._rules.difficulties(scene)
        scene = figure.set(round(figure.value * quest_rules_of(self.game).check_scale))
        check = self._dealt_to(path, StopKind.CHECK, happenings().checks)
        named: EncounterBase = scene.but(**dict(check))
        return named

    def _dealt_to(
        self, path: Sequence[int], kind: StopKind, choices: Sequence[_Happening]
    ) -> _Happening:
        """None comes twice on a map, as long as there are others."""
        shuffled = Chance.seeded(self.quest.seed, Stream.QUEST, _EVENTS).shuffled(choices)
        stops = [each for step in self.quest.steps[: len(path) - 1] for each in step]
        stops += self.quest.steps[len(path) - 1][: path[-1]]
        return shuffled[sum(each.kind is kind for each in stops) % len(shuffled)]

    def _strength(self, step: int, kind: StopKind) -> float:
        rules, along = quest_rules_of(self.game), TIERS.index(self.quest.tier) / (len(TIERS) - 1)
        lowest, highest = rules.first_strengths
        first: float = lowest * (highest / lowest) ** along
        steps = step + _FURTHER_ON.get(kind, 0) * rules.length
        return first * (1 + rules.growth * steps) * self.quest.next_foes

    def _offering(self, rounds: int = 1) -> QuestRun:
        chance = self._chance(_REWARDS, self.quest.path).branch(rounds)
        rewards = chance.shuffled(list(quest_rules_of(self.game).rewards(self.party, chance)))
        by_kind = {each.kind: each for each in rewards}
        offers = tuple(
            Offer(kind=e.kind, title=e.title, text=e.text, glyph=e.glyph, party=_written(e.party))
            for e in map(by_kind.__getitem__, chance.sample(sorted(by_kind), OFFERS))
        )
        return self.but(offers=offers, rewards_owed=rounds, stage=Stage.REWARD)

    def _telling(self, sentence: str, **changes: object) -> QuestRun:
        return self.but(story=(*self.quest.story, sentence), **changes)

    def _chance(self, purpose: int, path: Sequence[int]) -> Chance:
        return Chance.seeded(self.quest.seed, Stream.QUEST, purpose, len(path), path[-1])

    def _require(self, stage: Stage, is_possible: bool) -> None:
        if self.quest.stage is not stage or not is_possible:
            raise FacedownError("The party cannot do that now.")


def _written(party: Sequence[Record]) -> tuple[object, ...]:
    return tuple(each.model_dump(mode="json") for each in party)
