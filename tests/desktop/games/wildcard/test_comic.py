from itertools import product

import assets
from desktop.games.wildcard.art import comic
from desktop.games.wildcard.art.captions import EMOTION_STYLES
from desktop.games.wildcard.art.zones import WORDS_OF_SCENERY, scenery_of
from tests.desktop.library.test_art import luminance


def test_all_lettering_has_a_contrast_of_four_and_a_half():
    inks = [comic.PENCIL, comic.RED, comic.GREEN, comic.BLUE]
    inks += [each.ink for each in EMOTION_STYLES.values()]
    fills = (
        comic.PAPER,
        comic.NEWSPRINT,
        comic.YELLOW,
        comic.CORAL,
        comic.SKY,
        comic.LIME,
        comic.LILAC,
    )
    for ink, paper in (*product(inks, [comic.PAPER]), *product([comic.INK], fills)):
        assert (luminance(paper) + 0.05) / (luminance(ink) + 0.05) >= 4.5, (ink, paper)


def test_a_zone_takes_its_scenery_from_its_name():
    names = "Willows", "Lych-gate", "The old bridge", "zone 4"
    assert [scenery_of(each, 0) for each in names] == ["trees", "gate", "bridge", "trees"]
    for name in WORDS_OF_SCENERY:
        assert "<svg" in assets.read_text(f"art/scenery/wildcard/{name}.svg")
