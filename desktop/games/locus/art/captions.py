"""The colours, glyphs and words by which Locus's things are known."""

from typing import NamedTuple

from desktop.table.art import CardBack
from desktop.theme.backdrops import backdrop_for, backdrops_of
from desktop.theme.drawing import Portrait
from desktop.widgets.tiles import Caption
from engines.core.phrases import capitalised, counted, listed
from engines.core.seats import Role
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.decks import Deck
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.content.vocabulary import Element, Stat
from engines.games.locus.rules.board import Board
from engines.games.locus.text.wording import rules_text, type_line


class Emblem(NamedTuple):
    colour: str
    glyph: str


EMBLEMS = {
    Element.FLAME: Emblem("#c4432a", "fire"),
    Element.GALE: Emblem("#2f98a8", "weather-windy"),
    Element.GROVE: Emblem("#43893f", "leaf"),
    Element.TIDE: Emblem("#2f5fb8", "waves"),
    Element.STONE: Emblem("#94763f", "terrain"),
    Element.SHADE: Emblem("#6d419b", "moon-waning-crescent"),
    Element.MYSTERY: Emblem("#b0478f", "help"),
}
NO_ELEMENT = Emblem("#66717a", "circle-outline")
FIXITY = Emblem("#7cc4ff", "rhombus")
LOCUS = Emblem("#ecca7e", "star-four-points")

KIND_GLYPHS = {
    Kind.CHARACTER: "crown",
    Kind.ALLY: "account-group",
    Kind.ABILITY: "creation",
    Kind.EQUIPMENT: "sword",
    Kind.LOCATION: "map-marker",
    Kind.TWIST: "clover",
}

_TERMS = {
    Stat.POWER: "Power: more damage for winning a combat.",
    Stat.GUARD: "Guard: less damage from combat.",
    Stat.WARD: "Ward: less damage from cards.",
    Stat.PERSONALITY: "Personality: how many allies can be assigned.",
}


def emblems_of(card: Card) -> list[Emblem]:
    return [EMBLEMS[element] for element in card.elements] or [NO_ELEMENT]


def portrait_of(card: Card) -> Portrait:
    return Portrait(card.glyphs[0], tuple(each.colour for each in emblems_of(card)))


def describe(card: Card) -> str:
    """All that is printed on a card, and what its terms mean."""
    elements = listed(each.title() for each in card.elements) if card.elements else "No element"
    lines = [card.name, f"{type_line(card)} · {elements}"]
    if stats := card.stats:
        lines.append(
            f"Combat Level {stats.combat_level}, health {stats.health}, Armor {stats.armor}, "
            f"Personality {stats.personality}, Fixity {stats.fixity}, Locus {stats.locus}"
        )
    elif card.cost.fixity:
        lines.append(
            f"{'Travel Cost' if card.kind is Kind.LOCATION else 'Cost'} {card.cost.fixity}"
        )
    used = {effect.stat for ability in card.abilities for effect in ability.effects}
    return "\n".join([*lines, *rules_text(card), *(_TERMS[s] for s in _TERMS if s in used)])


def caption_of_card(card: Card) -> Caption:
    return Caption(portrait_of(card), card.name, type_line(card), describe(card))


def caption_of(deck: Deck) -> Caption:
    characters = deck.character_cards()
    if not characters:
        return Caption(Portrait("cards"), deck.name, "No characters yet", deck.about)
    elements = list(dict.fromkeys(each for card in characters for each in card.elements))
    ring = tuple(EMBLEMS[each].colour for each in elements) or (NO_ELEMENT.colour,)
    detail = listed(each.title() for each in elements) if elements else "No element"
    return Caption(Portrait(characters[0].glyphs[0], ring), deck.name, detail, deck.about)


def caption_on_shelf(deck: Deck) -> Caption:
    caption = caption_of(deck)
    if faults := list(deck.faults()):
        return Caption(caption.portrait, deck.name, "Unfinished", "\n".join(faults))
    return caption


def caption_of_scene(encounter: Encounter) -> Caption:
    ring = tuple(caption_of(deck).portrait.ring[0] for deck in encounter.decks)
    names = [deck.name for deck in encounter.decks]
    detail = " v ".join(names) if len(names) == 2 else capitalised(counted(len(names), "player"))
    return Caption(Portrait("sword-cross", ring), encounter.name, detail, encounter.text)


def caption_of_role(encounter: Encounter, role: Role) -> Caption:
    deck = caption_of(encounter.decks[role.side])
    return Caption(deck.portrait, role.name, deck.detail, deck.tip)


def back_of(board: Board, player: int, thickness: int = 0) -> CardBack:
    """In the colour of the deck's first element that no earlier deck has, so no two are alike."""
    taken: list[str] = []
    for deck in board.matchup.decks[: player + 1]:
        choices = (*caption_of(deck).portrait.ring, *(each.colour for each in EMBLEMS.values()))
        taken.append(next(each for each in choices if each not in taken))
    return CardBack(thickness, "locus", taken[-1])


def backdrop_of(location: Card) -> str:
    """The backdrop that has the name of its illustration, if there is one."""
    name = location.glyphs[0].removeprefix("art:locus/")
    return backdrop_for("locus", name) if name in backdrops_of("locus") else ""
