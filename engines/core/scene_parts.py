"""The places and the families of foes from which a game's scenes are generated."""

from functools import cache

from pydantic import Field

import assets
from engines.core.records import Json, Name, Prose, Record


class Place(Record):
    name: Name
    at: Name
    """It ends a scene's name, as in "on the King's Road"."""
    lines: tuple[Prose, ...]
    """Any one of them opens what is read aloud."""
    fields: dict[str, Json]
    """What it sets in the encounter, such as the backdrop and the tags."""


class Family(Record):
    name: Name
    kind: Name = "Fight"
    """Of its scenes, as the game's `templates` names it."""
    places: tuple[Name, ...]
    """Where it is at home."""
    titles: tuple[Name, ...]
    """Any one of them opens a scene's name, as in "Ambush"."""
    pack: tuple[Prose, ...] = ()
    """Any one of them tells of several followers, whichever and however many they are."""
    arrivals: dict[Name, Prose] = Field(default_factory=dict)
    """By name, what tells of a leader with followers, or of a loner."""


class SceneParts(Record):
    places: tuple[Place, ...]
    families: tuple[Family, ...]


@cache
def scene_parts(folder: str) -> SceneParts:
    return SceneParts.model_validate_json(assets.read_text(f"{folder}/scene_parts.json"))
