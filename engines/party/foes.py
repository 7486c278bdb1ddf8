"""What gives a foe character in any role-playing game: its family, its role and its abilities.

None of this is in the games' own rules. Each game says in `foe_ability_rules` which abilities it
can carry, and what they do there.
"""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated, Protocol, Self

from pydantic import AfterValidator

from engines.core.phrases import capitalised
from engines.core.records import AnyCase


class FoeRole(StrEnum):
    LEADER = "leader"
    FOLLOWER = "follower"
    LONER = "loner"


class FoeAbility(StrEnum):
    GRABS = "grabs"
    POISON = "poison"
    SECOND_ATTACK = "second attack"
    AREA_ATTACK = "area attack"
    REGENERATES = "regenerates"
    FLEES_HURT = "flees when hurt"
    FLEES_LEADERLESS = "flees when leaderless"
    PREFERS_WEAKEST = "prefers the weakest"
    PREFERS_STRONGEST = "prefers the strongest"
    PREFERS_CASTERS = "prefers casters"


PREFERENCES = (FoeAbility.PREFERS_WEAKEST, FoeAbility.PREFERS_STRONGEST, FoeAbility.PREFERS_CASTERS)


def _in_order(abilities: tuple[FoeAbility, ...]) -> tuple[FoeAbility, ...]:
    if sum(each in abilities for each in PREFERENCES) > 1:
        raise ValueError("A foe can prefer only one kind of target.")
    return tuple(each for each in FoeAbility if each in abilities)


AnyFoeRole = Annotated[FoeRole, AnyCase]
FoeAbilities = Annotated[tuple[Annotated[FoeAbility, AnyCase], ...], AfterValidator(_in_order)]


class FoeSheet(Protocol):
    """The fields that a foe has in every role-playing game."""

    @property
    def name(self) -> str: ...

    @property
    def family(self) -> str | None:
        """Foes of one family are generated together."""

    @property
    def foe_role(self) -> FoeRole | None:
        """With none, the generator judges by the foe's strength."""

    @property
    def foe_abilities(self) -> tuple[FoeAbility, ...]: ...

    @property
    def own_ability(self) -> str:
        """In the GM's words. It is shown, but neither played nor forecast."""

    def but(self, **changes: object) -> Self: ...


def ability_names(foe: FoeSheet) -> list[str]:
    """For a short list. An ability in the GM's words is given whole."""
    return [*map(capitalised, foe.foe_abilities), *filter(None, [foe.own_ability])]


def ability_notes(foe: FoeSheet, rules: Mapping[FoeAbility, str]) -> list[tuple[str, str]]:
    """A heading and a sentence for each ability, as a hover card or a printed block gives them."""
    notes = [(f"{capitalised(e)} (our rule):", rules[e]) for e in foe.foe_abilities if e in rules]
    own = ("Own ability (left out of the forecast):", foe.own_ability)
    return [*notes, own] if foe.own_ability else notes
