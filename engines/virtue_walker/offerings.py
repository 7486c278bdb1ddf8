"""The six forms of offering, and what one is worth."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from functools import cache
from itertools import combinations
from typing import NamedTuple

from engines.virtue_walker.faces import FACES, Face
from engines.virtue_walker.wheel import Archetype, Suit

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


class Reading(NamedTuple):
    """A card through one archetype's eyes. A branch has no suit."""

    value: int
    adopted_value: int
    """Its value when a hybrid offering makes it count as own."""
    suit: Suit | None
    is_own: bool
    is_opposed: bool


class Appraisal(NamedTuple):
    form: Form
    base: int
    multiplier: int
    bonus: int
    opposed_cards: int
    traits: int

    @property
    def value(self) -> int:
        _, base, multiplier, bonus, opposed_cards, traits = self
        return base * multiplier + bonus - OPPOSED_PENALTY * opposed_cards + traits


@cache
def readings(archetype: Archetype) -> dict[str, Reading]:
    return {text: _read(face, archetype) for text, face in FACES.items()}


def _read(face: Face, archetype: Archetype) -> Reading:
    is_own, is_opposed = face.suit in archetype.suits, face.suit in archetype.opposed_suits
    if not face.is_domain:
        return Reading(face.high, face.high, face.suit, is_own, is_opposed)
    as_own = face.high if archetype.is_single_suit else face.high - 1
    value = as_own if is_own else face.low if is_opposed else face.high - 3
    return Reading(value, as_own, face.suit, is_own, is_opposed)


def appraise(faces: Sequence[str], archetype: Archetype, traits: int = 0) -> Appraisal | None:
    """None if the cards make no offering."""
    table = readings(archetype)
    valued = branches = highest = adopted = opposed = 0
    has_own = False
    for face in faces:
        value, adopted_value, suit, is_own, is_opposed = table[face]
        if suit is None:
            branches += 1
            continue
        valued += 1
        has_own |= is_own
        opposed += is_opposed
        highest = value if value > highest else highest
        adopted = adopted_value if adopted_value > adopted else adopted
    bonus = SINGLE_SUIT_BONUS if has_own and archetype.is_single_suit else 0

    if valued + branches > MOST_CARDS:
        return None
    if valued == 3:
        return Appraisal(Form.ANY_THREE, highest, 1, bonus, opposed, traits)
    if valued == 2 and not branches:
        first, second = table[faces[0]], table[faces[1]]
        if first.value == second.value:
            return Appraisal(Form.PAIR, highest, 1, bonus, opposed, traits)
        if first.suit is second.suit:
            return Appraisal(Form.SUITED, highest, 1, bonus, opposed, traits)
        return None
    if not has_own:
        return None
    if valued == 2:
        return Appraisal(Form.HYBRID, adopted, 1, bonus, 0, traits)
    form = Form.BRANCHED if branches else Form.SINGLE
    return Appraisal(form, highest, 1 + branches, bonus, 0, traits)


def all_offerings(
    faces: Sequence[str], from_hand: int, archetype: Archetype
) -> Iterator[tuple[tuple[int, ...], Appraisal]]:
    """Each offering, as indices into `faces`, that holds one of the first `from_hand` cards."""
    for size in range(1, MOST_CARDS + 1):
        choices = zip(combinations(range(len(faces)), size), combinations(faces, size), strict=True)
        for indices, chosen in choices:
            if indices[0] >= from_hand:
                break
            if appraisal := appraise(chosen, archetype):
                yield indices, appraisal
