from collections import Counter

import pytest

from engines.games.virtue_walker.content.characters import ready_foes, ready_heroes, standard_deck
from engines.games.virtue_walker.content.encounter import ready_encounters
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.calculation import explain
from engines.games.virtue_walker.rules.offerings import card_values, evaluate_offering


@pytest.mark.parametrize(
    ("archetype", "cards", "traits", "value", "form"),
    [
        ("guardian", "blue-7", 0, 9, "Single"),
        ("knight", "blue-7", 1, 8, "Single"),
        ("guardian", "blue-7 branch branch", 2, 25, "Branched"),
        ("guardian", "blue-2 branch orange-greater", 0, 14, "Hybrid"),
        ("knight", "yellow-9 orange-9", 0, 5, "Pair"),
        ("sage", "blue-greater yellow-9", 0, 9, "Pair"),
        ("bard", "green-1 yellow-2 green-lesser", 0, -4, "Any three"),
        ("knight", "blue-7 branch red-greater", 0, 11, "Hybrid"),
        ("mystic", "red-3 red-11", 0, 11, "Suited"),
        ("mystic", "purple-3 purple-11", 3, 16, "Suited"),
        ("knight", "branch purple-6", 0, 12, "Branched"),
    ],
)
def test_value(archetype, cards, traits, value, form):
    found = explain(cards.split(), archetype, traits)
    assert (found.value, found.title) == (value, form)
    assert eval(found.formula.replace("×", "*").replace("−", "-")) == value


@pytest.mark.parametrize(
    ("archetype", "cards", "reason"),
    [
        ("guardian", "green-7", "Only a blue card"),
        ("mystic", "red-12 branch", "A branch needs a purple card"),
        ("craftsman", "branch branch branch", "A branch needs an orange card"),
        ("mystic", "red-12 branch blue-3", "A branch needs"),
        ("mystic", "purple-12 red-3", "share a value or a suit"),
        ("mystic", "purple-1 purple-2 purple-3 purple-4", "one, two or three"),
    ],
)
def test_anything_else_is_no_offering(archetype, cards, reason):
    assert evaluate_offering(cards.split(), Archetype(archetype)) is None
    assert reason in explain(cards.split(), archetype, 0).reason


@pytest.mark.parametrize(
    ("archetype", "lesser", "greater"),
    [("guardian", 6, 12), ("knight", 5, 11), ("sage", 3, 9), ("craftsman", 1, 7)],
)
def test_a_domain_is_worth_what_its_suit_is_to_the_reader(archetype, lesser, greater):
    table = card_values(Archetype(archetype))
    assert (table["blue-lesser"].value, table["blue-greater"].value) == (lesser, greater)


def test_the_wheel():
    assert [f"{a}: {'/'.join(a.suits)} v {'/'.join(a.opposed_suits)}" for a in Archetype] == [
        "mystic: purple v yellow",
        "knight: purple/blue v yellow/orange",
        "guardian: blue v orange",
        "tactician: blue/green v orange/red",
        "sage: green v red",
        "healer: green/yellow v red/purple",
        "noble: yellow v purple",
        "merchant: yellow/orange v purple/blue",
        "craftsman: orange v blue",
        "artist: orange/red v blue/green",
        "jester: red v green",
        "bard: red/purple v green/yellow",
    ]


def test_the_deck_has_105_cards_of_which_21_are_branches():
    counts = Counter(standard_deck().faces)
    assert (counts.total(), counts.pop("branch"), set(counts.values())) == (105, 21, {1})


def test_ready_content():
    assert {hero.archetype for hero in ready_heroes()} == set(Archetype)
    assert all(len(hero.traits) == 3 for hero in ready_heroes())
    assert (len(ready_heroes()), len(ready_foes()), len(ready_encounters())) == (12, 40, 6)
