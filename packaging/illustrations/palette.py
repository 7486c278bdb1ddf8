"""The colours that drawings name. Each style then tones them in its own way."""

from typing import NamedTuple

_NAMED = """
    ink 1a1418  black 2b2830  coal 45424c  slate 5d6878  grey 8d9098  steel b4c0cc  silver dde4ea
    white fbf8f0  cream f3e4c0  bone e6dcc0  sand dcbf85  straw e8c55a  gold f0b429  brass c8963a
    yellow ffe066  amber ff9d1f  orange ee6c1e  red d1352b  crimson 9c1f32  wine 611a30
    rust b0512a  tan b98552  brown 7d4f2e  umber 4d3222  clay c9784a  stone 9c9484  olive 7c8038
    lime a9d14a  green 44973f  moss 56743c  pine 1f5538  mint a6ecc8  teal 1f8f8a  aqua 62d2d8
    ice cdeef7  sky 7db9ea  blue 2f66c4  navy 1e2f66  night 161936  lilac b79be8  violet 7545b8
    plum 45246b  pink f08fa8  rose d2527f  ginger d2682a  blond e9c672
    fair f7d2b0  warm e6b083  bronze c58757  deep 8f5a3a  pale dfdde6  toad 8fb052
""".split()  # noqa: SIM905
NAMED = dict(zip(_NAMED[::2], _NAMED[1::2], strict=True))


class Colour(NamedTuple):
    red: float
    green: float
    blue: float
    opacity: float = 1.0
    slot: str = ""
    """In a portrait's part, the choice whose colour the window puts here."""

    @property
    def code(self) -> str:
        if self.slot:
            return f"@{self.slot}@"
        return "#" + "".join(f"{round(255 * min(1, max(0, each))):02x}" for each in self[:3])

    @property
    def luminance(self) -> float:
        red, green, blue = (
            each / 12.92 if each <= 0.04045 else ((each + 0.055) / 1.055) ** 2.4
            for each in self[:3]
        )
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)

    def mixed(self, other: "Colour", share: float) -> "Colour":
        red, green, blue = (a + (b - a) * share for a, b in zip(self[:3], other[:3], strict=True))
        return self._replace(red=red, green=green, blue=blue)

    def scaled(self, factor: float) -> "Colour":
        return self.mixed(Colour(0, 0, 0), 1 - factor)

    def saturated(self, factor: float) -> "Colour":
        grey = 0.3 * self.red + 0.55 * self.green + 0.15 * self.blue
        return self.mixed(Colour(grey, grey, grey), 1 - factor)

    def faded(self, opacity: float) -> "Colour":
        return self._replace(opacity=opacity)


def parse_colour(word: str) -> Colour:
    """A name or six hex digits, and perhaps an opacity in percent: `gold`, `1a1418/40`."""
    name, _, percent = word.partition("/")
    opacity = int(percent or 100) / 100
    if name.startswith("@"):
        return Colour(0.5, 0.5, 0.5, opacity, name[1:])
    red, green, blue = (each / 255 for each in bytes.fromhex(NAMED.get(name, name)))
    return Colour(red, green, blue, opacity)
