"""T13's quests: rewards are arms, armour, Nimbeds and growth in Scale."""

from collections import Counter
from collections.abc import Iterator, Sequence

from engines.core.chance import Chance
from engines.core.encounter_rules import spliced
from engines.core.phrases import figured
from engines.core.quest_rules import QuestRules, Reward
from engines.games.t13.content.characters import (
    MOST_ANNEXES,
    MOST_LAYERS,
    MOST_MODIFIERS,
    SCALES,
    TIERS,
    Character,
    Mode,
    Tier,
    armoury,
    ready_characters,
    ready_modifiers,
)
from engines.games.t13.rules.moves import PARTY
from engines.games.t13.rules.start import STARTING_WOUNDS
from engines.games.t13.rules.state import State
from engines.games.t13.workshop.encounter_rules import at_scale

_PARTY_SIZE = 3
_FINE_ARMS = 8
"""A weapon that is won has so much more Boon than its bearer's best."""
_NIMBEDS = {
    "Piercing": "Its attacks have 5 Penetration, which carries them past armour.",
    "Balanced": "Its attacks have 2 more Pips.",
    "Quick": "Using it draws one more card.",
    "Flurry": "Using it plays one more card.",
    "Masterful": "The wounds that it deals are one level worse.",
}


class T13QuestRules(QuestRules[Character, State]):
    length = 10
    first_strengths = 10.4, 17.6
    growth = 0.06
    check_scale = 1.05

    def first_party(self, chance: Chance) -> list[Character]:
        return chance.sample([each for each in ready_characters() if not each.family], _PARTY_SIZE)

    def rewards(self, party: Sequence[Character], chance: Chance) -> Iterator[Reward[Character]]:
        for index, hero in enumerate(party):
            for kind, what, text, changed in _gains(hero, chance):
                yield Reward(
                    kind, f"{hero.name} {what}", text, hero.glyph, spliced(party, index, changed)
                )

    def wounds(self, state: State) -> dict[str, dict[str, int]]:
        """As between any two Ordeals, lesser wounds are gone. The rest heal by one Class."""
        kinds = {level + 1: kind for kind, level in STARTING_WOUNDS.items()}
        return {
            each.name: Counter(kinds[wound.level] for wound in each.wounds if wound.level in kinds)
            for each in state.board.on_side(PARTY)
        }


def _gains(hero: Character, chance: Chance) -> Iterator[tuple[str, str, str, Character]]:
    """Each is a kind, what the hero does, what it means and the hero as changed."""
    names = [each.name for each in hero.annexes] + [each.name for each in hero.defences]
    if arms := [e for e in armoury().arms if e.name not in names and e.tier is not Tier.SKILL]:
        arm, kept = chance.choice(arms), sorted(hero.annexes, key=lambda each: -each.boon)
        arm = arm.but(boon=kept[0].boon + _FINE_ARMS)
        use = f"draws {figured(arm.draws, 'card')} and plays {TIERS.index(arm.tier) + 1}"
        text = f"A {arm.tier.title()} of Boon {arm.boon}, which {use}."
        text += f" It replaces {kept[-1].name}." if len(kept) == MOST_ANNEXES else ""
        annexes = [each for each in hero.annexes if each in kept[: MOST_ANNEXES - 1]]
        yield "arms", f"takes the {arm.name}", text, hero.but(annexes=(*annexes, arm))
    layers = [
        e for e in armoury().armour if e.name not in names and e.descendant and e.mode is Mode.PIPS
    ]
    if layers and len(hero.defences) < MOST_LAYERS:
        layer = chance.choice(layers)
        text = f"One more layer, of Boon {layer.boon}, soaks the Pips of each attack."
        yield "armour", f"wears the {layer.name}", text, hero.but(defences=(*hero.defences, layer))
    index = max(range(len(hero.annexes)), key=lambda at: hero.annexes[at].boon)
    annex = hero.annexes[index]
    new = [
        each for each in ready_modifiers() if each.name in _NIMBEDS and each not in annex.modifiers
    ]
    if new and len(annex.modifiers) < MOST_MODIFIERS:
        nimbed = chance.choice(new)
        improved = spliced(hero.annexes, index, annex.but(modifiers=(*annex.modifiers, nimbed)))
        yield (
            "nimbed",
            f"adds {nimbed.name} to {annex.name}",
            _NIMBEDS[nimbed.name],
            hero.but(annexes=improved),
        )
    if (scale := hero.scale + 2) in SCALES:
        text = "Each Annex’s Boon rises by 2, and the pool holds two more cards."
        yield "scale", f"rises to Scale {scale}", text, at_scale(hero, scale)
