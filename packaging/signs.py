"""Draw the signs that our typefaces lack into a small font. It needs the `art` extra."""

from pathlib import Path

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.svgLib.path import parse_path

FAMILY = "Facedown Signs"
FILE = Path(__file__).resolve().parent.parent / "assets/art/signs.ttf"
EM, ASCENT, DESCENT = 1000, 800, 200
"""Less than any of the typefaces has, so that a sign never makes its line taller."""
_MADE = 3_850_000_000
"""A fixed date, so that the same signs give the same file."""

# Each has its width, and an outline that runs clockwise, with y going up from the baseline.
SIGNS = {
    "♠": (
        820,
        "M410 740Q480 640 620 520Q750 410 750 290Q750 120 590 120Q500 120 445 200Q455 70 540 0"
        "H280Q365 70 375 200Q320 120 230 120Q70 120 70 290Q70 410 200 520Q340 640 410 740Z",
    ),
    "♣": (
        860,
        "M430 740Q600 740 600 575Q600 505 545 440Q590 460 635 460Q800 460 800 290"
        "Q800 120 635 120Q525 120 465 225Q470 75 560 0H300Q390 75 395 225Q335 120 225 120"
        "Q60 120 60 290Q60 460 225 460Q270 460 315 440Q260 505 260 575Q260 740 430 740Z",
    ),
    "♦": (740, "M370 745Q500 530 675 365Q500 200 370 -15Q240 200 65 365Q240 530 370 745Z"),
    "▸": (560, "M110 540L470 330L110 120Z"),
    "▾": (560, "M70 500H490L280 140Z"),
    "✕": (
        760,
        "M160 640L380 420L600 640L660 580L440 360L660 140L600 80L380 300L160 80L100 140"
        "L320 360L100 580Z",
    ),
}


def main() -> None:
    names = {sign: f"uni{ord(sign):04X}" for sign in SIGNS}
    glyphs, metrics = {}, {}
    box = (600, "M80 0V700H520V0ZM140 60H460V640H140Z")
    for name, (width, outline) in {".notdef": box, **{names[s]: SIGNS[s] for s in SIGNS}}.items():
        parse_path(outline, pen := TTGlyphPen(None))
        glyphs[name] = pen.glyph()
        metrics[name] = width, min(x for x, _ in glyphs[name].coordinates)
    font = FontBuilder(EM)
    font.updateHead(created=_MADE, modified=_MADE)
    font.setupGlyphOrder(list(glyphs))
    font.setupCharacterMap({ord(sign): name for sign, name in names.items()})
    font.setupGlyf(glyphs)
    font.setupHorizontalMetrics(metrics)
    font.setupHorizontalHeader(ascent=ASCENT, descent=-DESCENT)
    titles = dict.fromkeys(("familyName", "fullName", "uniqueFontIdentifier"), FAMILY)
    font.setupNameTable(titles | {"styleName": "Regular", "psName": FAMILY.replace(" ", "")})
    # Qt falls back only on a font that claims the text's script, so this one claims Latin.
    latin = {"ulUnicodeRange1": 1, "ulCodePageRange1": 1}
    font.setupOS2(usWinAscent=ASCENT, usWinDescent=DESCENT, fsType=0, **latin)
    font.setupPost()
    font.save(FILE)


if __name__ == "__main__":
    main()
