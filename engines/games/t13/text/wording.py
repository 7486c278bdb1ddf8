"""Tone, attack types, modifiers and armour in a player's words."""

from engines.core.phrases import listed
from engines.games.t13.content.attack_types import NATURES, AttackType
from engines.games.t13.content.characters import Layer, Mode, Modifier
from engines.games.t13.rules.names import SIGNS, level_name
from engines.games.t13.rules.wounds import Effect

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


def layer_note(layer: Layer, is_broken: bool = False) -> str:
    if is_broken:
        return "Crippled, and soaks nothing"
    if not layer.dice.max_soak:
        return "Too weak to soak anything"
    soaks = "Pips" if layer.mode is Mode.PIPS else "cards"
    return f"Rolls {layer.dice} to soak {soaks}. Meets cards up to {layer.dice.max_soak}"
