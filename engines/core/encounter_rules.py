"""What a game must know about its encounters, so that a GM can build, forecast and balance them."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from engines.core.encounter import EncounterBase
from engines.core.records import Record
from engines.core.scene_ideas import AnySceneIdeas

PARTY, FOES = 0, 1
"""The side that a forecast speaks for, and all who stand against it."""
CHECK = "Check"
"""The kind of encounter that is played against a difficulty, with no foe."""


class Sheet(Protocol):
    """A hero or a foe; in a game of decks, a deck."""

    @property
    def name(self) -> str: ...


_Encounter = TypeVar("_Encounter", bound=EncounterBase)
_Sheet = TypeVar("_Sheet", bound=Sheet)
_State = TypeVar("_State")


@dataclass(frozen=True, slots=True)
class EncounterMember(Generic[_Sheet]):
    name: str
    """As the table calls it: those who share a name are numbered."""
    side: int
    index: int
    sheet: _Sheet


@dataclass(frozen=True, slots=True)
class Adjustable(Generic[_Encounter]):
    """A number that a GM may set."""

    name: str
    value: int
    allowed: range
    set: Callable[[int], _Encounter]
    words: str = ""
    """What setting it does, as in "to level {}". With none, balancing leaves it alone."""
    hardens: bool = True
    """Whether more of it, on a foe or on the scene, is worse for the party."""


@dataclass(frozen=True, slots=True)
class Condition(Generic[_Encounter]):
    """Something about a scene that could be taken away."""

    name: str
    """As the subject of a sentence, such as "The time limit"."""
    without: _Encounter
    whose: str = ""
    """If it is a foe's, the name of that foe's sheet."""


class EncounterRules(ABC, Generic[_Encounter, _Sheet, _State]):
    """An edit returns an encounter that has not been validated."""

    unit: str
    """What a game's length is counted in, in the plural."""
    most: tuple[int, int]
    """How many each side may have."""
    terms: tuple[str, str] = ("hero", "foe")
    pools: tuple[str, str] = ("Heroes", "Foes")
    """The names of the lists from which each side is picked."""
    headings: tuple[str, str] = ("Party", "Foes")

    @property
    @abstractmethod
    def scene_ideas(self) -> AnySceneIdeas: ...

    # Who is in it

    @abstractmethod
    def ready(self, side: int) -> Sequence[_Sheet]: ...

    def can_lead(self, sheet: _Sheet) -> bool:
        """Whether a sheet is complete enough to be a hero."""
        return True

    def is_leader(self, foe: _Sheet) -> bool:
        """Whether a foe is meant to be a scene's boss."""
        return False

    def fellows(self, foe: _Sheet) -> Sequence[_Sheet]:
        """The ready followers that would make sense beside a foe, or in its place."""
        return ()

    @abstractmethod
    def sheets(self, encounter: _Encounter, side: int) -> Sequence[_Sheet]: ...

    @abstractmethod
    def _spliced(
        self, encounter: _Encounter, side: int, index: int, sheets: Sequence[_Sheet]
    ) -> Mapping[str, object]:
        """The fields that `splice` changes, apart from the wounds."""

    def members(self, encounter: _Encounter) -> list[EncounterMember[_Sheet]]:
        places = [
            (side, index, sheet)
            for side in (PARTY, FOES)
            for index, sheet in enumerate(self.sheets(encounter, side))
        ]
        names = encounter.names()
        return [EncounterMember(name, *place) for name, place in zip(names, places, strict=True)]

    def splice(self, encounter: _Encounter, side: int, index: int, *sheets: _Sheet) -> _Encounter:
        """Put these in the place of one of a side. An index past its end adds them.

        Starting wounds stay with their bearers, whose numbers may change, as far as they can.
        """
        new = encounter.model_copy(update=self._spliced(encounter, side, index, sheets))
        if not encounter.wounds:
            return new
        borne: list[list[dict[str, int]]] = [[], []]
        for each in self.members(encounter):
            borne[each.side].append(encounter.wounds.get(each.name, {}))
        left = dict(enumerate(self.sheets(encounter, side))).get(index)
        borne[side][index : index + 1] = [
            borne[side][index] if left and left.name == sheet.name else {} for sheet in sheets
        ]
        return new.wounded(dict(zip(new.names(), [*borne[PARTY], *borne[FOES]], strict=True)))

    def with_party(self, encounter: _Encounter, party: Sequence[_Sheet]) -> _Encounter:
        """Each takes the place of whoever stood at that point of the line."""
        new = encounter.model_copy(update={"wounds": {}})
        for index, sheet in enumerate(party):
            new = self.splice(new, PARTY, index, sheet)
        while len(self.sheets(new, PARTY)) > len(party):
            new = self.splice(new, PARTY, len(party))
        return new.wounded(encounter.wounds)

    # What can be set

    @abstractmethod
    def templates(self, party: Sequence[_Sheet]) -> Mapping[str, _Encounter]:
        """A playable start for each kind of scene, by the name of the kind."""

    @abstractmethod
    def kind_of(self, encounter: _Encounter) -> str:
        """The encounter's kind, as `templates` names it."""

    @abstractmethod
    def samples(self) -> Mapping[str, Record]:
        """Starter files to edit, beside encounters: any of "deck", "cards" and "foes"."""

    @abstractmethod
    def _stats(
        self, encounter: _Encounter, member: EncounterMember[_Sheet]
    ) -> list[Adjustable[_Encounter]]: ...

    def figures(
        self, encounter: _Encounter, member: EncounterMember[_Sheet]
    ) -> list[Adjustable[_Encounter]]:
        """The numbers that a GM may set on a character: the main one first, and wounds last."""

        def wound(kind: str, count: int) -> _Encounter:
            own = encounter.wounds.get(member.name, {}) | {kind: count}
            return encounter.wounded(encounter.wounds | {member.name: own})

        wounds = [
            Adjustable(
                f"Starting {kind}",
                encounter.wounds_of(member.name, kind),
                range(most + 1),
                partial(wound, kind),
                f"to start with {kind} at {{}}",
                hardens=False,
            )
            for kind, most in encounter.most_wounds()[member.name].items()
        ]
        return self._stats(encounter, member) + wounds

    def difficulties(self, encounter: _Encounter) -> list[Adjustable[_Encounter]]:
        """The scene's own figures that tell on the party's chances."""
        return []

    def conditions(self, encounter: _Encounter) -> Iterator[Condition[_Encounter]]:
        """What may tell on the party's chances, apart from who is there and their wounds."""
        return iter(())

    def _setter(
        self,
        encounter: _Encounter,
        member: EncounterMember[_Sheet],
        change: Callable[[int], _Sheet],
    ) -> Callable[[int], _Encounter]:
        return lambda value: self.splice(encounter, member.side, member.index, change(value))

    # What comes of it

    @abstractmethod
    def threat(self, sheet: _Sheet) -> float:
        """A rough measure of a foe. It only puts foes in order, for balancing to try."""

    @abstractmethod
    def assumptions(self, encounter: _Encounter) -> list[str]:
        """The house options and the like that a forecast rests on."""

    def left_out(self, encounter: _Encounter) -> list[str]:
        """What the GM has written in free text, which no forecast can allow for."""
        return []

    def is_contest(self, encounter: _Encounter) -> bool:
        """Whether the encounter can be lost. A rest cannot."""
        return True

    def characters(self, encounter: _Encounter) -> list[tuple[str, int]]:
        """The name and side of each who may go down."""
        return [(each.name, each.side) for each in self.members(encounter)]

    @abstractmethod
    def downed(self, state: _State) -> Collection[str]: ...

    def dead(self, state: _State) -> Collection[str]:
        """Those of the downed who will not rise again, in a game where a hero can die."""
        return ()

    @abstractmethod
    def length(self, state: _State) -> int: ...


AnyEncounterRules: TypeAlias = EncounterRules[Any, Any, Any]

_Item = TypeVar("_Item")


def spliced(items: Sequence[_Item], index: int, *new: _Item) -> tuple[_Item, ...]:
    return (*items[:index], *new, *items[index + 1 :])


def replaced(items: Sequence[_Item], old: _Item, new: _Item) -> tuple[_Item, ...]:
    """If the old one is not among them, the new one comes last."""
    return spliced(items, items.index(old) if old in items else len(items), new)


def if_changed(
    encounter: _Encounter, changes: Mapping[str, Mapping[str, object]]
) -> Iterator[Condition[_Encounter]]:
    """From each condition's name and the fields that take it away, those that the scene has."""
    for name, fields in changes.items():
        if (without := encounter.model_copy(update=fields)) != encounter:
            yield Condition(name, without)


def without_each_tag(tags: Sequence[str]) -> dict[str, Mapping[str, object]]:
    """For `if_changed`."""
    return {f"The tag “{tag}”": {"tags": tuple(t for t in tags if t != tag)} for tag in tags}


def item_setter(
    encounter: _Encounter, field: str, index: int, key: str
) -> Callable[[int], _Encounter]:
    """Sets one number of one item in a list of the encounter's, such as a check's difficulty."""
    items = getattr(encounter, field)
    return lambda value: encounter.model_copy(
        update={field: spliced(items, index, items[index].model_copy(update={key: value}))}
    )
