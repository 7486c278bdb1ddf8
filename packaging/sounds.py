"""Synthesise the table's sounds into assets/sounds. Run: python packaging/sounds.py

Every sound is short and dry, and is made of filtered noise and decaying tones.
"""

import wave
from array import array
from collections.abc import Callable
from math import exp, pi, sin
from pathlib import Path
from random import Random

RATE = 22_050
VARIANTS = 3
FOLDER = Path(__file__).parents[1] / "assets" / "sounds"
Samples = list[float]


def noise(
    random: Random, seconds: float, pitch: float, decay: float, attack: float = 0.001
) -> Samples:
    """White noise through a resonant band-pass filter. `decay` and `attack` are in seconds."""
    low = band = 0.0
    turn, samples = 2 * sin(pi * pitch / RATE), []
    for time in _times(seconds):
        low += turn * band
        band += turn * (random.uniform(-1, 1) - low - 0.9 * band)
        samples.append(band * min(1, time / attack) * exp(-time / decay))
    return samples


def tone(seconds: float, pitch: float, decay: float, glide: float = 0) -> Samples:
    """A sine whose pitch starts `glide` times higher, as a struck drum's does."""
    phase, samples = 0.0, []
    for time in _times(seconds):
        phase += 2 * pi * pitch * (1 + glide * exp(-time / 0.03)) / RATE
        samples.append(sin(phase) * min(1, time / 0.002) * exp(-time / decay))
    return samples


def bell(pitch: float, decay: float) -> Samples:
    partials = ((1, 1.0), (2, 0.3), (3, 0.12), (4.2, 0.05))
    return mix(*((0, gain, tone(5 * decay, pitch * n, decay / n)) for n, gain in partials))


def mix(*parts: tuple[float, float, Samples]) -> Samples:
    """Each part is a start in seconds, a gain and its samples."""
    total = [0.0] * max(round(start * RATE) + len(samples) for start, _, samples in parts)
    for start, gain, samples in parts:
        for index, sample in enumerate(samples, round(start * RATE)):
            total[index] += gain * sample
    return total


def notes(gap: float, decay: float, *semitones: int) -> Samples:
    """Bells, counted from the A at 440 Hz."""
    pitches = [440 * 2 ** (each / 12) for each in semitones]
    return mix(*((at * gap, 1, bell(pitch, decay)) for at, pitch in enumerate(pitches)))


def slide(random: Random) -> Samples:
    return noise(random, 0.2, random.uniform(2200, 3000), 0.045, attack=0.06)


def place(random: Random) -> Samples:
    snap = noise(random, 0.06, random.uniform(1500, 2200), 0.009)
    return mix((0, 1, snap), (0, 0.5, tone(0.1, random.uniform(140, 180), 0.018)))


def flip(random: Random) -> Samples:
    return mix((0, 0.6, noise(random, 0.09, 3000, 0.03, attack=0.04)), (0.08, 1, place(random)))


def shuffle(random: Random) -> Samples:
    starts = [0.022 * index * (1 - index / 90) + random.uniform(0, 0.006) for index in range(24)]
    ticks = [(at, random.uniform(0.4, 1), noise(random, 0.03, 2800, 0.005)) for at in starts]
    return mix(*ticks, (0.44, 0.8, place(random)))


def dice(random: Random) -> Samples:
    clicks = []
    for _ in range(3):
        start, gap, pitch = random.uniform(0, 0.06), random.uniform(0.1, 0.14), random.random()
        for bounce in range(5):
            ring = tone(0.04, 1500 + 1100 * pitch, 0.006)
            click = mix((0, 1, noise(random, 0.03, 2600, 0.003)), (0, 0.6, ring))
            clicks.append((start, 0.68**bounce, click))
            start, gap = start + gap, gap * 0.68
    return mix(*clicks)


def blow(random: Random) -> Samples:
    thud = tone(0.28, random.uniform(85, 110), 0.06, glide=1.5)
    return mix((0, 1, thud), (0, 1.3, noise(random, 0.14, random.uniform(700, 1100), 0.028)))


def block(random: Random) -> Samples:
    pitch = random.uniform(620, 760)
    rings = [(0, 0.5 / n, tone(0.25, pitch * n, 0.07 / n)) for n in (1, 2.76, 5.4)]
    return mix(*rings, (0, 0.8, noise(random, 0.04, 3000, 0.006)))


def fall(random: Random) -> Samples:
    drop = tone(0.6, random.uniform(55, 65), 0.15, glide=2)
    return mix((0, 1, drop), (0, 1.6, noise(random, 0.4, 350, 0.09)), (0.19, 0.4, blow(random)))


RECIPES: dict[str, tuple[float, Callable[[Random], Samples]]] = {
    "slide": (0.18, slide),
    "place": (0.35, place),
    "flip": (0.35, flip),
    "shuffle": (0.25, shuffle),
    "dice": (0.35, dice),
    "blow": (0.6, blow),
    "block": (0.3, block),
    "fall": (0.7, fall),
    "heal": (0.22, lambda random: notes(0.06, 0.1, 7, random.choice((11, 12, 14)), 19)),
    "your-turn": (0.16, lambda random: notes(random.uniform(0.07, 0.1), 0.09, 3, 10)),
    "win": (0.45, lambda random: notes(0.11, 0.22, 3, 7, 10, random.choice((15, 19)))),
    "loss": (0.4, lambda random: notes(random.uniform(0.18, 0.22), 0.22, -2, -6, -9, -14)),
}
"""Each sound's peak, as a share of the loudest possible, and its recipe."""


def _times(seconds: float) -> list[float]:
    return [index / RATE for index in range(round(seconds * RATE))]


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for name, (peak, recipe) in RECIPES.items():
        for variant in range(1, VARIANTS + 1):
            samples = recipe(Random(f"{name} {variant}"))
            gain = 32_767 * peak / max(map(abs, samples))
            with wave.open(str(FOLDER / f"{name}-{variant}.wav"), "wb") as file:
                file.setparams((1, 2, RATE, 0, "NONE", ""))
                file.writeframes(array("h", [round(gain * each) for each in samples]))


if __name__ == "__main__":
    main()
