"""The layers from which the window composes a portrait, in each game's style.

A portrait's glyph holds the place of each choice in these lists, so add only at their ends.
"""

import json
from collections.abc import Mapping

from shapely import union_all

from illustrations.canvas import Canvas
from illustrations.drawings import Drawing, Mark, marks_of
from illustrations.pages import PICTURE_PIXELS, SQUARE
from illustrations.palette import parse_colour
from illustrations.styles import Style

_CLOTH = "blue crimson green violet teal rust navy moss umber black grey cream red gold rose"
_CHOICES = {
    "face": "oval fine square round old elf goblin brute skull",
    "skin": "warm fair bronze deep pale toad red aqua grey bone",
    "mood": "calm fair proud stern sly glad fierce serene afraid wicked tusked hollow",
    "nose": "straight small broad hook hollow",
    "hair": "short cropped parted bob long braid bun curls wild spiky tonsure wig none",
    "locks": "brown black blond ginger red grey white pine blue lilac",
    "beard": "none stubble moustache pointed full long",
    "extra": "none freckles earring spectacles scar patch paint mask scarf",
    "hat": "none hood brim plumed cap beret flat top tricorn bandana turban veil wizard witch "
    "circlet crown helm plume horned kettle visor jester mitre wreath goggles horns antlers",
    "felt": _CLOTH,
    "wear": "tunic robe cloak armour tabard fur apron coat uniform ruff gown scarf rags bare bones",
    "cloth": _CLOTH,
    "trim": "gold silver white red black aqua tan",
    "item": "none sword dagger rapier axe hammer mace spear bow staff torch herbs key",
    "ground": "crimson rust brass pine teal navy plum coal",
}
_COLOURS = ("skin", "locks", "felt", "cloth", "trim")
_GROUNDS = {
    "virtue-walker": "gilt tint={}",
    "locus": "glass-portrait tint={}",
    "wildcard": "panel tint={}",
    "valoria": "vista high={}",
    "t13": "guilloche tint={}",
}
_PLACE = "-3,-2 1.06"
_FIGURE = (
    ("hat", "hat-{}-back?"),
    ("hair", "hair-{}-back?"),
    ("wear", "wear-{}-back?"),
    ("wear", "neck"),
    ("wear", "wear-{}"),
    ("face", "face-{}"),
    ("mood", "mood-{}"),
    ("beard", "beard-{}"),
    ("nose", "nose-{}"),
    ("extra", "extra-{}"),
    ("hair", "hair-{}"),
    ("hat", "hat-{}"),
)
"""The layers from back to front, each with the choice that decides it."""


def portrait_parts(game: str, parts: Mapping[str, Drawing], style: type[Style]) -> str:
    def marks(line: str) -> list[Mark]:
        return list(marks_of(line, parts, {each: f"@{each}" for each in _COLOURS}))

    def layer(choice: str, line: str, *, has_contour: bool, has_body: bool) -> dict[str, object]:
        drawn = {}
        for option in _CHOICES[choice].split():
            canvas = Canvas(SQUARE, style.tone)
            painter = style(canvas, head if choice in ("beard", "extra", "hair", "hat") else None)
            found = [] if option == "none" else marks(line.format(option))
            if has_contour:
                painter.paint_contour(found)
            if has_body:
                painter.paint(found)
            drawn[option] = canvas.fragment()
        return {"choice": choice, "svg": drawn}

    head = union_all([each.shape for each in marks(f"face-fine {_PLACE}")])
    figure = [(choice, f"{line} {_PLACE}") for choice, line in _FIGURE]
    layers = [
        layer("ground", _GROUNDS[game], has_contour=False, has_body=True),
        *(layer(*each, has_contour=True, has_body=False) for each in figure),
        *(layer(*each, has_contour=False, has_body=True) for each in figure),
        layer("item", "holding 34,36 .85 4 item={}", has_contour=True, has_body=True),
    ]
    document = {
        "opening": Canvas(SQUARE, style.tone).opening(PICTURE_PIXELS),
        "choices": {choice: options.split() for choice, options in _CHOICES.items()},
        "colours": {
            choice: {each: style.tone(parse_colour(each)).code for each in _CHOICES[choice].split()}
            for choice in _COLOURS
        },
        "layers": layers,
    }
    return json.dumps(document, indent=1) + "\n"
