"""A party on an adventure, scene by scene. Every step is kept in the party's file."""

from collections.abc import Sequence
from pathlib import Path
from typing import Self

from engines.adventures.labels import save_path
from engines.adventures.scene_graph import SceneGraph, SceneNode, adventure_rules_of, with_heroes
from engines.core.decision import Outcome
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import PARTY, Sheet, spliced
from engines.core.errors import FacedownError
from engines.core.phrases import capitalised, counted, listed, shortened
from engines.core.records import NAME_LENGTH, Record
from engines.core.seats import Seating
from engines.files import documents
from engines.files.autosave import Autosave
from engines.files.library import Library
from engines.files.problems import BadFile
from engines.game import AnyGame
from engines.matches.match import Match, Opaque, Setup
from engines.party.adventure import (
    AnyAdventure,
    AnyJourney,
    AnyParty,
    Episode,
    Passage,
    Progress,
    Way,
)
from engines.party.adventure_rules import AdventureRules
from engines.rulings.moves import EndScene
from engines.scorekeeping import at_a_real_table

_MOST_UNDONE = 200
"""Steps that are kept. Each holds the whole party, and a file has a limit to its size."""


class AdventureRun:
    """A step that cannot be written is not taken."""

    def __init__(self, library: Library, game: AnyGame, path: Path, party: AnyParty) -> None:
        self._library, self.game, self.path, self.party = library, game, path, party
        self.encounter_rules = adventure_rules_of(game)
        self._nodes = SceneGraph.of(game, self.journey.adventure).nodes

    @classmethod
    def set_out(
        cls, library: Library, game: AnyGame, adventure: AnyAdventure, seating: Seating
    ) -> Self:
        """With the user's party of these very heroes, if one is free, and otherwise a new one."""
        party_type, heroes = adventure_rules_of(game).party_type, adventure.party
        own = library.items(game, party_type).items()
        path, party = next(
            ((at, each) for at, each in own if each.heroes == heroes and not each.journey),
            (None, party_type(name=name_for(heroes), heroes=heroes)),
        )
        start = {"seating": seating, "heroes": heroes, "at": adventure.names[0]}
        party = party.but(journey={"adventure": adventure, **start})
        return cls(library, game, library.keep(game, party, party.name, path), party)

    @classmethod
    def under_way(cls, library: Library, game: AnyGame) -> list[Self]:
        if not isinstance(game.encounter_rules, AdventureRules):
            return []
        parties = library.items(game, game.encounter_rules.party_type).items()
        return [cls(library, game, path, party) for path, party in parties if party.journey]

    @classmethod
    def resume(cls, library: Library, game: AnyGame, path: Path) -> Self:
        party = documents.read_as(path, adventure_rules_of(game).party_type)
        if party.journey is None:
            raise FacedownError(f"{party.name} has come home since, in another window.")
        return cls(library, game, path, party)

    # Where it stands

    @property
    def journey(self) -> AnyJourney:
        assert self.party.journey is not None
        return self.party.journey

    @property
    def ending(self) -> Way | None:
        return Way(self.journey.at) if self.journey.at in tuple(Way) else None

    @property
    def episode(self) -> Episode[EncounterBase]:
        episode: Episode[EncounterBase] = self.journey.adventure.scenes[self._index]
        return episode

    @property
    def node(self) -> SceneNode:
        return self._nodes[self._index]

    @property
    def save(self) -> Path | None:
        """The journal of this scene, once it has begun."""
        return save_path(self.journey.save) if self.journey.save else None

    @property
    def has_gm(self) -> bool:
        """Whether a person plays the other side."""
        seats = self.journey.seating.seats
        return self.journey.keeps_score or any(s.side != PARTY and not s.ai for s in seats)

    @property
    def ahead(self) -> str:
        """Where this scene leads, in words."""
        success, failure = (
            f"the adventure ends in {way}" if isinstance(way, Way) else self._nodes[way].name
            for way in (self.node.success, self.node.failure)
        )
        if success == failure or not self.node.is_contest:
            return f"{capitalised(success)}."
        return f"On a success: {success}.\nOn a failure: {failure}."

    @property
    def everyone(self) -> tuple[Opaque, ...]:
        """Each hero as they set out or joined, the dead included."""
        return (*self.journey.adventure.party, *self.journey.joined)

    def growth_of(self, hero: Sheet) -> int:
        before = next((each for each in self.everyone if each.name == hero.name), hero)
        return self.encounter_rules.growth(before, hero)

    def setup(self) -> Setup | None:
        """None for a scene in which nothing is played."""
        journey, game = self.journey, self.game
        if (encounter := self.node.encounter) is None:
            return None
        last = len(journey.adventure.party)
        encounter = self.encounter_rules.splice(encounter, PARTY, last, *journey.joined)
        present = [each for each in journey.heroes if each.name not in journey.absent]
        encounter = with_heroes(game, encounter, present, journey.carry)
        setup = Setup(game, encounter, self.seating_for(encounter), journey.carry)
        return at_a_real_table(setup) if journey.keeps_score else setup

    def seating_for(self, encounter: EncounterBase) -> Seating:
        """A hero with no player yet goes to the first seat's."""
        seating, roles = self.journey.seating, self.game.roles(encounter)
        players = {role: seat.player for seat in seating.seats for role in seat.roles}
        seats = {role.id: players.get(role.id, seating.seats[0].player) for role in roles}
        return Seating.arrange(roles, seats, seating.hands)

    # Going on

    def begin(self, seed: int) -> Path | None:
        """The scene's journal. With none there was nothing to decide, and the party went on."""
        if self.save:
            self._change(redo=())
        elif (setup := self.setup()) is None:
            self.pass_by()
        elif (match := Match.begin(setup, seed)).outcome:
            self._conclude(match, match.outcome)
        else:
            self._step(save=Autosave(match, self._library.notify).path.name)
        return self.save

    def catch_up(self) -> None:
        """Go on, if this scene has been played out, unless going on has just been undone."""
        if (match := self._match()) and match.outcome and not self.journey.redo:
            self._conclude(match, match.outcome)

    def pass_by(self, *, is_success: bool = True) -> None:
        """Go on without more play: from a story, or by the GM's word."""
        changes = self._halted()
        if self.node.is_rest and (carry := changes.get("carry", self.journey.carry)):
            changes["carry"] = self.encounter_rules.rested(carry)
        self._leave(is_success, **changes)

    def go_to(self, place: str) -> None:
        """A scene by name, or an ending."""
        self._arrive(place, **self._halted())

    def undo(self) -> None:
        if steps := self.journey.undo:
            self._change(**dict(steps[-1]), undo=steps[:-1], redo=(*self.journey.redo, self._now))
            self._match()

    def redo(self) -> None:
        if steps := self.journey.redo:
            self._change(**dict(steps[-1]), redo=steps[:-1], undo=(*self.journey.undo, self._now))
            self._match()

    def choose_table(self, *, keeps_score: bool) -> None:
        """For the scenes that have yet to begin."""
        self._change(keeps_score=keeps_score)

    def reseat(self, seating: Seating) -> None:
        self._step(seating=seating)

    def join(self, hero: Opaque) -> None:
        """From the next scene that begins."""
        journey, most = self.journey, self.encounter_rules.most[PARTY]
        if any(each.name == hero.name for each in self.everyone):
            raise FacedownError(f"This adventure has a hero called {hero.name} already.")
        if len(journey.heroes) >= most:
            raise FacedownError(f"A party has {counted(most, 'hero', 'heroes')} at most.")
        self._step(heroes=(*journey.heroes, hero), joined=(*journey.joined, hero))

    def set_absent(self, name: str, *, is_absent: bool) -> None:
        """From the next scene that begins. The hero keeps their wounds meanwhile."""
        absent = [each for each in self.journey.absent if each != name] + (
            [name] if is_absent else []
        )
        if all(each.name in absent for each in self.journey.heroes):
            raise FacedownError("Somebody has to be there.")
        self._step(absent=absent)

    def set_wounds(self, hero: Opaque, kind: str, count: int) -> None:
        """Between scenes. Once a scene has begun, its own rulings set them."""
        if self.save:
            raise FacedownError("A scene is under way. Set the wounds at its table.")
        self._step(carry=self.encounter_rules.with_wounds(self.journey.carry, hero, kind, count))

    def amend(self, index: int, hero: Opaque) -> None:
        """A hero has shopped, or advanced."""
        self.check_amendment(index, hero)
        self._step(heroes=spliced(self.journey.heroes, index, hero))

    def check_amendment(self, index: int, hero: Opaque) -> None:
        if hero.name != self.journey.heroes[index].name:
            raise FacedownError("A hero keeps their name until the adventure is over.")
        if self.growth_of(hero) > 1:
            raise FacedownError(
                f"That is more than an adventure brings. {self.encounter_rules.advancement}"
            )

    def disband(self) -> None:
        """End the journey. The heroes go back to the library as they now are.

        A copy of the party goes to the bin with its journey, so that this too can be taken back.
        """
        self._library.copy_to_bin(self.path)
        before = {hero.name: hero for hero in self.everyone}
        for hero in self.journey.heroes:
            if hero != (old := before.get(hero.name)):
                self._keep_hero(old, hero)
        now = {hero.name: hero for hero in self.journey.heroes}
        members = [each.name for each in self.party.heroes]
        joined = [each for each in self.journey.joined if each.name in now.keys() - members]
        heroes = tuple(now.get(hero.name, hero) for hero in (*self.party.heroes, *joined))
        self._keep(self.party.but(heroes=heroes, journey=None))

    @property
    def _index(self) -> int:
        index: int = self.journey.adventure.names.index(self.journey.at)
        return index

    @property
    def _now(self) -> dict[str, Opaque]:
        return {field: getattr(self.journey, field) for field in Progress.model_fields}

    def _match(self) -> Match | None:
        """This scene's, once it has begun. If its journal is lost, it starts again."""
        try:
            return documents.read_match(self.save).match if self.save else None
        except BadFile as error:
            self._library.notify(f"{error}\n{self.journey.at} will be played from its start.")
            self._change(save="")
            return None

    def _halted(self) -> dict[str, Opaque]:
        """What a scene that is under way leaves if it stops now. Its journal stays as it is."""
        if (match := self._match()) is None:
            return {}
        if match.outcome is None:
            match.play(match.game.parse_move(str(EndScene("draw"))))
        return self._left_by(match)

    def _left_by(self, match: Match) -> dict[str, Opaque]:
        """Those who were not in the scene stay as they are."""
        carry, rules = self.game.carry_over(match.state), self.encounter_rules
        took_part = {each.name for each in rules.sheets(match.setup.encounter, PARTY)}
        left = {each.name: each for each in rules.survivors(carry)}
        left |= {each.name: each for each in self.journey.heroes if each.name not in took_part}
        order = dict.fromkeys([*(each.name for each in self.everyone), *left])
        return {"carry": carry, "heroes": tuple(left[name] for name in order if name in left)}

    def _conclude(self, match: Match, outcome: Outcome) -> None:
        self._leave(self.node.is_passed(outcome), **self._left_by(match))

    def _leave(self, is_success: bool, **changes: Opaque) -> None:
        journey, way = self.journey, self.node.success if is_success else self.node.failure
        passage = Passage(scene=journey.at, success=is_success, save=journey.save)
        at = way.value if isinstance(way, Way) else self._nodes[way].name
        self._arrive(at, passages=(*journey.passages, passage), **changes)

    def _arrive(self, at: str, **changes: Opaque) -> None:
        if at == Way.TRIUMPH and not self.journey.has_advanced:
            heroes = changes.get("heroes", self.journey.heroes)
            changes |= {
                "heroes": tuple(map(self.encounter_rules.advanced, heroes)),
                "has_advanced": True,
            }
        self._step(at=at, save="", **changes)

    def _keep_hero(self, old: Record | None, hero: Opaque) -> None:
        """In place of the sheet that set out, unless that has been edited since."""
        own = self._library.items(self.game, type(hero))
        path = next((path for path, each in own.items() if each in (old, hero)), None)
        self._library.keep(self.game, hero, hero.name, path)

    def _step(self, **changes: object) -> None:
        """A change that can be undone."""
        self._change(**changes, undo=(*self.journey.undo, self._now)[-_MOST_UNDONE:], redo=())

    def _change(self, **changes: object) -> None:
        self._keep(self.party.but(journey=self.journey.but(**changes)))

    def _keep(self, party: AnyParty) -> None:
        self._library.revise(self.game, self.path, self.party, party)
        self.party = party


def name_for(heroes: Sequence[Sheet]) -> str:
    names = listed(hero.name for hero in heroes)
    if len(names) <= NAME_LENGTH:
        return names
    return f"{shortened(heroes[0].name, NAME_LENGTH - 12)} and company"
