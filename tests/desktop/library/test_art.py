import json
import re
from collections import defaultdict

import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

import assets
from desktop.games.valoria.art.cards import picture_of
from desktop.games.virtue_walker.art import cards
from desktop.theme import colours
from desktop.theme.backdrops import backdrop_for, backdrops_of, draw_backdrop
from desktop.theme.composed_portraits import ComposedPortrait, parts_of
from desktop.theme.illustrations import illustration_svg, illustrations_of
from desktop.theme.pictures import draw_picture
from engines.games.locus.content.cards import Kind, ready_cards
from engines.games.valoria.content.gear import CONSUMABLES, UNARMED, weapons
from engines.games.virtue_walker.content.wheel import Suit
from engines.registry import GAME_INFO

CONTENT = {
    "virtue-walker": ("virtue_walker/heroes.json", "virtue_walker/foes.json"),
    "locus": assets.list_folder("locus/cards"),
    "wildcard": ("wildcard/heroes.json", "wildcard/foes.json", "wildcard/actions.json"),
    "valoria": ("valoria/heroes.json", "valoria/foes.json", "valoria/spells.json"),
    "t13": ("t13/characters.json",),
}


def glyphs_in(data):
    """Each name in a document that has a glyph, with that glyph."""
    if isinstance(data, dict):
        if "glyph" in data or "glyphs" in data:
            yield data["name"], data.get("glyph") or data["glyphs"][0]
        data = list(data.values())
    if isinstance(data, list):
        for each in data:
            yield from glyphs_in(each)


def painted(draw, side=24):
    image = QImage(side, side, QImage.Format.Format_RGB32)
    image.fill(QColor("#f0f"))
    with QPainter(image) as painter:
        draw(painter, QRectF(image.rect()))
    return image


def picture(glyph):
    return painted(lambda painter, box: draw_picture(painter, glyph, box, 0))


def luminance(code):
    parts = QColor(code).getRgbF()[:3]
    red, green, blue = (c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in parts)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


@pytest.mark.parametrize("game", GAME_INFO)
def test_every_ready_character_and_card_has_a_picture_that_no_other_shares(game):
    names = defaultdict(set)
    for path in (*CONTENT[game], *assets.list_folder(f"lessons/{game}")):
        for name, glyph in glyphs_in(json.loads(assets.read_text(path))):
            assert glyph in illustrations_of(game), name
            names[illustration_svg(glyph)].add(name)
    assert len(names) >= 10
    assert [each for each in names.values() if len(each) > 1] == []


def test_valorias_standard_gear_is_illustrated_and_other_gear_keeps_its_glyph():
    gear = (*weapons(), UNARMED, *CONSUMABLES)
    assert {picture_of(each) for each in gear} <= set(illustrations_of("valoria"))
    assert picture_of(UNARMED.but(glyph="paw")) == "paw"


@pytest.mark.parametrize("game", GAME_INFO)
def test_every_ready_encounter_has_a_backdrop_of_its_own(game):
    names = [each.backdrop for each in GAME_INFO[game].game.encounters()]
    assert len(set(names)) == len(names)
    assert set(names) <= set(backdrops_of(game)[1:])
    assert backdrop_for(game, None) == backdrop_for(game, "../lost") == f"{game}/default"


def test_every_suit_of_the_vyozha_deck_is_illustrated():
    pictures = {cards.picture_of(each, is_domain=d) for each in Suit for d in (False, True)}
    assert len(pictures & set(illustrations_of("virtue-walker"))) == 12


def test_every_ready_location_has_a_backdrop():
    locations = [each for each in ready_cards().values() if each.kind is Kind.LOCATION]
    names = {each.glyphs[0].removeprefix("art:locus/") for each in locations}
    assert names
    assert names <= set(backdrops_of("locus"))


@pytest.mark.parametrize("game", GAME_INFO)
def test_quiet_text_can_be_read_on_every_colour_of_every_backdrop(game):
    svgs = (assets.read_text(f"art/backdrops/{game}/{name}.svg") for name in backdrops_of(game))
    brightest = max(map(luminance, set(re.findall(r'"(#[0-9a-f]{6})"', "".join(svgs)))))
    assert (luminance(colours.MUTED) + 0.05) / (brightest + 0.05) >= 4.5


def test_a_backdrop_covers_its_box(qapp):
    image = painted(lambda painter, box: draw_backdrop(painter, "wildcard/ferry", box))
    found = {image.pixelColor(x, y).name() for x in range(24) for y in range(24)}
    assert len(found) > 20
    assert max(map(luminance, found)) < 0.05


@pytest.mark.parametrize(
    "glyph", ["art:locus/lost", "art:../icon", "portrait:chess/00", "portrait:"]
)
def test_a_picture_that_this_version_lacks_is_not_drawn(qapp, glyph):
    assert picture(glyph) == painted(lambda painter, box: None)


def test_a_saved_portrait_keeps_its_meaning():
    portrait = ComposedPortrait.parse("portrait:t13/42315341d5247a6")
    assert " ".join(portrait.chosen.values()) == (
        "old bronze stern small braid ginger full freckles witch rust cloak teal gold torch plum"
    )


@pytest.mark.parametrize("game", GAME_INFO)
def test_every_option_of_a_portrait_changes_it_and_survives_its_glyph(game):
    base = ComposedPortrait.plain(game).but("wear", "cloak")
    for choice, options in parts_of(game)["choices"].items():
        portraits = [base.but(choice, each) for each in options]
        assert len({each.svg for each in portraits}) == len(options), choice
        assert all(ComposedPortrait.parse(each.glyph) == each for each in portraits)
    assert len(base.glyph) <= 40
    assert "@" not in base.svg


def test_illustrations_and_portraits_are_drawn(qapp):
    base = ComposedPortrait.plain("valoria")
    glyphs = "art:locus/kestrel", base.glyph, base.but("skin", "toad").glyph, "account"
    assert len({bytes(picture(each).constBits()) for each in glyphs}) == len(glyphs)
