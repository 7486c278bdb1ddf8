"""The shelves that every game has: encounters, and in a role-playing game, adventures."""

from collections.abc import Sequence
from typing import Any

from desktop.library.shelf import Shelf
from desktop.look.drawing import Portrait
from desktop.systems.system import System
from desktop.widgets.tiles import Caption
from engines.core.adventure import AnyAdventure, Story
from engines.core.director import PARTY, Sheet
from engines.core.phrases import capitalised, counted
from engines.core.staging import Staged
from engines.files.library import Library
from engines.prep.course import campaigner_of, director_of


def encounters_of(system: System) -> Shelf[Any]:
    game, director = system.game, director_of(system.game)
    party = director.sheets(_starter(system), PARTY)
    blank = next(iter(director.templates(party).values())).but(name="New encounter")
    ready = {"Ready encounters": game.encounters()}
    caption_of = system.desk().caption_of_scene
    return Shelf(game, "Encounters", "encounter", blank, lambda: ready, caption_of)


def adventures_of(system: System) -> Shelf[Any]:
    director = campaigner_of(system.game)
    party = director.sheets(_starter(system), PARTY)
    scenes = [
        {"story": Story(name="Setting out")},
        {"encounter": director.templates(party)["Fight"]},
    ]
    fields = {"name": "New adventure", "party": party, "scenes": scenes}
    blank = director.adventure_type.model_validate(fields)
    ready = {"Ready adventures": director.adventures}
    return Shelf(system.game, "Adventures", "adventure", blank, lambda: ready, caption_of_adventure)


def caption_of_adventure(adventure: AnyAdventure) -> Caption:
    size = f"{counted(len(adventure.scenes), 'scene')} for {_heroes(adventure.party)}"
    return Caption(Portrait("map-legend"), adventure.name, capitalised(size), adventure.text)


def shelf_holding(system: System, sheet: Sheet) -> Shelf[Any]:
    return next(each for each in system.desk().shelves if isinstance(sheet, type(each.blank)))


def caption_of_sheet(system: System, sheet: Sheet) -> Caption:
    return shelf_holding(system, sheet).caption_of(sheet)


def candidates(system: System, library: Library, side: int) -> dict[str, Sequence[Sheet]]:
    """Those who could join a side, under headings."""
    director, shelf = director_of(system.game), system.desk().sides[side]
    own = library.items(system.game, type(shelf.blank)).values()
    return {
        "Yours": [each for each in own if side != PARTY or director.can_lead(each)],
        "Ready": director.ready(side),
    }


def newer_versions(system: System, library: Library, *sheets: Sheet) -> list[Sheet | None]:
    """A scene or a party holds a copy of each sheet. The library's may since have been edited."""
    kinds: set[Any] = {*map(type, sheets)}
    shelves = {kind: library.items(system.game, kind).values() for kind in kinds}

    def newer(sheet: Sheet) -> Sheet | None:
        namesakes = [each for each in shelves[type(sheet)] if each.name == sheet.name]
        return None if sheet in namesakes else next(iter(namesakes), None)

    return [*map(newer, sheets)]


def adventures_in(system: System, library: Library) -> list[AnyAdventure]:
    director = campaigner_of(system.game)
    return [*library.items(system.game, director.adventure_type).values(), *director.adventures]


def _starter(system: System) -> Staged:
    starter: Staged = system.game.encounters()[0]
    return starter


def _heroes(party: Sequence[Sheet]) -> str:
    return counted(len(party), "hero", "heroes")
