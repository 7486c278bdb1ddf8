"""Locus's quests: a plain deck of two characters, which is built up from its rewards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engines.core.chance import Chance
from engines.core.encounter_rules import PARTY, AnyEncounterRules
from engines.core.phrases import listed
from engines.core.quest_rules import QuestRules, Reward
from engines.games.locus.content.cards import Card, Kind, ready_cards
from engines.games.locus.content.decks import (
    MOST_COPIES,
    SCALES,
    Deck,
    copies,
    with_copies,
    with_more,
)
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.rules.state import State, discards_of
from engines.games.locus.text.wording import rules_text
from engines.games.locus.workshop.deck_building import is_playable
from engines.games.locus.workshop.rival_decks import line_ups, rating_of, support_for

_PLAIN = 0.68
"""The quality of the deck that a quest starts with."""
_KINDS = {
    "allies": (Kind.ALLY,),
    "equipment": (Kind.EQUIPMENT,),
    "abilities": (Kind.ABILITY, Kind.TWIST),
}
_MORE_HEALTH = 2
_BEST = 4
"""A reward is among so many of the best cards of its kind that the deck lacks."""


class LocusQuestRules(QuestRules[Deck, State]):
    length = 5
    rewards_for_a_win = 2
    first_strengths = 0.031, 3.8
    growth = 10

    def first_party(self, chance: Chance) -> list[Deck]:
        pool = list(ready_cards().values())
        leads = chance.shuffled([each for each in pool if each.stats and each.elements])
        pairs = (each for lead in leads for each in line_ups(lead, pool, SCALES[0], chance))
        characters = next(each for each in pairs if rating_of(each) >= 0)
        held = Counter(characters) + _plain_support(characters)
        return [with_copies(Deck(name="Wayfarer", scale=SCALES[0]), held)]

    def rewards(self, party: Sequence[Deck], chance: Chance) -> Iterator[Reward[Deck]]:
        [deck] = party
        held, characters = copies(deck), deck.character_cards()
        usable = [e for e in ready_cards().values() if e not in held and is_playable(e, characters)]
        plain = _plain_support(characters)
        spare = sorted(deck.support_cards(), key=lambda e: (e not in plain, rating_of([e])))
        gone = Counter(spare[:MOST_COPIES])
        replaced = listed(f"{each.name} ×{count}" for each, count in gone.items())
        for name, kinds in _KINDS.items():
            cards = sorted(
                (e for e in usable if e.kind in kinds), key=lambda each: -rating_of([each])
            )
            for card in cards[:_BEST]:
                price = [f"Costs {card.cost.fixity} Fixity."] if card.cost.fixity else []
                text = " ".join([*price, *rules_text(card)]) + f"\nThe deck loses {replaced}."
                built = with_copies(deck, held - gone + Counter({card: MOST_COPIES}))
                if card.kind is not Kind.ALLY:  # Allies cost nothing, and the rest need paying for.
                    built = with_more(built, characters, "fixity", 1)
                    text += " Each character gains 1 Fixity."
                title = f"The deck gains {card.name} ×{MOST_COPIES}"
                yield Reward(name, title, text, card.glyphs[0], [built])
        for card in characters:
            yield _toughened(deck, card)

    def any_scene(self, party: Sequence[Deck], rules: AnyEncounterRules) -> Encounter:
        """The usual template has no place for a deck of so small a scale."""
        [deck] = party
        return Encounter(name="A match-up", decks=(deck, deck.but(name="A rival")))

    def wounds(self, state: State) -> dict[str, dict[str, int]]:
        """Our ruling: each character that fell is a point of damage on all, in the next match."""
        matchup, discards = state.board.matchup, state.cards.faces_in(discards_of(PARTY))
        name, fallen = matchup.names()[PARTY], set(matchup.faces[PARTY][0]) & set(discards)
        return {name: {"damage": matchup.wounds_of(name, "damage") + len(fallen)}}


def _plain_support(characters: Sequence[Card]) -> Counter[Card]:
    """The cards that they start with, however the characters have grown since."""
    ready = ready_cards()
    printed = [ready[face] for face in sorted(each.face for each in characters)]
    return support_for(printed, list(ready.values()), _PLAIN)


def _toughened(deck: Deck, card: Card) -> Reward[Deck]:
    text = f"Health {card.profile.health + _MORE_HEALTH}, in place of {card.profile.health}."
    hardier = with_more(deck, [card], "health", _MORE_HEALTH)
    return Reward("health", f"{card.name} grows hardier", text, card.glyphs[0], [hardier])
