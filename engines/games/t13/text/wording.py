"""Tone, attack types, modifiers and armour in a player's words."""

from engines.core.phrases import counted, listed
from engines.games.t13.content.attack_types import NATURES, AttackType
from engines.games.t13.content.characters import Layer, Mode, Modifier
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.foe_abilities import POISON_PHASES
from engines.games.t13.rules.names import SIGNS, level_name
from engines.games.t13.rules.wounds import Effect
from engines.party.foes import FoeAbility

FOE_ABILITY_RULES = {
    FoeAbility.GRABS: (
        "One whom it wounds cannot defend actively, until it is wounded or the Round ends."
    ),
    FoeAbility.POISON: (
        f"Whoever it wounds takes a Distract at the end of each of {POISON_PHASES} Phases, "
        "or until they are healed."
    ),
    FoeAbility.SECOND_ATTACK: (
        "After each attack, it attacks its first target again with the top card of the deck."
    ),
    FoeAbility.AREA_ATTACK: "With its first Annex, it attacks further targets at no cost.",
    FoeAbility.REGENERATES: (
        "After every second Phase it regains a heart, or if it has them all, loses a Cripple."
    ),
    FoeAbility.FLEES_HURT: (
        "It flees on its turn once half of its hearts are lost, or half of its Annexes Crippled."
    ),
    FoeAbility.FLEES_LEADERLESS: "It flees on its turn once every leader of its side is out.",
    FoeAbility.PREFERS_WEAKEST: (
        "The AI attacks whoever is nearest to falling, or else has the least Boon in Annexes."
    ),
    FoeAbility.PREFERS_STRONGEST: "The AI attacks whoever has the most Boon in Annexes.",
    FoeAbility.PREFERS_CASTERS: "The AI attacks whoever has the highest Power or Super-Skill.",
}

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
_SPECIAL_GISTS = {
    AttackType.TOXIN: "wounds add up",
    AttackType.EXPLODE: "hits others too",
    AttackType.SNARE: "wounds repeat",
    AttackType.KICK: "adds a card",
}
AMOUNT_NAMES = {
    "pips": "Pips",
    "penetration": "Penetration",
    "draws": "to draw",
    "plays": "to play",
    "levels": "Success Levels",
    "incoming": "Success Levels to attackers",
}


def affliction_notes(board: Board, fighter: Combatant) -> dict[str, str]:
    """What foes have done to a character that lasts, each with what it means."""
    notes = {}
    if fighter.grabbed_by:
        foe = board[fighter.grabbed_by].name
        notes["Grabbed"] = f"No active defence until {foe} is wounded, or the Round ends."
    if fighter.poison:
        phases = counted(fighter.poison, "more Phase")
        notes["Poisoned"] = f"A Distract a Phase, for {phases}. Any heal cures it."
    return notes


def tone_name(tone: int) -> str:
    return f"Tone {tone:+}".replace("-", "−") if tone else "Tone 0"


def type_note(attack: AttackType) -> str:
    nature = NATURES[attack]
    whens = [listed(map(level_name, nature.levels), "or")] if nature.levels else []
    whens += [f"against {listed(map(str.title, nature.tags), 'or')}"] if nature.tags else []
    effect = _SPECIAL.get(attack) or f"× {nature.times} {', or '.join(whens)}"
    return f"{attack.title()} {SIGNS[nature.suit]}: {effect}"


def type_gist(attack: AttackType) -> str:
    """What a card of its suit does, as in "♠ doubles Mortal". `type_explained` has all of it."""
    nature = NATURES[attack]
    verb = "doubles" if nature.times == 2 else "triples"
    what = level_name(nature.levels[-1]) if nature.levels else "on some foes"
    return f"{SIGNS[nature.suit]} {_SPECIAL_GISTS.get(attack) or f'{verb} {what}'}"


def type_explained(attack: AttackType) -> str:
    """`type_note`, in whole sentences."""
    nature = NATURES[attack]
    cards = listed([*dict.fromkeys([nature.suit.title(), "Spades"]), "Jokers"])
    whens = [f"a {listed(map(level_name, nature.levels), 'or')}"] if nature.levels else []
    if nature.tags:
        whens.append(f"any wound on a target tagged {listed(map(str.title, nature.tags), 'or')}")
    times = "twice" if nature.times == 2 else "three times"
    effect = (
        _SPECIAL.get(attack) or f"{', or '.join(whens)}{',' if whens[1:] else ''} counts {times}"
    )
    return f"Its type is {attack.title()}. With {cards}, {effect}."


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
