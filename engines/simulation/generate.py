"""Making encounters that a party wins as often as the GM asks."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Any

from engines.adventures.scene_graph import SceneGraph, encounter_rules_of
from engines.core.chance import Chance, Stream
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import FOES
from engines.core.errors import FacedownError, unknown
from engines.core.phrases import folded
from engines.core.scene_ideas import Wishes
from engines.game import AnyGame
from engines.simulation.balance import Limits, closer
from engines.simulation.balance_edits import EditKind
from engines.simulation.forecast import Trial
from engines.simulation.target_search import AIM, TOLERANCE, Candidate, Proposal, TargetSearch, Work

_MOST_IDEAS, _NEIGHBOURS = 14, 6
_LIMITS = Limits(0.35, 2, (EditKind.STRENGTH, EditKind.WOUNDS))


@dataclass(frozen=True, slots=True)
class Request:
    game: AnyGame
    wishes: Wishes[Any]
    target: float
    levels: Sequence[str]
    seed: int = 0


class Generator:
    def __init__(self, request: Request, games: int, jobs: int | None = None) -> None:
        """Each encounter is checked on `games` games at most."""
        game = request.game
        self._game, self._rules = game, encounter_rules_of(game)
        chance = Chance.seeded(request.seed, Stream.GENERATE)
        self._ideas = self._rules.scene_ideas.ideas(self._as_listed(request.wishes), chance)
        trial = Trial.of(game, game.encounters()[0], request.levels, request.seed)
        self._search = TargetSearch(trial, request.target, games, jobs, stops_early=True)

    @property
    def tried(self) -> int:
        """How many encounters have been weighed."""
        return self._search.tried

    def proposals(self, most: int) -> Iterator[Proposal | None]:
        """Those that are on target, no two with the same foes; or, if none is, the nearest.

        None is yielded between them, as a sign of life.
        """
        search, made = self._search, list[object]()
        missed: list[Candidate] = []
        for idea in islice(self._ideas, _MOST_IDEAS):
            fresh = [each for each in idea if self._foes_of(each) not in made]
            if not (versions := [Candidate(SceneGraph.of(self._game, each)) for each in fresh]):
                continue
            candidate = yield from self._best_of(versions)
            if abs((yield from search.gap(candidate))) <= TOLERANCE:
                proposal = yield from search.confirmed(partial(self._best_of, versions))
                if proposal.is_well_within and proposal.is_reached:
                    made.append(self._foes_of(encounter_of(proposal)))
                    yield proposal
                    if len(made) == most:
                        return
                    continue
            missed.append(candidate)
        if not missed and not made:
            raise FacedownError("No scene can be made from that choice of foes.")
        if not made:
            nearest = yield from search.nearest(missed)
            yield (yield from search.confirmed(partial(search.nearest, [nearest])))

    def first(self) -> Proposal:
        return next(filter(None, self.proposals(1)))

    def _best_of(self, versions: Sequence[Candidate]) -> Work[Candidate]:
        search = self._search
        past = yield from search.crossing(versions, sense=1)
        nearest = yield from search.nearest(versions[max(0, past - 1) : past + 1])
        if search.is_foregone((yield from search.gap(nearest))):
            return nearest
        if self._rules.scene_ideas.may_adjust_figures:
            return (yield from closer(search, nearest, _LIMITS))
        # The order of the versions is only a guess, so their neighbours may well be nearer.
        for at in sorted(range(len(versions)), key=lambda at: abs(at - past + 0.5))[:_NEIGHBOURS]:
            if abs((yield from search.gap(nearest))) > AIM:
                nearest = yield from search.nearest([nearest, versions[at]])
        return nearest

    def _foes_of(self, encounter: EncounterBase) -> list[str]:
        return sorted(each.name for each in self._rules.sheets(encounter, FOES))

    def _as_listed(self, wishes: Wishes[Any]) -> Wishes[Any]:
        """Each name as the game spells it, however it was typed."""

        def spelt(what: str, name: str, known: Sequence[str]) -> str:
            found = next((each for each in known if folded(each) == folded(name.strip())), "")
            if name and not found:
                raise FacedownError(unknown(what, name, known))
            return found

        ideas, own = self._rules.scene_ideas, wishes.own_foes
        if not wishes.party:
            raise FacedownError("The party has nobody in it.")
        place = spelt("place", wishes.place, ideas.places())
        family = spelt("kind of foe", wishes.family, ideas.families(own))
        return Wishes(wishes.party, place, family, spelt("foe", wishes.foe, ideas.foes(own)), own)


def encounter_of(proposal: Proposal) -> EncounterBase:
    encounter = proposal.graph.nodes[0].encounter
    assert encounter is not None
    return encounter
