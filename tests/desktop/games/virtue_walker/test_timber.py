from desktop.games.virtue_walker.art import timber
from desktop.games.virtue_walker.art.captions import INKS
from desktop.theme.colours import PARCHMENT
from tests.desktop.library.test_art import luminance


def test_all_lettering_has_a_contrast_of_four_and_a_half():
    for ink in (timber.GILT, timber.BRIGHT_GILT, timber.IVORY, timber.EMBER):
        assert (luminance(ink) + 0.05) / (luminance(timber.OAK) + 0.05) >= 4.5, ink
    for ink in INKS.values():
        assert (luminance(PARCHMENT) + 0.05) / (luminance(ink) + 0.05) >= 4.5, ink
