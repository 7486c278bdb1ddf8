import pytest
from pydantic import ValidationError

from engines.core.errors import IllegalMove
from engines.games.locus.content.cards import Card, Kind, ready_cards
from engines.games.locus.content.decks import Deck, starter_decks
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.text.wording import rules_text
from engines.games.locus.workshop.deck_building import (
    Search,
    cautions,
    cost_curve,
    with_card,
    without_card,
)

CARDS = ready_cards()
WILDFIRE = starter_decks()[0]


def test_there_are_eight_legal_starter_decks_with_no_dead_card():
    assert [[*deck.faults(), *cautions(deck)] for deck in starter_decks()] == [[]] * 8


def test_an_illegal_deck_is_told_every_reason():
    deck = Deck(
        name="Bad",
        characters=["Basalt", "basalt", "Spark"],
        support={"Spark": 3, "SPARK": 2, "Sirocco": 1},
    )
    assert list(deck.faults()) == [
        "The characters’ Locus must add up to 20, and comes to 14.",
        "The Support deck must hold 60 cards, and has 6.",
        "Basalt can be in the Character deck only once.",
        "Spark: four copies at most, not 5.",
        "Spark is not a character.",
        "Sirocco is a character, and cannot be in the Support deck.",
    ]
    with pytest.raises(ValidationError, match="Bad is not a legal deck"):
        Encounter(name="Match", decks=[deck, "Wildfire"])


def test_an_unknown_card_is_given_its_nearest_match():
    with pytest.raises(ValidationError, match="Fireball"):
        Deck(name="Typo", support={"Firebal": 1})


def test_adding_and_removing_keep_the_limits_and_a_card_of_ones_own():
    with pytest.raises(IllegalMove, match="at most four"):
        with_card(WILDFIRE, CARDS["kestrel"])
    with pytest.raises(IllegalMove, match="only once"):
        with_card(WILDFIRE, CARDS["sirocco"])
    assert with_card(without_card(WILDFIRE, CARDS["spark"]), CARDS["spark"]) == WILDFIRE
    own = Card(name="Mascot", kind="ally")
    assert without_card(with_card(WILDFIRE, own), own).cards == (own,)


def test_searching():
    def found(**terms):
        return [card.name for card in Search(**terms).run(CARDS.values(), WILDFIRE)]

    assert found(words="UNDERDOG's") == ["Underdog’s Charm"]
    assert found(words="destroy foe's equipment", kind=Kind.ABILITY) == ["Melt", "Disarm"]
    assert found(kind=Kind.LOCATION, element="none") == ["Duelling Ground", "Wayside Inn"]
    assert found(kind=Kind.ABILITY, element="tide", only_playable=True) == []


def test_the_cost_curve_gathers_the_dearest_cards():
    deck = Deck(name="Curve", support={"Kestrel": 4, "Spark": 2, "Inferno": 1, "Stampede": 2})
    assert cost_curve(deck) == [4, 0, 2, 0, 0, 3]


def test_printed_text_follows_the_effects():
    ability = {
        "trigger": "activate",
        "condition": {"test": "allies", "at_least": 2},
        "cost": {"fixity": 1, "discard": 1},
        "effects": [
            {"action": "modify", "target": "foe", "stat": "dice", "amount": -2, "duration": "turn"}
        ],
    }
    assert rules_text(Card(name="Hex", kind="equipment", requires="Mage", abilities=[ability])) == [
        "Needs its holder to be Mage.",
        "1 Fixity, discard a card: if you have 2 or more allies, a foe gets −2 dice this turn.",
    ]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"kind": "ally", "elements": ["mystery"]}, "Only a character"),
        ({"kind": "equipment", "elements": ["flame", "tide"]}, "Only a character"),
        ({"kind": "twist"}, "needs effects"),
        ({"kind": "ally", "cost": {"fixity": 1}}, "cost nothing"),
        ({"kind": "ally", "abilities": [{"effects": [{"action": "destroy"}]}]}, "must be one of"),
        (
            {"kind": "ally", "abilities": [{"effects": [{"action": "modify", "stat": "dice"}]}]},
            "needs a duration",
        ),
    ],
)
def test_a_card_that_makes_no_sense_says_why(fields, reason):
    with pytest.raises(ValidationError, match=reason):
        Card(name="Odd", **fields)
