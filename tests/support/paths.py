"""Where the project and its sample files are."""

from pathlib import Path

ROOT = Path(__file__).parents[2]
SAMPLES = ROOT / "tests" / "samples"
FORMAT_1 = SAMPLES / "format-1"
