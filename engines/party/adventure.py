"""An adventure, and a party that goes on one, as they are written down.

Each role-playing game fills in the types.
"""

from collections import Counter
from collections.abc import Callable
from enum import StrEnum
from typing import Any, Generic, Self, TypeAlias, TypeVar

from pydantic import Field, SerializerFunctionWrapHandler, model_serializer, model_validator

from engines.core.encounter import EncounterBase, Scene
from engines.core.errors import unknown
from engines.core.phrases import listed
from engines.core.records import Json, Name, Prose, Record
from engines.core.seats import Seating
from engines.party.encounter import require_names_apart

MOST_SCENES = 40

_Encounter = TypeVar("_Encounter", bound=EncounterBase)
_Hero = TypeVar("_Hero")
_Adventure = TypeVar("_Adventure")
_Carry = TypeVar("_Carry")


class Way(StrEnum):
    """Where a scene may lead, beside another by name."""

    NEXT = "next"
    """The scene below, or from the last one, triumph."""
    TRIUMPH = "triumph"
    DEFEAT = "defeat"


class Story(Scene):
    """A scene with nothing to win."""

    notes: Prose = ""
    rest: bool = False


class Episode(Record, Generic[_Encounter]):
    """A scene, and what follows from it. A draw is no success."""

    story: Story | None = None
    encounter: _Encounter | None = None
    success: Name = Way.NEXT.value
    failure: Name = Way.DEFEAT.value

    @model_validator(mode="after")
    def _is_one_scene(self) -> Self:
        if (self.story is None) == (self.encounter is None):
            raise ValueError('A scene has either a "story" or an "encounter".')
        return self

    @property
    def scene(self) -> Story | _Encounter:
        scene = self.story or self.encounter
        assert scene is not None
        return scene


class Adventure(Scene, Generic[_Encounter, _Hero]):
    """In a file the party is written once, and takes the place of any that a scene names."""

    party: tuple[_Hero, ...] = Field(min_length=1)
    scenes: tuple[Episode[_Encounter], ...] = Field(min_length=1, max_length=MOST_SCENES)

    @classmethod
    def _seated(cls, encounter: dict[str, Json], party: list[Json]) -> dict[str, Json]:
        return encounter | {"party": party}

    @classmethod
    def _unseated(cls, encounter: dict[str, Json]) -> dict[str, Json]:
        return {key: value for key, value in encounter.items() if key != "party"}

    @model_validator(mode="before")
    @classmethod
    def _seat_the_party(cls, data: object) -> object:
        def seated(scene: object, party: list[Json]) -> object:
            if isinstance(scene, dict) and isinstance(encounter := scene.get("encounter"), dict):
                return scene | {"encounter": cls._seated(encounter, party)}
            return scene

        match data:
            case {"party": [*party], "scenes": [*scenes]} if isinstance(data, dict):
                return data | {"scenes": [seated(scene, party) for scene in scenes]}
        return data

    @model_serializer(mode="wrap")
    def _write_the_party_once(self, write: SerializerFunctionWrapHandler) -> Json:
        data = write(self)
        for scene in data["scenes"]:
            del scene["story" if scene["story"] is None else "encounter"]
            if "encounter" in scene:
                scene["encounter"] = self._unseated(scene["encounter"])
        return data

    @model_validator(mode="after")
    def _leads_somewhere(self) -> Self:
        require_names_apart(self.party)
        for name, count in Counter(self.names).items():
            if count > 1:
                raise ValueError(f"Two scenes are called {name}: give each a name of its own.")
            if name in tuple(Way):
                raise ValueError(f"'{name}' is a way on from a scene, so no scene has that name.")
        for episode in self.scenes:
            for way in (episode.success, episode.failure):
                if way not in (known := [*self.names, *Way]):
                    raise ValueError(f"{episode.scene.name}: {unknown('scene', way, known)}")
        return self

    @property
    def names(self) -> list[str]:
        return [each.scene.name for each in self.scenes]

    def after(self, index: int, *, is_success: bool) -> int | Way:
        """The index of the scene that follows, or how the adventure ends."""
        episode = self.scenes[index]
        way = episode.success if is_success else episode.failure
        if way == Way.NEXT:
            return index + 1 if index + 1 < len(self.scenes) else Way.TRIUMPH
        return Way(way) if way in tuple(Way) else self.names.index(way)

    def fault(self, is_contest: Callable[[_Encounter], bool]) -> str:
        """Why a party could not play it through, if there is a reason. Only a contest can fail."""

        def reached_from(start: int) -> set[int | Way]:
            reached: set[int | Way] = set()
            waiting: list[int | Way] = [start]
            while waiting:
                if (at := waiting.pop()) not in reached and not isinstance(at, Way):
                    waiting.append(self.after(at, is_success=True))
                    if (encounter := self.scenes[at].encounter) and is_contest(encounter):
                        waiting.append(self.after(at, is_success=False))
                reached.add(at)
            return reached

        reached = reached_from(0)
        scenes = sorted(at for at in reached if not isinstance(at, Way))
        if endless := [self.names[at] for at in scenes if reached_from(at).isdisjoint(Way)]:
            return f"No way leads from {listed(endless, 'or')} to an end of the adventure."
        return "" if Way.TRIUMPH in reached else "No way leads from the first scene to triumph."


AnyAdventure = Adventure[Any, Any]
Plan: TypeAlias = EncounterBase | AnyAdventure
"""What a GM prepares: an encounter, or a whole adventure."""


class Passage(Record):
    """A scene that the party has been through."""

    scene: Name
    success: bool
    save: str = ""


class Progress(Record, Generic[_Hero, _Carry]):
    """Where a party stands in an adventure."""

    seating: Seating
    heroes: tuple[_Hero, ...]
    """Those who are alive, as they now are."""
    at: Name
    """A scene's name, or how the adventure has ended."""
    carry: _Carry | None = None
    passages: tuple[Passage, ...] = ()
    has_advanced: bool = False
    save: str = ""
    """The name of the autosave in which this scene is being played."""
    keeps_score: bool = False
    """Whether the party last sat at a table with real cards and dice."""
    joined: tuple[_Hero, ...] = ()
    """Those who have joined along the way, as they were then."""
    absent: tuple[Name, ...] = ()
    """Those who sit out each scene that begins."""


class Journey(Progress[_Hero, _Carry], Generic[_Adventure, _Hero, _Carry]):
    """An adventure under way. It has its own copy, so the original may be edited meanwhile."""

    adventure: _Adventure
    undo: tuple[Progress[_Hero, _Carry], ...] = ()
    """Where the party stood before each step, the latest last."""
    redo: tuple[Progress[_Hero, _Carry], ...] = ()


AnyJourney = Journey[Any, Any, Any]


class Party(Record, Generic[_Adventure, _Hero, _Carry]):
    name: Name
    about: Prose = ""
    heroes: tuple[_Hero, ...] = ()
    journey: Journey[_Adventure, _Hero, _Carry] | None = None

    @model_validator(mode="after")
    def _is_sound(self) -> Self:
        require_names_apart(self.heroes)
        if (journey := self.journey) and isinstance(journey.adventure, Adventure):
            known = [*journey.adventure.names, Way.TRIUMPH, Way.DEFEAT]
            if journey.at not in known:
                raise ValueError(unknown("scene", journey.at, known))
        return self


AnyParty = Party[Any, Any, Any]
