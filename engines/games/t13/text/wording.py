"""Cards, wounds and Annexes in a player's words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from engines.core.pack import CARDS, Suit
from engines.core.phrases import listed
from engines.games.t13.content.attack_types import NATURES, AttackType, Level
from engines.games.t13.content.characters import Layer, Mode, Modifier
from engines.games.t13.rules.strikes import Blow
from engines.games.t13.rules.wounds import Effect, Wound

SIGNS = {Suit.SPADES: "♠", Suit.HEARTS: "♥", Suit.DIAMONDS: "♦", Suit.CLUBS: "♣", None: "★"}
EFFECT_NAMES = {
    Effect.HANDICAP: "adds a Handicap",
    Effect.PERSONALITY: "alters the Personality",
    Effect.CORE: "alters the Core Facet",
    Effect.FACET: "lowers a Facet",
    Effect.INCARNA: "alters the Incarna",
}
_SPECIAL = {
    AttackType.TOXIN: "its wounds merge into a worse one",
    AttackType.EXPLODE: "it reaches Class + 1 more targets",
    AttackType.SNARE: "its wound repeats each Round until the target is freed",
    AttackType.KICK: "when it wounds, one more card comes from the deck",
}
AMOUNT_NAMES = {
    "pips": "Pips",
    "penetration": "Penetration",
    "draws": "to draw",
    "plays": "to play",
    "levels": "Success Levels",
    "incoming": "Success Levels to attackers",
}


def card_name(face: str) -> str:
    card = CARDS[face]
    return f"{card.index}{SIGNS[card.suit]}" if card.suit else "Joker"


def card_names(faces: Iterable[str]) -> str:
    return " ".join(map(card_name, faces))


def level_name(level: int) -> str:
    return Level(level).name.title() if level >= 0 else "No wound"


def wound_name(wound: Wound) -> str:
    return f"{level_name(wound.level)} {SIGNS[wound.suit]}"


def tally(harms: Sequence[Wound] | Sequence[Blow]) -> str:
    """As in "Mortal, 3 × Flesh", the worst first."""
    return ", ".join(_by_level(harms, "")) or "no wound"


def in_words(wounds: Sequence[Wound] | Sequence[Blow]) -> str:
    """As in "a Mortal and 3 × Flesh"."""
    return listed(_by_level(wounds, "a ") or ["no wound"])


def _by_level(harms: Sequence[Wound] | Sequence[Blow], one: str) -> list[str]:
    counts = sorted(Counter(each.level for each in harms if each.level >= 0).items(), reverse=True)
    return [(f"{n} × " if n > 1 else one) + level_name(level) for level, n in counts]


def tone_name(tone: int) -> str:
    return f"Tone {tone:+}".replace("-", "−") if tone else "Tone 0"


def type_note(attack: AttackType) -> str:
    nature = NATURES[attack]
    whens = [listed(map(level_name, nature.levels), "or")] if nature.levels else []
    whens += [f"against {listed(map(str.title, nature.tags), 'or')}"] if nature.tags else []
    effect = _SPECIAL.get(attack) or f"× {nature.times} {', or '.join(whens)}"
    return f"{attack.title()} {SIGNS[nature.suit]}: {effect}"


def modifier_note(modifier: Modifier) -> str:
    amounts = [
        f"{n:+} {name}" for key, name in AMOUNT_NAMES.items() if (n := getattr(modifier, key))
    ]
    return f"{modifier.name} ({modifier.source.title()}): {', '.join(amounts) or 'no effect'}"


def lowered_card(face: str, pips: int) -> str:
    """What a Distract has made of it."""
    return f"{card_name(face)} counts as {pips or 'nothing'}"


def layer_note(layer: Layer, is_broken: bool = False) -> str:
    if is_broken:
        return "Crippled, and soaks nothing"
    if not layer.dice.max_soak:
        return "Too weak to soak anything"
    soaks = "Pips" if layer.mode is Mode.PIPS else "cards"
    return f"Rolls {layer.dice} to soak {soaks}. Max Soak {layer.dice.max_soak}"
