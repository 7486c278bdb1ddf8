"""Locus in the workshop. The first deck stands for the party, and every other for a foe."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from engines.core.encounter_rules import (
    FOES,
    PARTY,
    Adjustable,
    Condition,
    EncounterMember,
    EncounterRules,
    if_changed,
    spliced,
)
from engines.core.phrases import counted, numbered, possessive
from engines.core.records import Record
from engines.games.locus.ai.position_evaluator import LocusEvaluator
from engines.games.locus.content.cards import Card, CardSet, Kind, ready_cards
from engines.games.locus.content.decks import Deck, copies, starter_decks, with_copies
from engines.games.locus.content.encounter import MOST_PLAYERS, Encounter
from engines.games.locus.rules.state import State, discards_of
from engines.games.locus.workshop.scene_ideas import LocusSceneIdeas

_TOTALS = {"health": ("Health", range(1, 31)), "fixity": ("Fixity", range(10))}


class LocusEncounterRules(EncounterRules[Encounter, Deck, State]):
    unit = "turns"
    most = 1, MOST_PLAYERS - 1
    terms = "deck", "rival"
    pools = "Decks", "Decks"
    headings = "Deck", "Rivals"

    @property
    def scene_ideas(self) -> LocusSceneIdeas:
        return LocusSceneIdeas()

    def ready(self, side: int) -> Sequence[Deck]:
        return starter_decks()

    def can_lead(self, sheet: Deck) -> bool:
        return not any(sheet.faults())

    def sheets(self, encounter: Encounter, side: int) -> Sequence[Deck]:
        return encounter.decks[:1] if side == PARTY else encounter.decks[1:]

    def _spliced(
        self, encounter: Encounter, side: int, index: int, sheets: Sequence[Deck]
    ) -> Mapping[str, object]:
        decks = spliced(encounter.decks, side + index, *sheets)
        return {
            "decks": decks,
            "first": encounter.first if (encounter.first or 0) <= len(decks) else None,
        }

    def templates(self, party: Sequence[Deck]) -> Mapping[str, Encounter]:
        rival = next(deck for deck in starter_decks() if deck.name != party[0].name)
        own = party[0] if party[0].scale == rival.scale else starter_decks()[-1]
        return {"Match-up": Encounter(name="A match-up", decks=(own, rival))}

    def kind_of(self, encounter: Encounter) -> str:
        return "Match-up"

    def samples(self) -> Mapping[str, Record]:
        return {"deck": starter_decks()[0], "cards": CardSet(cards=tuple(ready_cards().values()))}

    def _stats(
        self, encounter: Encounter, member: EncounterMember[Deck]
    ) -> list[Adjustable[Encounter]]:
        deck, figures = member.sheet, []
        characters = deck.character_cards()
        for stat, (name, each) in _TOTALS.items():
            total = sum(getattr(card.profile, stat) for card in characters)
            allowed = range(each[0] * len(characters), each[-1] * len(characters) + 1)
            put = self._setter(encounter, member, partial(_with_total, deck, stat))
            words = f"to {{}} {name} among its characters"
            figures.append(Adjustable(f"{name} in all", total, allowed, put, words))
        return figures

    def conditions(self, encounter: Encounter) -> Iterator[Condition[Encounter]]:
        """Each kind of a rival's Support cards, and what each of its characters can do."""
        for index, (name, deck) in enumerate(
            zip(encounter.names()[1:], encounter.decks[1:], strict=True)
        ):
            groups = {
                f"{possessive(name)} stock of {kind} cards": [
                    c for c in deck.cards if c.kind is kind
                ]
                for kind in (Kind.ALLY, Kind.EQUIPMENT, Kind.ABILITY, Kind.TWIST, Kind.LOCATION)
            }
            groups |= {f"{possessive(c.name)} rules text": [c] for c in deck.character_cards()}
            for subject, cards in groups.items():
                if any(card.abilities or not card.stats for card in cards):
                    without = self.splice(encounter, FOES, index, _with_blanks(deck, cards))
                    yield Condition(subject, without, cards[0].name if cards[0].stats else "")
        yield from if_changed(encounter, {"The fixed order of play": {"first": None}})

    def threat(self, sheet: Deck) -> float:
        return sum(card.profile.health for card in sheet.character_cards())

    def assumptions(self, encounter: Encounter) -> list[str]:
        first = encounter.first and encounter.names()[encounter.first - 1]
        found = [
            f"{first} goes first." if first else "The first player is chosen by lot.",
            f"Each has {counted(encounter.characters_in_play, 'character')} in play.",
        ]
        if not encounter.discarding:
            found.append("Nobody may discard at will.")
        if not encounter.ends_when_stalled:
            found.append("A stalled match goes on.")
        return found

    def characters(self, encounter: Encounter) -> list[tuple[str, int]]:
        return [(name, min(player, FOES)) for (player, _), name in _names(encounter).items()]

    def downed(self, state: State) -> list[str]:
        return [
            name
            for (player, face), name in _names(state.board.matchup).items()
            if face in state.cards.faces_in(discards_of(player))
        ]

    def length(self, state: State) -> int:
        return LocusEvaluator().clock(state)


def _names(encounter: Encounter) -> dict[tuple[int, str], str]:
    """Of each player's characters, by face."""
    owned = [
        (at, card) for at, deck in enumerate(encounter.decks) for card in deck.character_cards()
    ]
    names = numbered([card.name for _, card in owned])
    return {(at, card.face): name for (at, card), name in zip(owned, names, strict=True)}


def _with_blanks(deck: Deck, cards: Sequence[Card]) -> Deck:
    """A character keeps its stats. Any other card becomes equipment that does nothing."""
    held = copies(deck)
    for number, card in enumerate(cards):
        name = f"Blank {number}"
        blank = (
            card.but(name=name, abilities=())
            if card.stats
            else Card(name=name, kind=Kind.EQUIPMENT)
        )
        held[blank] = held.pop(card)
    return with_copies(deck, held)


def _with_total(deck: Deck, stat: str, total: int) -> Deck:
    """Our handicap: points are taken from the strongest, or given to the weakest, one by one."""
    characters = deck.character_cards()
    scores: list[int] = [getattr(card.profile, stat) for card in characters]
    while (gap := total - sum(scores)) != 0:
        scores[scores.index(min(scores) if gap > 0 else max(scores))] += 1 if gap > 0 else -1
    cards = {card.face: card for card in deck.cards} | {
        card.face: card.model_copy(update={"stats": card.profile.model_copy(update={stat: score})})
        for card, score in zip(characters, scores, strict=True)
    }
    return deck.model_copy(update={"cards": tuple(cards.values())})
