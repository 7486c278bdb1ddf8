"""Suits, characters and scenes as the player sees them named and coloured."""

from desktop.theme.drawing import Portrait
from desktop.widgets.tiles import Caption
from engines.core.phrases import counted, listed
from engines.core.seats import Role
from engines.games.virtue_walker.content.characters import Character, Deck, ready_heroes
from engines.games.virtue_walker.content.encounter import WORLD, Encounter, Kind
from engines.games.virtue_walker.content.faces import BRANCH, FACES
from engines.games.virtue_walker.content.wheel import Archetype, Suit
from engines.games.virtue_walker.text.ability_rules import ABILITY_RULES
from engines.party.foes import ability_notes

INKS = {
    Suit.PURPLE: "#7443a8",
    Suit.BLUE: "#2361ab",
    Suit.GREEN: "#1e6c3f",
    Suit.YELLOW: "#775c04",
    Suit.ORANGE: "#9f450b",
    Suit.RED: "#b3263a",
}
"""On parchment."""
LIGHTS = {
    Suit.PURPLE: "#a669e8",
    Suit.BLUE: "#3f8fee",
    Suit.GREEN: "#3bb06b",
    Suit.YELLOW: "#e3c22e",
    Suit.ORANGE: "#ff8330",
    Suit.RED: "#f5435c",
}
"""On the dark."""

KIND_NAMES = {
    Kind.FIGHT: "Fight",
    Kind.DEBATE: "Debate",
    Kind.HEROIC: "Heroic action",
    Kind.REST: "Rest",
}
_KIND_GLYPHS = {
    Kind.FIGHT: "sword-cross",
    Kind.DEBATE: "forum",
    Kind.HEROIC: "hiking",
    Kind.REST: "campfire",
}


def portrait_of(sheet: Character) -> Portrait:
    return Portrait.of(
        sheet.name, sheet.glyph, tuple(LIGHTS[suit] for suit in sheet.archetype.suits)
    )


def emblem_of(archetype: Archetype) -> Portrait:
    return portrait_of(next(hero for hero in ready_heroes() if hero.archetype is archetype))


def rank_of(sheet: Character) -> str:
    return f"{sheet.archetype.title()} · level {sheet.level}"


def suits_of(archetype: Archetype) -> str:
    bonus = " (+2 when played)" if archetype.is_single_suit else ""
    return f"Own: {listed(archetype.suits)}{bonus}. Opposed: {listed(archetype.opposed_suits)}."


def about(sheet: Character) -> str:
    traits = [f"{t.name} ({', '.join(t.tags)})" if t.tags else t.name for t in sheet.traits]
    lines = [suits_of(sheet.archetype), f"Traits: {listed(traits)}." if traits else "", sheet.about]
    return "\n".join(filter(None, lines))


def abilities_of(sheet: Character) -> list[str]:
    return [" ".join(note) for note in ability_notes(sheet, ABILITY_RULES)]


def caption_of(sheet: Character) -> Caption:
    tip = "\n".join([about(sheet), *abilities_of(sheet)])
    return Caption(portrait_of(sheet), sheet.name, rank_of(sheet), tip)


def contents_of(deck: Deck) -> str:
    branches = deck.cards.get(BRANCH, 0)
    return f"{len(deck.faces)} cards, with {counted(branches, 'branch', 'branches')}"


def caption_of_deck(deck: Deck) -> Caption:
    held = {FACES[face].suit for face in deck.cards}
    ring = tuple(colour for suit, colour in LIGHTS.items() if suit in held)
    return Caption(Portrait("cards", ring), deck.name, contents_of(deck))


def caption_of_scene(scene: Encounter) -> Caption:
    heroes = counted(len(scene.party), "hero", "heroes")
    size = f"{len(scene.party)} against {len(scene.foes)}" if scene.foes else heroes
    detail = f"{KIND_NAMES[scene.kind]} · {size}"
    return Caption(Portrait(_KIND_GLYPHS[scene.kind]), scene.name, detail, scene.text)


def caption_of_role(scene: Encounter, role: Role) -> Caption:
    if role.id == WORLD:
        return Caption(Portrait("earth"), role.name, "Plays the world")
    return caption_of(scene.entry_of(role.id))
