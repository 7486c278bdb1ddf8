"""A scene as it is written down, and the ones that ship."""

from collections.abc import Iterable
from functools import cache
from typing import Annotated, Self

from pydantic import Field, model_validator

import assets
from engines.core.lookup import by_name
from engines.core.records import AnyCase, Name, Prose, Record
from engines.games.wildcard.content.actions import Effect, Term, ready_skills, spelt
from engines.games.wildcard.content.decks import LARGEST_DECK, Deck, ready_foes, ready_heroes
from engines.games.wildcard.content.vocabulary import BANDS, Emotion, Falling, Kind, Side, Unit
from engines.party.encounter import PartyEncounter

MOST_HEROES = 6
MOST_FOES = 8
MOST_CHALLENGES = 4
ZONES = range(3, 10)
TARGET_NUMBERS = range(1, 13)
USUAL_TARGET = 3
LONGEST_SCENE = 200
DEALER = "dealer"
"""The id of the Dealer's role."""
USUAL_BANDS = tuple(band.title() for band in BANDS)


Named = Annotated[Deck, by_name("ready deck", lambda: ready_heroes() + ready_foes())]
"""A deck in full, or the name of a ready one."""


class Member(Record):
    """A deck, and where it starts. In a file, a deck or a ready one's name will do alone."""

    deck: Named
    zone: int | None = Field(default=None, ge=1)
    """By default, the sides start on either side of the middle."""

    @property
    def name(self) -> str:
        return self.deck.name

    @model_validator(mode="before")
    @classmethod
    def _from_a_bare_deck(cls, value: object) -> object:
        is_bare = isinstance(value, str | Deck) or (isinstance(value, dict) and "cards" in value)
        return {"deck": value} if is_bare else value


class Challenge(Record):
    """A skill check that the Dealer has prepared for the party."""

    name: Name
    text: Prose = ""
    """Read aloud when it is met."""
    target: int = Field(default=USUAL_TARGET, ge=TARGET_NUMBERS[0], le=TARGET_NUMBERS[-1])
    emotions: tuple[Annotated[Emotion, AnyCase], ...] = ()
    """Those that suit it. With none, any does; and so with skills."""
    skills: tuple[Term, ...] = ()
    zone: int | None = Field(default=None, ge=1)
    """Where the checker must stand, in initiative."""
    reward: tuple[Effect, ...] = Field(default=(), max_length=2)
    """Each befalls every foe or the whole party, by its kind."""

    @model_validator(mode="after")
    def _rewards_a_side(self) -> Self:
        if any(effect.kind is Kind.MOVE for effect in self.reward):
            raise ValueError("A reward cannot be a move.")
        return self


class TimeScale(Record):
    """What 1 IP stands for."""

    amount: int = Field(default=1, ge=1, le=60)
    unit: Annotated[Unit, AnyCase] = Unit.SECOND


class Options(Record):
    multitasking: bool = False
    crowding: bool = True
    """Whether Wounds, beyond those that a deck bears, knock standard cards out of its hand."""
    wound_limit: bool | None = False
    """Falling on owning as many Wounds as standard cards. With None, if any seat is an AI."""
    minor_foes: bool = True
    """Whether a deck's `falls_at` counts."""

    def limit_of(self, deck: Deck) -> int | None:
        """The Wounds that it falls on owning in a forecast, if any number does that."""
        has_limit = self.wound_limit is not False
        return fixed_limit(deck, has_wound_limit=has_limit, has_minor_foes=self.minor_foes)


class Encounter(PartyEncounter):
    gm_id = DEALER
    gm_title = "Dealer"

    party: tuple[Member, ...] = Field(max_length=MOST_HEROES)
    foes: tuple[Member, ...] = Field(default=(), max_length=MOST_FOES)
    challenges: tuple[Challenge, ...] = Field(default=(), max_length=MOST_CHALLENGES)
    needs: int = Field(default=0, ge=0)
    """How many challenges win the scene. With none, the party must beat the foes."""
    initiative: bool = True
    """Whether the scene opens in initiative."""
    time_scale: TimeScale = TimeScale()
    time_limit: int | None = Field(default=None, ge=1, le=LONGEST_SCENE)
    """In IP. When it has gone by, the party has lost."""
    zones: int = Field(default=7, ge=ZONES[0], le=ZONES[-1])
    places: tuple[Name, ...] = ()
    """Names for the zones, from the first."""
    bands: tuple[Name, ...] = Field(default=USUAL_BANDS, min_length=5, max_length=5)
    peaceful: bool = False
    falling: Annotated[Falling, AnyCase] = Falling.UNCONSCIOUS
    rest: bool = False
    """Whether a party that is going on rests first."""
    options: Options = Options()

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        self._require_heroes()
        if self.needs > len(self.challenges):
            raise ValueError("The party needs more challenges than the scene has.")
        if not self.foes and not self.needs:
            raise ValueError("A scene needs a foe to beat, or a challenge that the party needs.")
        placed: list[Member | Challenge] = [*self.party, *self.foes, *self.challenges]
        if (last := max(len(self.places), *(each.zone or 0 for each in placed))) > self.zones:
            raise ValueError(f"There is no zone {last}: the scene has {self.zones}.")
        known = skills_among(member.deck for member in (*self.party, *self.foes))
        for challenge in self.challenges:
            for skill in challenge.skills:
                spelt("skill", skill, known)
        return self

    def most_wounds(self) -> dict[str, dict[str, int]]:
        """Fewer than would fell it under any options."""
        decks = {name: member.deck for _, name, member, _ in self.participants()}
        return {
            name: {"wounds": min(deck.falls_at or LARGEST_DECK, len(deck.cards)) - 1}
            for name, deck in decks.items()
        }

    def start_of(self, member: Member, side: int) -> int:
        return member.zone or (self.zones + 1) // 2 + (1 if side == Side.DEALER else -1)


def fixed_limit(deck: Deck, *, has_wound_limit: bool, has_minor_foes: bool) -> int | None:
    limits = (has_minor_foes and deck.falls_at, has_wound_limit and len(deck.cards))
    return min((each for each in limits if each), default=None)


def skills_among(decks: Iterable[Deck]) -> list[str]:
    return list(dict.fromkeys([*ready_skills(), *(own for deck in decks for own in deck.skills)]))


@cache
def ready_encounters() -> tuple[Encounter, ...]:
    return tuple(map(Encounter.model_validate, assets.read_contents("wildcard/encounters")))
