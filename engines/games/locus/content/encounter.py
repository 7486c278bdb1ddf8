"""An encounter of Locus: a match-up of decks."""

from functools import cache, cached_property
from typing import Annotated, Self, TypeAlias

from pydantic import AfterValidator, Field, model_validator

import assets
from engines.core.encounter import EncounterBase
from engines.core.lookup import by_name
from engines.core.phrases import numbered
from engines.core.seats import Role
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.decks import Deck, starter_decks
from engines.games.locus.content.vocabulary import Condition, Stat, Target, Trigger

MOST_PLAYERS = 4
MOST_IN_PLAY = 3

StandingRules: TypeAlias = dict[str, list[tuple[Condition | None, int]]]
"""By face: each amount, with its condition."""


def _legal_and_whole(deck: Deck) -> Deck:
    """A match-up holds its own copy of every card, so a save outlives any change to the set."""
    if faults := list(deck.faults()):
        raise ValueError(f"{deck.name} is not a legal deck. {' '.join(faults)}")
    used = {card.face: card for card in (*deck.character_cards(), *deck.support_cards())}
    return deck.model_copy(update={"cards": tuple(used.values())})


class Encounter(EncounterBase):
    decks: tuple[
        Annotated[Deck, by_name("starter deck", starter_decks), AfterValidator(_legal_and_whole)],
        ...,
    ]
    """In clockwise order. Each is a deck in full, or the name of a starter deck."""
    characters_in_play: int = Field(default=1, ge=1, le=MOST_IN_PLAY)
    first: int | None = Field(default=None, ge=1, le=MOST_PLAYERS)
    """Who goes first, counting from 1. With none, it is chosen by lot."""
    discarding: bool = True
    """Whether a player may discard any cards as their turn ends."""
    ends_when_stalled: bool = True
    """Whether ten rounds in which no character's health reaches a new low end the match."""

    @model_validator(mode="after")
    def _is_playable(self) -> Self:
        if not 2 <= len(self.decks) <= MOST_PLAYERS:
            raise ValueError("Locus is for two to four players.")
        if len(scales := sorted({deck.scale for deck in self.decks})) > 1:
            raise ValueError(
                f"All decks must be of one scale, and these are of {scales[0]} and {scales[1]}."
            )
        if (self.first or 1) > len(self.decks):
            raise ValueError(f"There is no player {self.first} to go first.")
        for deck in self.decks:
            if twin := next((c for c in deck.cards if c != self.cards[c.face]), None):
                raise ValueError(f"Two decks have different cards called {twin.name}: rename one.")
        return self

    @cached_property
    def cards(self) -> dict[str, Card]:
        return {card.face: card for deck in self.decks for card in deck.cards}

    @cached_property
    def standing(self) -> list[dict[Stat, tuple[StandingRules, StandingRules]]]:
        """For each player and stat, the standing rules that may bear on that player's character.

        The first are of its own cards and of any location, and the second are a rival's.
        """
        found: list[dict[Stat, tuple[StandingRules, StandingRules]]] = []
        for deck in self.decks:
            found.append({stat: ({}, {}) for stat in Stat})
            owned = {card.face for card in deck.cards}
            for face, card in self.cards.items():
                is_at_hand = face in owned or card.kind is Kind.LOCATION
                for stat, rules in card.standing.items():
                    for condition, effect in rules:
                        is_rivals = effect.target is Target.RIVAL
                        if is_rivals or (is_at_hand and effect.target is Target.YOU):
                            by_face = found[-1][stat][is_rivals]
                            by_face.setdefault(face, []).append((condition, effect.amount))
        return found

    @cached_property
    def supporting(self) -> StandingRules:
        """The cards' standing rules for what an ally adds to a roll."""
        return {
            face: [(condition, effect.amount) for condition, effect in rules]
            for face, card in self.cards.items()
            if (rules := card.standing.get(Stat.SUPPORT))
        }

    @cached_property
    def triggered(self) -> dict[Trigger, set[str]]:
        """The faces of the cards that have an ability with each trigger."""
        return {
            trigger: {face for face, card in self.cards.items() if card.triggered_by(trigger)}
            for trigger in Trigger
        }

    @cached_property
    def twists(self) -> set[str]:
        return {face for face, card in self.cards.items() if card.kind is Kind.TWIST}

    @cached_property
    def faces(self) -> list[tuple[list[str], list[str]]]:
        """Each player's Character deck and Support deck. Deck lists are no secret."""
        return [
            ([c.face for c in deck.character_cards()], [c.face for c in deck.support_cards()])
            for deck in self.decks
        ]

    def most_wounds(self) -> dict[str, dict[str, int]]:
        """Our handicap: each of a deck's characters enters play with this damage."""
        return {
            name: {"damage": min((c.profile.health for c in deck.character_cards()), default=1) - 1}
            for name, deck in zip(self.names(), self.decks, strict=True)
        }

    def sides(self) -> list[str]:
        return self.names()

    def roles(self) -> list[Role]:
        return [Role(role_id(side), name, side) for side, name in enumerate(self.names())]

    def names(self) -> list[str]:
        return numbered([deck.name for deck in self.decks])


@cache
def ready_encounters() -> tuple[Encounter, ...]:
    return tuple(map(Encounter.model_validate, assets.read_contents("locus/matchups")))


def role_id(player: int) -> str:
    return f"player-{player + 1}"
