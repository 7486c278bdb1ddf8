from pathlib import Path

import pytest

from engines.files import deck_lists, documents
from engines.files.loose import Wanted
from engines.files.problems import BadFile
from engines.games.locus.content.cards import ready_cards
from engines.games.locus.content.decks import starter_decks
from engines.games.virtue_walker.content.characters import standard_deck
from engines.games.wildcard.content.decks import ready_foes, ready_heroes
from engines.registry import GAMES

ODD_NAMES = ["7 Sins", "Agent x4", "Unit #9", "Éa’s Wrath"]
OWN = [ready_cards()["spark"].but(name=name) for name in ODD_NAMES]


def read(text, system=None):
    return documents.parse(
        text, Path("my_deck.txt"), Wanted(system, own=lambda game, part: OWN * (game.id == "locus"))
    )


def problems(text, system=None):
    with pytest.raises(BadFile) as raised:
        read(text, system)
    return [str(each) for each in raised.value.problems]


def test_every_deck_that_ships_reads_back_from_its_list():
    decks = {
        "locus": starter_decks(),
        "virtue-walker": [standard_deck()],
        "wildcard": ready_heroes() + ready_foes(),
    }
    for system, shipped in decks.items():
        for deck in shipped:
            found = read(deck_lists.written(GAMES[system].deck_list_format, deck))
            assert (found.system, found.warnings) == (system, ())
            assert found.content.model_dump() == deck.model_dump()


@pytest.mark.parametrize(
    "lines",
    [
        *("4 Ember Sprite", "4x Ember Sprite", "4 X Ember Sprite", "4×Ember Sprite"),
        *("Ember Sprite x4", "Ember Sprite × 4", "Ember Sprite (4)", "x4 Ember Sprite"),
        *("4\tEmber Sprite", "Ember Sprite\t4.0", 'Count,Name\n"4","Ember Sprite"'),
        "ember  sprite\nEMBER SPRITE\n\n2 Ember\u00a0Sprite",
        "# 1 Spark\n// Spark\n- 4 Ember Sprite  # cheap\n0 Spark",
        "Allies (4)\n4 Ember Sprite\nTwists of Fate: 0\nTotal: 4 cards",
        "== Support ==\nLittle ones:\n3 Ember Sprite\nSpares (1)\n1 Ember Sprite",
        *("4 Ember Sprite (LOC) 12", "4 Ember Sprite (2XM) 12a *F*", "4 [LOC:12] Ember Sprite"),
        *("4 Ember Sprite LOC 12", "Ember Sprite (LOC) x4", "4 Ember Sprite <showcase> [LOC] (F)"),
        "4x Ember Sprite (loc) 12 *F* [Burn,Cheap] ^Have,#37d67a^",
        "3 Ember Sprite `Burn` #!Cheap\nEmber Sprite (LOC) 12",
        "4 \x1b[32mEmber Sprite\x1b[0m",
        "4 Ember Sprite (LOC 12)",
        "About\nName my deck\n\nDeck\n4 Ember Sprite",
        "```text\n4 Ember Sprite\n```\n",
    ],
)
def test_the_ways_that_people_write_four_of_a_card(lines):
    found = read(lines)
    assert (found.content.name, found.content.support) == ("my deck", {"Ember Sprite": 4})
    assert found.warnings == ()


def test_the_whole_name_is_tried_first_and_the_deck_takes_a_copy_of_ones_own_cards():
    deck = read("7 Sins\n2 7 sins\nAgent x4\nAgent x4 x2\n3 Unit #9 # why\nea's wrath").content
    assert deck.support == {"7 Sins": 3, "Agent x4": 3, "Unit #9": 3, "Éa’s Wrath": 1}
    assert set(deck.cards) == set(OWN)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
@pytest.mark.parametrize("newline", ["\r\n", "\r"])
def test_a_list_reads_the_same_as_any_editor_leaves_it(tmp_path, encoding, newline):
    (path := tmp_path / "deck.TXT").write_text("Zoë’s\n\nSpark ×2\n", encoding, newline=newline)
    deck = documents.read(path).content
    assert (deck.name, deck.support) == ("Zoë’s", {"Spark": 2})


def test_the_order_of_lines_makes_no_difference_and_the_scale_follows_the_characters():
    lines = ["Sirocco", "4 Spark", "Kesh the Kindler", "Captain Vail", "1 Melt"]
    assert read("\n".join(lines)).content == read("\n".join(lines[::-1])).content
    assert read("Kesh the Kindler\nPip Longshot").content.scale == 10


def test_an_unknown_name_is_reported_with_its_line_and_the_nearest():
    assert problems("Burn\n\n4 Sprak\n2 Melt\nMellt x2 # oops\nFrobnicator (3)") == [
        "line 3: There is no card called 'Sprak'. Did you mean 'Spark'?",
        "line 5: There is no card called 'Mellt'. Did you mean 'Melt'?",
        "line 6: There is no card called 'Frobnicator'.",
    ]


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("Sparkk\n4 Melt", "line 1: There is no card called 'Sparkk'. Did you mean 'Spark'?"),
        ("Name: Burn\nZzyzx\n4 Melt", "line 2: There is no card called 'Zzyzx'"),
        ("-4 Spark\n4 Melt", "line 1: There is no card called '-4 Spark'"),
        ("4 Melt\n2 Ally", "line 2: There is no card called 'Ally'. Did you mean 'Rally'?"),
        ("20 blue-7\nblue 13\nRed 2", "line 2: There is no card called 'blue 13'"),
        ("2, Clob, Joy, Lore\n1, Stab, Joy, Lore", "no action called 'Clob'. Did you mean 'Club'?"),
        ("Scale: big\n4 Melt", "line 1: This should be a whole number"),
        ("400 Spark", "copies of Spark: This should be less than or equal to 99"),
        ("999999999 Spark", "more than 10,000 cards"),
        ("Dear Ann,\nthank you", "nor a list of cards"),
    ],
)
def test_nothing_passes_for_a_title_or_a_heading_that_may_be_a_card(text, complaint):
    assert complaint in problems(text)[0]


def test_what_is_taken_on_trust_or_left_out_is_said():
    found = read("Zzyzx\n1 Gust\nSupport (5)\n4 Melt\nSideboard\n2 Spark")
    assert (found.content.name, found.content.support) == ("Zzyzx", {"Gust": 1, "Melt": 4})
    assert found.warnings == (
        "Line 1 is no card, and is taken as the deck’s name.",
        "Line 3 says 5, and the count under it is 4.",
        "Locus has no sideboard. Left out: two cards under line 5.",
    )


@pytest.mark.parametrize(
    "aside",
    [
        *("// Sideboard\n2 Spark", "# Maybeboard (2)\n2 Spark", "SIDE BOARD:\n1 Spark\n1 Zzyzx"),
        *("SB: 2 Spark", "SB: 1 Spark (LOC) 3\nSB: 1 Zzyzx", "2x Spark [Maybeboard{noDeck}]"),
        "Sideboard\nAllies (1)\n1 Spark\nAbilities (1)\n1 Gust",
        *("!side\n2 Spark", "2 Spark (SB)"),
    ],
)
def test_cards_that_are_listed_beside_a_deck_are_left_out_with_a_warning(aside):
    for text in (f"4 Melt\n\n{aside}", f"{aside}\n\n// Main\n4 Melt"):
        found = read(text)
        assert found.content.support == {"Melt": 4}
        [warning] = found.warnings
        assert "Left out: two cards" in warning


def test_a_sideboards_heading_may_say_what_it_is_for():
    assert read("4 Melt\n# Sideboard against Stone\n2 Spark").content.support == {"Melt": 4}
    assert read("# Sideboard to come\n4 Melt").content.support == {"Melt": 4}


def test_an_empty_line_sets_a_sideboard_apart_only_if_the_deck_is_legal_without_it():
    deck = starter_decks()[0]
    found = read(deck_lists.written(GAMES["locus"].deck_list_format, deck) + "\n2 Melt\n1 Gust")
    assert found.content == deck
    assert "three cards after the last empty line" in found.warnings[0]
    assert read("4 Melt\n\n1 Gust").content.support == {"Melt": 4, "Gust": 1}


def test_each_game_knows_its_cards_by_its_own_words():
    vyozha = read("10 7 of Aquardion\nBlue 7\n10x red greater domain\nbranch 4").content
    assert vyozha.cards == {"blue-7": 11, "red-greater": 10, "branch": 4}
    moth = read("Skills: Sailing\n2, Club, Rage, Sailing\n3 1/stab/joy/lore").content
    assert moth.faces == ("2/club/rage/sailing", *["1/stab/joy/lore"] * 3)
