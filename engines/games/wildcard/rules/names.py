"""What a scene calls its ranges and its zones."""

from engines.games.wildcard.content.vocabulary import BANDS, Band
from engines.games.wildcard.rules.board import Setting


def band_name(setting: Setting, band: Band) -> str:
    return setting.bands[BANDS.index(band)]


def place_name(setting: Setting, zone: int) -> str:
    return setting.places[zone - 1] if zone <= len(setting.places) else f"zone {zone}"
