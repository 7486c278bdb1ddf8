"""What each playing card casts. All of it is data that a GM may replace."""

from enum import StrEnum
from functools import cache, cached_property
from typing import Annotated, NamedTuple

from pydantic import AfterValidator, Field, ValidationInfo, field_validator

import assets
from engines.core.errors import FacedownError
from engines.core.pack import CARDS, JACK, KING, PACK, Suit, parse_card
from engines.core.records import AnyCase, Name, Prose, Record
from engines.games.valoria.content.gear import MEDIUM
from engines.games.valoria.content.vocabulary import Harm

COURT = tuple(face for face in PACK if JACK <= CARDS[face].rank <= KING)
_INDICES = tuple(dict.fromkeys(CARDS[face].index for face in PACK))
_KEYS: dict[str, tuple[str, ...]] = {"ranks": _INDICES, "suits": tuple(Suit), "faces": COURT}

Amount = Annotated[int, Field(ge=0, le=20)]


class Aim(StrEnum):
    FOE = "foe"
    ALLY = "ally"
    ANYONE = "anyone"


class Spell(Record):
    """Its amounts are multiplied by the strength of the card."""

    name: Name
    target: Annotated[Aim, AnyCase]
    damage: Amount = 0
    type: Annotated[Harm, AnyCase] = Harm.SHADOW
    heal: Amount = 0
    ward: Amount = 0
    move: Amount = 0
    dice: int = Field(default=0, ge=-5, le=5)
    """Added to the target's next roll, other than a defence."""
    stun: bool = False
    """The target loses its next action."""
    radius: Amount | None = None
    """It also reaches those of the target's side within so many spaces of it."""
    about: Prose = ""
    glyph: Name | None = None
    """In place of the card's pips."""

    @property
    def is_for_camp(self) -> bool:
        return bool(self.heal) and not self.damage


class Rank(Record):
    difficulty: int = Field(ge=1, le=10)
    strength: int = Field(default=1, ge=1, le=10)


class Casting(NamedTuple):
    spell: Spell
    """At the card's strength."""
    difficulty: int


def _court_card(text: str) -> str:
    try:
        return parse_card(text).face
    except FacedownError as error:
        raise ValueError(str(error)) from None


class Spellbook(Record):
    name: Name
    hand: int = Field(default=2, ge=0, le=6)
    """The cards drawn at dawn, before Magic rank."""
    range: int = Field(default=MEDIUM, ge=1, le=40)
    ranks: dict[Annotated[str, AfterValidator(str.upper)], Rank]
    suits: dict[Annotated[Suit, AnyCase], Spell]
    faces: dict[Annotated[str, AfterValidator(_court_card)], Spell]

    @field_validator("ranks", "suits", "faces")
    @classmethod
    def _covers_the_pack(cls, given: dict[str, Record], info: ValidationInfo) -> dict[str, Record]:
        """And puts it in the pack's order."""
        wanted = _KEYS[info.field_name or ""]
        if set(given) != set(wanted):
            raise ValueError(f"'{info.field_name}' needs exactly these: {', '.join(wanted)}.")
        return {key: given[key] for key in wanted}

    @cached_property
    def castings(self) -> dict[str, Casting]:
        return {face: self._casting(face) for face in PACK}

    def _casting(self, face: str) -> Casting:
        card = CARDS[face]
        rank, spell = (
            self.ranks[card.index],
            self.faces.get(face) or self.suits[Suit(card.suit or "")],
        )
        amounts = ("damage", "heal", "ward", "move", "dice")
        scaled = {key: getattr(spell, key) * rank.strength for key in amounts}
        return Casting(spell.model_copy(update=scaled), rank.difficulty)


def effect_of(spell: Spell) -> str:
    parts = (
        spell.damage and f"{spell.damage} {spell.type} damage",
        spell.heal and f"heal {spell.heal}",
        spell.ward and f"absorb {spell.ward}",
        spell.move and f"move up to {spell.move}",
        spell.dice and f"{spell.dice:+} dice".replace("-", "−").replace("1 dice", "1 die"),
        spell.stun and "lose an action",
        spell.radius is not None and f"all within {spell.radius}",
    )
    return ", ".join(part for part in parts if isinstance(part, str)) or "no effect"


@cache
def standard_spells() -> Spellbook:
    return Spellbook.model_validate(assets.read_content("valoria/spells.json"))
