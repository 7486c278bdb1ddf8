"""Portraits that users compose from parts. The glyph is `portrait:GAME/CODE`.

The code has one digit, in base 36, for each choice: a face, its skin, a hat and so on.
"""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from string import ascii_lowercase, digits
from typing import Self, TypedDict

import assets

_MARK = "portrait:"
_GLYPH = re.compile(f"{_MARK}([a-z0-9-]+)/([a-z0-9]+)")
_DIGITS = digits + ascii_lowercase


class _Layer(TypedDict):
    choice: str
    svg: dict[str, str]
    """For each option."""


class Parts(TypedDict):
    opening: str
    choices: dict[str, list[str]]
    """The options of each choice."""
    colours: dict[str, dict[str, str]]
    """For the choices that are colours. A layer says `@CHOICE@` where one goes."""
    layers: list[_Layer]


@lru_cache(maxsize=5)
def parts_of(game: str) -> Parts:
    parts: Parts = json.loads(assets.read_text(f"art/portraits/{game}.json"))
    return parts


def is_composed_portrait(glyph: str) -> bool:
    return glyph.startswith(_MARK)


@dataclass(frozen=True)
class ComposedPortrait:
    game: str
    """Whose style it is drawn in."""
    chosen: Mapping[str, str]

    @classmethod
    def plain(cls, game: str) -> Self:
        return cls(game, {choice: each[0] for choice, each in parts_of(game)["choices"].items()})

    @classmethod
    def parse(cls, glyph: str) -> Self | None:
        """An option that this version lacks, or a missing digit, counts as the first option."""
        if not (match := _GLYPH.fullmatch(glyph)):
            return None
        try:
            choices = parts_of(game := match[1])["choices"]
        except OSError:
            return None
        chosen = {
            choice: options[_DIGITS.index(digit)]
            for (choice, options), digit in zip(choices.items(), match[2], strict=False)
            if _DIGITS.index(digit) < len(options)
        }
        return cls(game, {**cls.plain(game).chosen, **chosen})

    def but(self, choice: str, option: str) -> Self:
        return type(self)(self.game, {**self.chosen, choice: option})

    @property
    def glyph(self) -> str:
        choices = parts_of(self.game)["choices"].items()
        code = "".join(_DIGITS[options.index(self.chosen[choice])] for choice, options in choices)
        return f"{_MARK}{self.game}/{code}"

    @property
    def svg(self) -> str:
        parts = parts_of(self.game)
        layers = (layer["svg"][self.chosen[layer["choice"]]] for layer in parts["layers"])
        text = "\n".join((parts["opening"], *layers, "</svg>"))
        for choice, codes in parts["colours"].items():
            text = text.replace(f"@{choice}@", codes[self.chosen[choice]])
        return text
