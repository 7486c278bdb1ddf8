"""Bringing up older content, so that it is played by the rules that it was stored under."""

from engines.core.phrases import slug
from engines.core.records import Json
from engines.games.wildcard.content.decks import ready_foes

_FORMAT_1_OPTIONS = {"crowding": False, "wound_limit": None}
_FORMAT_1_CAPS = {
    "cutthroat": 6, "crossbowman": 5, "wolf": 4, "skeleton": 4, "grave-priest": 7, "imp": 3,
    "gossip": 4, "chamberlain": 6,
}  # fmt: skip
"""The `falls_at` that a ready foe's name stood for."""


def migrate(version: int, kind: str, content: Json) -> Json:
    """A state says which rules it is under. Whatever is malformed is left for validation."""
    if version > 1:
        return content
    match kind, content:
        case "encounter", dict():
            return _encounter(content)
        case "adventure", {"scenes": list(scenes)}:
            return _with_members(content) | {"scenes": [_episode(each) for each in scenes]}
        case "party", {"journey": {"adventure": adventure} as journey}:
            brought_up = journey | {"adventure": migrate(version, "adventure", adventure)}
            return content | {"journey": brought_up}
    return content


def _episode(episode: Json) -> Json:
    match episode:
        case {"encounter": dict(encounter)}:
            return episode | {"encounter": _encounter(encounter)}
    return episode


def _encounter(encounter: dict[str, Json]) -> Json:
    if isinstance(options := encounter.get("options", {}), dict):
        options = _FORMAT_1_OPTIONS | options
    return _with_members(encounter) | {"options": options}


def _with_members(scene: Json) -> Json:
    sides = [side for side in ("party", "foes") if isinstance(scene.get(side), list)]
    return scene | {side: [_member(each) for each in scene[side]] for side in sides}


def _member(member: Json) -> Json:
    match member:
        case {"deck": str(name)}:
            return member | {"deck": _member(name)}
        case str(name) if cap := _FORMAT_1_CAPS.get(slug(name)):
            deck = next(each for each in ready_foes() if slug(each.name) == slug(name))
            return deck.but(falls_at=cap).model_dump(mode="json")
    return member
