import pytest

from engines.ai.agents import play_on
from engines.coaching.lessons import solo
from engines.core.chance import Chance
from engines.games.locus.content.cards import Kind, ready_cards
from engines.games.locus.content.decks import Deck, starter_decks, with_card_replaced
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.content.vocabulary import Action, Cost, Duration, Stat, Target, Trigger
from engines.games.locus.content.vocabulary import Test as Condition
from engines.games.locus.game import LOCUS
from engines.games.locus.text.wording import rules_text
from engines.games.locus.workshop import card_design
from engines.games.locus.workshop.deck_building import with_card
from engines.matches.match import Match

PARTS = {"action": Action, "stat": Stat, "target": Target, "duration": Duration}


def designed(chance, name, kind):
    """A card made by choosing at random from the card maker's menus."""

    def any_of(options):
        return chance.choice(list(options))

    card = card_design.with_kind(card_design.BLANK.but(name=name), kind)
    for _ in range(12):
        at = any_of(range(len(card.abilities)))
        index, part = any_of(range(len(card.abilities[at].effects))), any_of(PARTS)
        cost = Cost(**{any_of(Cost.model_fields): 1})
        steps = [
            (card_design.with_new_ability, {}),
            (card_design.with_new_effect, {"at": at}),
            (card_design.with_trigger, {"at": at, "trigger": any_of(Trigger)}),
            (card_design.with_ability, {"at": at, "cost": cost}),
            (
                card_design.with_ability,
                {"at": at, "condition": card_design.condition_for(any_of(Condition))},
            ),
            *[
                (
                    card_design.with_effect,
                    {"at": at, "index": index, "part": part, "value": any_of(PARTS[part])},
                )
            ]
            * 5,
        ]
        step, arguments = any_of(steps)
        card = step(card, **arguments) or card
    return card


def home_made_deck(chance, name):
    leaders = [designed(chance, f"{name} hero {n}", Kind.CHARACTER) for n in range(2)]
    leaders = [each.but(stats=each.stats.but(locus=10)) for each in leaders]
    support = [designed(chance, f"{name} {n}", list(Kind)[1 + n % 5]) for n in range(15)]
    return Deck(
        name=name,
        characters=[each.name for each in leaders],
        support={each.name: 4 for each in support},
        cards=(*leaders, *support),
    )


def played_out(seed, level):
    chance = Chance(seed)
    decks = [home_made_deck(chance, name) for name in ("Ann", "Bob")]
    match = Match.begin(solo(LOCUS, Encounter(name="Home-made", decks=decks)), seed)
    play_on(match, dict.fromkeys(match.setup.seating.ids, level))
    return match


@pytest.mark.parametrize(("seed", "level"), [(1, "random"), (2, "adept")])
def test_decks_of_home_made_cards_play_to_the_end(seed, level):
    assert played_out(seed, level).outcome


def test_a_choice_brings_along_what_it_needs():
    card = card_design.with_effect(card_design.BLANK, 0, 0, "action", Action.DAMAGE)
    assert rules_text(card) == ["A foe takes 1 damage."]
    card = card_design.with_trigger(card_design.with_kind(card, Kind.ALLY), 0, Trigger.DIES)
    assert rules_text(card) == ["When this dies, each foe takes 1 damage."]
    card = card_design.with_effect(card, 0, 0, "action", Action.MODIFY)
    assert rules_text(card) == ["When this dies, +1 die this turn."]
    assert card_design.with_effect(card, 0, 0, "target", Target.RIVAL) is None
    assert card_design.with_trigger(card_design.BLANK, 0, Trigger.DIES) is None


def test_any_card_can_become_any_kind_and_its_own_kind_changes_nothing():
    for card in list(ready_cards().values())[::6]:
        assert card_design.with_kind(card, card.kind) == card
        assert [card_design.with_kind(card, kind).kind for kind in Kind] == list(Kind)


def test_a_deck_follows_its_card_to_a_new_name_but_not_into_another_cards():
    old = card_design.BLANK
    deck = with_card(with_card(starter_decks()[0], old), old)
    renamed = with_card_replaced(deck, old, new := old.but(name="Sparkle"))
    assert (renamed.support, renamed.cards) == (starter_decks()[0].support | {"Sparkle": 2}, (new,))
    assert with_card_replaced(deck, old, old.but(name="Spark")) is None
