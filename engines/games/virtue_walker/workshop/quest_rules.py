"""Virtue-Walker's quests: rewards are levels, traits and companions."""

from collections.abc import Iterator, Sequence

from engines.core.chance import Chance
from engines.core.encounter_rules import spliced
from engines.core.phrases import capitalised, indefinite, listed
from engines.core.quest_rules import QuestRules, Reward
from engines.core.scene_parts import scene_parts
from engines.games.virtue_walker.content.characters import Character, Trait, ready_heroes
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.moves import Side
from engines.games.virtue_walker.rules.state import State

_PARTY_SIZE, _LARGEST_PARTY = 2, 3
_TRAITS = (
    Trait(name="Old campaigner", tags=("oaths", "wilds", "ruins")),
    Trait(name="Walks unafraid", tags=("darkness", "fire", "water")),
    Trait(name="Knows every road", tags=("wilds", "city", "trade")),
    Trait(name="Keeps the faith", tags=("faith", "oaths", "undead")),
    Trait(name="Reads a crowd", tags=("crowd", "ambush", "water")),
)
_OLD_LIFE = Trait(name="A life left behind")
"""It helps in no scene."""


class VirtueWalkerQuestRules(QuestRules[Character, State]):
    first_strengths = 1.11, 1.82
    growth = 0.25
    check_scale = 1.5

    def first_party(self, chance: Chance) -> list[Character]:
        return chance.sample(ready_heroes(), _PARTY_SIZE)

    def rewards(self, party: Sequence[Character], chance: Chance) -> Iterator[Reward[Character]]:
        for index, hero in enumerate(party):
            for kind, what, text, changed in _gains(hero, chance):
                yield Reward(
                    kind, f"{hero.name} {what}", text, hero.glyph, spliced(party, index, changed)
                )
        for trait in (e for e in _TRAITS if all(e not in hero.traits for hero in party)):
            text = f"+1 to offerings in scenes of {listed(trait.tags, 'or')}, for every hero."
            text += " It replaces the trait that each can use least."
            trained = [_with_trait(hero, trait) for hero in party]
            yield Reward("trait", f"The party gains “{trait.name}”", text, "star-shooting", trained)
        if len(party) < _LARGEST_PARTY:
            names = [each.name for each in party]
            friend = chance.choice([e for e in ready_heroes() if e.name not in names]).but(level=1)
            calling = capitalised(indefinite(friend.archetype.title()))
            text = f"{calling} of level 1, with a hand of their own."
            yield Reward(
                "companion", f"{friend.name} joins the party", text, friend.glyph, (*party, friend)
            )

    def wounds(self, state: State) -> dict[str, dict[str, int]]:
        heroes = state.board.on_side(Side.PARTY)
        return {
            each.name: {"injury": each.injury, "exhaustion": each.exhaustion} for each in heroes
        }


def _gains(hero: Character, chance: Chance) -> Iterator[tuple[str, str, str, Character]]:
    """Each is a kind, what the hero does, what it means and the hero as changed."""
    advanced = hero.advanced()
    text = f"It takes {advanced.limit} injuries to down them, and as much exhaustion."
    yield "level", f"reaches level {advanced.level}", text, advanced
    archetype = chance.choice([each for each in Archetype if each is not hero.archetype])
    *kept, lost = sorted(hero.traits, key=_places_of)
    changed = advanced.advanced().but(archetype=archetype, traits=(*kept, _OLD_LIFE))
    text = f"Own cards are {listed(archetype.suits)}, in place of {listed(hero.archetype.suits)}."
    text += f" The change brings two levels, but costs the trait “{lost.name}”."
    yield "archetype", f"becomes {indefinite(archetype.title())}", text, changed


def _with_trait(hero: Character, trait: Trait) -> Character:
    return hero.but(traits=(*sorted(hero.traits, key=_places_of)[1:], trait))


def _places_of(trait: Trait) -> int:
    places = scene_parts("virtue_walker").places
    return sum(trait.applies(each.fields["tags"], ()) for each in places)
