"""Draw the pictures, backdrops and portrait parts into `assets/art/`. See `docs/art.md`."""

import argparse
from fnmatch import fnmatch
from pathlib import Path

from illustrations import pages
from illustrations.drawings import read_drawings
from illustrations.portrait_parts import portrait_parts
from illustrations.styles import STYLES

_SOURCE = Path(__file__).parent / "illustrations"
_ART = Path(__file__).parent.parent / "assets" / "art"
_FOLDERS = {"pictures": pages.picture, "scenery": pages.picture, "backdrops": pages.backdrop}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("patterns", nargs="*", default=["*"], help="such as 'pictures/locus/*'")
    patterns = parser.parse_args().patterns
    parts = read_drawings(*sorted(_SOURCE.glob("parts/*.txt")))

    def is_wanted(name: str) -> bool:
        return any(fnmatch(name, pattern) for pattern in patterns)

    for game, style in STYLES.items():
        for folder, draw in _FOLDERS.items():
            drawings = read_drawings(*sorted(_SOURCE.glob(f"{folder}/{game}*.txt")))
            for name, drawing in drawings.items():
                if is_wanted(path := f"{folder}/{game}/{name}"):
                    _write(f"{path}.svg", draw(drawing, parts, style))
        if is_wanted(path := f"portraits/{game}"):
            _write(f"{path}.json", portrait_parts(game, parts, style))


def _write(name: str, text: str) -> None:
    path = _ART / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
