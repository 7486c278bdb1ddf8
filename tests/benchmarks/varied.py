"""Encounters unlike the ready ones, made from a seed: other parties, foes, figures and decks."""

from contextlib import suppress

from engines.adventures.scene_graph import SceneGraph
from engines.core.chance import Chance
from engines.core.encounter_rules import FOES, PARTY
from engines.core.errors import FacedownError
from engines.files.problems import validated
from engines.games.locus.content.cards import ready_cards
from engines.games.locus.content.decks import Deck
from engines.games.locus.workshop.deck_building import is_playable


def varied_encounter(game, seed):
    """Its foes are about as great a threat for each hero as those of a ready encounter."""
    chance = Chance(seed)
    while True:
        with suppress(FacedownError):
            encounter = chance.choice(contests(game))
            if chance.below(5):
                encounter = recast(game.encounter_rules, encounter, chance)
            if game.id == "locus":
                encounter = encounter.but(decks=[remixed(each, chance) for each in encounter.decks])
            return validated(adjusted(game.encounter_rules, encounter, chance))


def contests(game):
    adventures = getattr(game.encounter_rules, "adventures", ())
    graphs = [SceneGraph.of(game, plan) for plan in (*game.encounters(), *adventures)]
    return [node.encounter for graph in graphs for node in graph.nodes if node.is_contest]


def recast(rules, encounter, chance):
    old_party, old_foes = rules.sheets(encounter, PARTY), rules.sheets(encounter, FOES)
    size = min(rules.most[PARTY], max(1, len(old_party) + chance.below(3) - 1))
    party = chance.shuffled([each for each in rules.ready(PARTY) if rules.can_lead(each)])[:size]
    encounter = rules.with_party(encounter, party)
    wanted = sum(map(rules.threat, old_foes)) * len(party) / len(old_party)
    wanted *= 0.7 + chance.below(61) / 100
    if not old_foes:
        return encounter

    def line_up():
        count = min(rules.most[FOES], max(1, len(old_foes) + chance.below(3) - 1))
        return [chance.choice(rules.ready(FOES)) for _ in range(count)]

    def miss(foes):
        return abs(sum(map(rules.threat, foes)) - wanted)

    foes = min((line_up() for _ in range(6)), key=miss)
    for _ in old_foes[1:]:
        encounter = rules.splice(encounter, FOES, 1)
    return rules.splice(encounter, FOES, 0, *foes)


def remixed(deck, chance):
    """A Locus deck, with up to a third of its different cards changed for playable others."""
    leaders, support = deck.character_cards(), dict(deck.support)
    others = [
        card.name
        for card in ready_cards().values()
        if not card.stats and card.name not in support and is_playable(card, leaders)
    ]
    count = chance.below(len(support) // 3 + 1)
    for old, new in zip(chance.sample([*support], count), chance.shuffled(others), strict=False):
        support[new] = support.pop(old)
    return Deck(name=deck.name, scale=deck.scale, characters=deck.characters, support=support)


def adjusted(rules, encounter, chance):
    for _ in range(chance.below(4)):
        member = chance.choice(rules.members(encounter))
        if figures := [*rules.figures(encounter, member), *rules.difficulties(encounter)]:
            figure = chance.choice(figures)
            value = figure.value + chance.choice((-2, -1, 1, 2))
            encounter = figure.set(value) if value in figure.allowed else encounter
    return encounter
