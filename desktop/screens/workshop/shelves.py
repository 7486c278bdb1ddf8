"""The shelves that every game has: encounters, and in a role-playing game, adventures."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from desktop.library.shelf import Shelf
from desktop.registry import ui_of
from desktop.theme.drawing import Portrait
from desktop.widgets.tiles import Caption
from engines.adventures.parties import heroes_of
from engines.adventures.scene_graph import adventure_rules_of, encounter_rules_of
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import FOES, PARTY, Sheet
from engines.core.phrases import capitalised, counted
from engines.files.library import Library
from engines.party.adventure import AnyAdventure, Story
from engines.party.adventure_rules import AdventureRules
from engines.registry import GameInfo


def encounters_of(info: GameInfo) -> Shelf[Any]:
    game, encounter_rules = info.game, encounter_rules_of(info.game)
    party = encounter_rules.sheets(_starter(info), PARTY)
    blank = next(iter(encounter_rules.templates(party).values())).but(name="New encounter")
    ready = {"Ready encounters": game.encounters()}
    caption_of = ui_of(info.id).caption_of_scene
    return Shelf(game, "Encounters", "encounter", blank, lambda: ready, caption_of)


def adventures_of(info: GameInfo) -> Shelf[Any]:
    encounter_rules = adventure_rules_of(info.game)
    party = encounter_rules.sheets(_starter(info), PARTY)
    scenes = [
        {"story": Story(name="Setting out")},
        {"encounter": encounter_rules.templates(party)["Fight"]},
    ]
    fields = {"name": "New adventure", "party": party, "scenes": scenes}
    blank = encounter_rules.adventure_type.model_validate(fields)
    ready = {"Ready adventures": encounter_rules.adventures}
    return Shelf(info.game, "Adventures", "adventure", blank, lambda: ready, caption_of_adventure)


def caption_of_adventure(adventure: AnyAdventure) -> Caption:
    size = f"{counted(len(adventure.scenes), 'scene')} for {_heroes(adventure.party)}"
    return Caption(Portrait("map-legend"), adventure.name, capitalised(size), adventure.text)


def shelf_holding(info: GameInfo, sheet: Sheet) -> Shelf[Any]:
    return next(each for each in ui_of(info.id).shelves if isinstance(sheet, type(each.blank)))


def caption_of_sheet(info: GameInfo, sheet: Sheet) -> Caption:
    return shelf_holding(info, sheet).caption_of(sheet)


def candidates(info: GameInfo, library: Library, side: int) -> dict[str, Sequence[Sheet]]:
    """Those who could join a side, under headings."""
    encounter_rules, shelf = encounter_rules_of(info.game), ui_of(info.id).sides[side]
    own = library.items(info.game, type(shelf.blank)).values()
    return {
        "Yours": [each for each in own if side != PARTY or encounter_rules.can_lead(each)],
        "Ready": encounter_rules.ready(side),
    }


def own_foes(info: GameInfo, library: Library, party: Sequence[Sheet]) -> list[Sheet]:
    """Where heroes and foes share a shelf, whoever has been in a party of the user's is a hero."""
    game, rules = info.game, encounter_rules_of(info.game)
    parties = [
        party,
        *(rules.sheets(e, PARTY) for e in library.items(game, game.encounter_type).values()),
    ]
    if isinstance(rules, AdventureRules):
        parties += [each.heroes for each in library.items(game, rules.party_type).values()]
    heroes = {hero.name for each in (*parties, rules.ready(PARTY)) for hero in each}
    heroes -= {
        each.name for each in rules.ready(FOES) if rules.is_leader(each) or rules.fellows(each)
    }
    own = [each for each in candidates(info, library, FOES)["Yours"] if each.name not in heroes]
    return [*ui_of(info.id).loose_foes(library), *own]


def usual_party(info: GameInfo, library: Library) -> Sequence[Sheet]:
    """The user's party, or deck, that was last changed. With none, it is empty."""
    game, rules = info.game, encounter_rules_of(info.game)
    found: dict[Path, Sequence[Sheet]]
    if isinstance(rules, AdventureRules):
        found = {at: heroes_of(e) for at, e in library.items(game, rules.party_type).items()}
    else:
        decks = library.items(game, type(ui_of(info.id).sides[PARTY].blank))
        found = {at: [deck] for at, deck in decks.items() if rules.can_lead(deck)}
    newest_first = sorted(found, key=os.path.getmtime, reverse=True)
    return next(filter(None, map(found.get, newest_first)), ())


def newer_versions(info: GameInfo, library: Library, *sheets: Sheet) -> list[Sheet | None]:
    """A scene or a party holds a copy of each sheet. The library's may since have been edited."""
    kinds: set[Any] = {*map(type, sheets)}
    shelves = {kind: library.items(info.game, kind).values() for kind in kinds}

    def newer(sheet: Sheet) -> Sheet | None:
        namesakes = [each for each in shelves[type(sheet)] if each.name == sheet.name]
        return None if sheet in namesakes else next(iter(namesakes), None)

    return [*map(newer, sheets)]


def adventures_in(info: GameInfo, library: Library) -> list[AnyAdventure]:
    encounter_rules = adventure_rules_of(info.game)
    return [
        *library.items(info.game, encounter_rules.adventure_type).values(),
        *encounter_rules.adventures,
    ]


def _starter(info: GameInfo) -> EncounterBase:
    starter: EncounterBase = info.game.encounters()[0]
    return starter


def _heroes(party: Sequence[Sheet]) -> str:
    return counted(len(party), "hero", "heroes")
