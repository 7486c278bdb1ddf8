"""What every ready card does, written out apart from its data.

Each line gives a card, an occasion, what the table needs beforehand, and how the table then
differs from one on which the card had no text. `my` is the card's player and `foe` the other.
"""

import pytest

from desktop.theme.glyphs import has_glyph
from engines.games.locus.ai.legal_actions import completed
from engines.games.locus.content.cards import SPENT_KINDS, Card, Kind, ready_cards
from engines.games.locus.content.vocabulary import Stat, Trigger
from engines.games.locus.rules import events, stats
from engines.games.locus.rules.actions import demand_of
from engines.games.locus.rules.board import Combat, Combatant
from engines.games.locus.rules.combat_odds import Might
from engines.games.locus.rules.moves import Play, Use
from engines.games.locus.rules.state import discards_of, held_by
from tests.engines.games.locus.examples import EXAMPLES
from tests.engines.games.locus.tables import Table, character

CULL = Card(
    name="Cull", kind="twist", abilities=[{"effects": [{"action": "destroy", "target": "ally"}]}]
)
PRICK = Card(name="Prick", kind="twist", abilities=[{"effects": [{"action": "damage"}]}])
CONDITIONS = {"wounded", "crowd", "armed", "outmatched", "alone", "duelist"}


def lay(card, needs):
    """Both sides have two allies, a Stick and a Field. I have two wounds, and allies discarded."""
    types = [card.requires or ("Duelist" if "duelist" in needs else "Farmer")]
    is_lead = card.kind is Kind.CHARACTER
    me = (
        card
        if is_lead
        else character(
            "Ann", types=types, elements=card.elements, combat_level=1 if "novice" in needs else 2
        )
    )
    foe = character(
        "Bob", elements=(), combat_level=4 if "outmatched" in needs else me.stats.combat_level
    )
    table = Table([me, character("Heir")], [foe, character("Bob II")], cards=[card, CULL, PRICK])
    for _ in range(6 if "crowd" in needs else 0 if "alone" in needs else 2):
        table.put("Pawn")
    for _ in range(3 if "armed" in needs else 0):
        table.put("Stick")
    for name in ("Pawn", "Pawn", "Stick", "Field"):
        table.put(name, 1)
    table.state.cards.create(discards_of(0), ["pawn"] * 3)
    table.lead(0).health = 2 if "wounded" in needs else me.stats.health - 2
    table.lead(0).fixity = 9
    if "tired" in needs:
        for ally in table.board.players[0].allies:
            ally.is_retired = True
    return table


def enact(table, action):
    table.do(completed(table.state, action, demand_of(table.board, action)))


def play(table, name):
    table.give(name)
    enact(table, Play(held_by(table.state, 0)[-1]))


def happen(table, card, occasion, needs):
    """Returns the facts before and after, for an action; otherwise just the facts after."""
    if "rolled" in needs and card.kind in SPENT_KINDS:
        table.attack().defend()
    if occasion == "play":
        before = facts(table)
        play(table, card.name)
        return before, facts(table)
    if card.kind is not Kind.CHARACTER:
        table.put(card.name, on=table["Pawn"] if "borne" in needs else None)
    source = table[card.name]
    if occasion.startswith("use"):
        if "rolled" in needs:
            table.attack().defend()
        before = facts(table)
        enact(table, Use(source.handle, card.triggered_by(Trigger.ACTIVATE)[occasion == "use2"][0]))
        return before, facts(table)
    if occasion == "survey":
        table.do("end", "end")
    elif occasion == "win":
        count = Might.of(table.board, posed(table, 0), 0).dice
        table.dice(*([5] * count + [1] * table.board.card(table.lead(1)).stats.combat_level) * 3)
        table.attack().fight_on()
    elif occasion == "defend":
        table.do("end").attack().defend()
    elif occasion == "hurt":
        play(table, "Prick")
    elif occasion == "ally-enters":
        play(table, "Pawn")
    elif occasion == "dies" and card.kind is Kind.CHARACTER:
        source.health = 1
        play(table, "Prick")
    elif occasion in ("dies", "ally-dies"):
        table.give("Cull").do(
            f"play cull on {(source if occasion == 'dies' else table['Pawn']).handle}"
        )
    return None, facts(table, side=int(occasion == "defending"))


def posed(table, side):
    """A combat in which I am on this side, and every ally is assigned."""
    fighters = [
        Combatant(n, table.lead(n).handle, tuple(a.handle for a in table.board.players[n].allies))
        for n in (0, 1)
    ]
    return Combat(tuple(fighters[::-1] if side else fighters))


def facts(table, side=0):
    board, combat, found = table.board, posed(table, side), {}
    for index, who in enumerate(("my", "foe")):
        player, lead = board.players[index], table.lead(index)
        might = Might.of(board, combat, index ^ side)
        own = {
            "health": lead.health,
            "fixity": lead.fixity,
            "refill": stats.full_fixity(board, lead),
            "hand": len(table.hand(index)),
            "deck": table.deck_size(index),
            "allies": len(player.allies),
            "retired": sum(each.is_retired for each in player.allies),
            "equipment": len(player.equipment),
            "location": len(player.locations),
            "dice": might.dice,
            "criticals": might.can_roll_criticals,
            "total": might.bonus,
            "power": might.power,
            "guard": might.guard,
            "ward": stats.bonus(board, lead, Stat.WARD, combat),
            "personality": stats.personality(board, lead, combat),
            "support": sum(stats.support(board, each, combat) - 1 for each in player.allies),
            "rerolls": sum(
                isinstance(e, events.Rolled) and e.is_reroll and e.face == lead.face
                for e in table.events
            ),
        }
        found |= {f"{who}.{name}": figure for name, figure in own.items()}
    return found


def outcome(card, occasion, needs):
    before, after = happen(lay(card, needs), card, occasion, needs)
    if before is None:
        blank = Card(**(dict(card.model_dump()) | {"abilities": ()}))
        _, before = happen(lay(blank, needs), blank, occasion, needs)
    return sorted(
        f"{name}{after[name] - before[name]:+}" for name in after if after[name] != before[name]
    )


LINES = [[part.strip() for part in line.split("|")] for line in EXAMPLES.strip().splitlines()]
BY_NAME = {card.name: card for card in ready_cards().values()}


@pytest.mark.parametrize(
    ("name", "occasion", "needs", "result"), LINES, ids=[" ".join(line[:2]) for line in LINES]
)
def test_a_card_does_what_it_should(name, occasion, needs, result):
    card, needs = BY_NAME[name], set(needs.split())
    assert outcome(card, occasion, needs) == sorted(result.split())
    if result and needs & CONDITIONS:
        assert outcome(card, occasion, needs - CONDITIONS) != sorted(result.split())


def test_every_ability_of_every_card_has_an_example():
    for name, card in BY_NAME.items():
        occasions = [occasion for each, occasion, *_ in LINES if each == name]
        triggers = {ability.trigger for ability in card.abilities}
        assert len(occasions) >= max(1, len(triggers), len(card.triggered_by(Trigger.ACTIVATE))), (
            name
        )


def test_the_set_is_large_and_every_card_has_a_picture():
    kinds = [card.kind for card in BY_NAME.values()]
    assert kinds.count(Kind.CHARACTER) >= 18
    assert len(kinds) - kinds.count(Kind.CHARACTER) >= 100
    assert [g for card in BY_NAME.values() for g in card.glyphs if not has_glyph(g)] == []


@pytest.mark.parametrize("name", ["Camp Cook", "Woodland Guide"])
def test_an_ally_takes_the_place_of_one_that_has_retired(name):
    table = Table()
    pawn, relief = table.put("Pawn"), table.put(name)
    pawn.is_retired = True
    table.do(f"use {relief.handle} 1 on {pawn.handle}")
    assert (pawn.is_retired, relief.is_retired) == (False, True)
