"""The six forms of offering, and what one is worth."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cache
from typing import NamedTuple

from engines.games.virtue_walker.content.faces import BRANCH, FACES, Face
from engines.games.virtue_walker.content.wheel import Archetype, Suit

MOST_CARDS = 3
SINGLE_SUIT_BONUS = 2
OPPOSED_PENALTY = 2


class Form(StrEnum):
    SINGLE = "single"
    PAIR = "pair"
    SUITED = "suited"
    HYBRID = "hybrid"
    BRANCHED = "branched"
    ANY_THREE = "any three"


class CardValue(NamedTuple):
    """A card through one archetype's eyes. A branch has no suit."""

    value: int
    adopted_value: int
    """Its value when a hybrid offering makes it count as own."""
    suit: Suit | None
    is_own: bool
    is_opposed: bool


class OfferingValue(NamedTuple):
    form: Form
    base: int
    multiplier: int
    bonus: int
    opposed_cards: int
    traits: int = 0

    @property
    def value(self) -> int:
        _, base, multiplier, bonus, opposed_cards, traits = self
        return base * multiplier + bonus - OPPOSED_PENALTY * opposed_cards + traits


@cache
def card_values(archetype: Archetype) -> dict[str, CardValue]:
    return {text: _read(face, archetype) for text, face in FACES.items()}


def _read(face: Face, archetype: Archetype) -> CardValue:
    is_own, is_opposed = face.suit in archetype.suits, face.suit in archetype.opposed_suits
    if not face.is_domain:
        return CardValue(face.high, face.high, face.suit, is_own, is_opposed)
    as_own = face.high if archetype.is_single_suit else face.high - 1
    value = as_own if is_own else face.low if is_opposed else face.high - 3
    return CardValue(value, as_own, face.suit, is_own, is_opposed)


class _Sum(NamedTuple):
    """All that the forms ask about some cards."""

    valued: int = 0
    branches: int = 0
    highest: int = 0
    adopted: int = 0
    opposed: int = 0
    has_own: bool = False
    lone: CardValue | None = None
    """The valued card, if there is just one."""
    match: Form | None = None
    """What two valued cards have in common."""

    def plus(self, card: CardValue) -> _Sum:
        if card.suit is None:
            return self._replace(branches=self.branches + 1)
        lone, match = self.lone, None
        if lone and lone.value == card.value:
            match = Form.PAIR
        elif lone and lone.suit is card.suit:
            match = Form.SUITED
        return _Sum(
            self.valued + 1,
            self.branches,
            max(self.highest, card.value),
            max(self.adopted, card.adopted_value),
            self.opposed + card.is_opposed,
            self.has_own or card.is_own,
            None if self.valued else card,
            match,
        )

    def evaluated(self, archetype: Archetype) -> OfferingValue | None:
        valued, branches, highest, adopted, opposed, has_own, _, match = self
        bonus = SINGLE_SUIT_BONUS if has_own and archetype.is_single_suit else 0
        if valued == 3:
            return OfferingValue(Form.ANY_THREE, highest, 1, bonus, opposed)
        if valued == 2 and not branches:
            return OfferingValue(match, highest, 1, bonus, opposed) if match else None
        if not has_own:
            return None
        if valued == 2:
            return OfferingValue(Form.HYBRID, adopted, 1, bonus, 0)
        form = Form.BRANCHED if branches else Form.SINGLE
        return OfferingValue(form, highest, 1 + branches, bonus, 0)


class _Selection(dict[str, "_Selection"]):
    """Some cards, with their value as an offering. Indexing it by a face adds that card.

    All cards with one `_Sum` share one object, so the 600,000 ways to pick three come to about a
    thousand, and each is evaluated once.
    """

    __slots__ = ("_archetype", "_total", "evaluation", "value")

    def __init__(self, archetype: Archetype, total: _Sum) -> None:
        self._archetype, self._total = archetype, total
        self.evaluation = total.evaluated(archetype)
        self.value = self.evaluation.value if self.evaluation else 0

    def __missing__(self, face: str) -> _Selection:
        archetype, total = self._archetype, self._total
        if total.valued == 2 and face != BRANCH:
            self.update(thirds := _thirds(archetype, total._replace(adopted=0, match=None)))
            return thirds[face]
        self[face] = more = _selection(archetype, total.plus(card_values(archetype)[face]))
        return more


@cache
def _thirds(archetype: Archetype, two: _Sum) -> dict[str, _Selection]:
    """With a third valued card, it matters no more what the first two share or could adopt."""
    return {
        face: _selection(archetype, two.plus(card._replace(adopted_value=0)))
        for face, card in card_values(archetype).items()
        if face != BRANCH
    }


_selection = cache(_Selection)
_NO_CARDS = _Sum()


def evaluate_offering(
    faces: Sequence[str], archetype: Archetype, traits: int = 0
) -> OfferingValue | None:
    """None if the cards make no offering."""
    if len(faces) > MOST_CARDS:
        return None
    cards = _selection(archetype, _NO_CARDS)
    for face in faces:
        cards = cards[face]
    found = cards.evaluation
    return found._replace(traits=traits) if found and traits else found


def all_offerings(
    faces: Sequence[str], from_hand: int, archetype: Archetype
) -> Iterator[tuple[tuple[int, ...], int]]:
    """Each offering that holds one of the first `from_hand` cards, smallest first: its indices
    into `faces`, and its value."""
    nothing, count = _selection(archetype, _NO_CARDS), len(faces)
    for first in range(from_hand):
        if (one := nothing[faces[first]]).evaluation:
            yield (first,), one.value
    pairs = []
    for first in range(from_hand):
        one = nothing[faces[first]]
        for second in range(first + 1, count):
            pairs.append((first, second, two := one[faces[second]]))
            if two.evaluation:
                yield (first, second), two.value
    for first, second, two in pairs:
        for third in range(second + 1, count):
            if (three := two[faces[third]]).evaluation:
                yield (first, second, third), three.value


def cheapest_by_value(
    faces: Sequence[str], from_hand: int, archetype: Archetype, costs: Sequence[float]
) -> dict[int, tuple[float, tuple[int, ...]]]:
    """Of `all_offerings`, the one of each value whose cards cost least: its cost and indices."""
    nothing, count = _selection(archetype, _NO_CARDS), len(faces)
    found: dict[int, tuple[float, tuple[int, ...]]] = {}
    for first in range(from_hand):
        one, cost = nothing[faces[first]], costs[first]
        if one.evaluation and (one.value not in found or cost < found[one.value][0]):
            found[one.value] = cost, (first,)
        for second in range(first + 1, count):
            two, both = one[faces[second]], cost + costs[second]
            if two.evaluation and (two.value not in found or both < found[two.value][0]):
                found[two.value] = both, (first, second)
            for third in range(second + 1, count):
                three = two[faces[third]]
                if three.evaluation:
                    value, total = three.value, both + costs[third]
                    if value not in found or total < found[value][0]:
                        found[value] = total, (first, second, third)
    return found


def highest_value(faces: Sequence[str], archetype: Archetype) -> int:
    """Of the offerings in a hand, or 0 if there are none."""
    return max((value for _, value in all_offerings(faces, len(faces), archetype)), default=0)
