"""Virtue-Walker's quests: rewards are levels, traits and companions."""

from collections.abc import Iterator, Sequence
from itertools import combinations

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
    first_strengths = 1.33, 2.12
    growth = 0.25
    check_scale = 1.5

    def first_party(self, chance: Chance) -> list[Character]:
        return chance.sample(ready_heroes(), _PARTY_SIZE)

    def rewards(self, party: Sequence[Character], chance: Chance) -> Iterator[Reward[Character]]:
        """Each is worth about two levels, since a trait alone adds little to an offering."""
        for pair in combinations(party, 2):
            yield _levels(party, pair)
        for index in range(len(party)):
            yield _new_archetype(party, index, chance)
            for trait in _TRAITS:
                if all(trait not in hero.traits for hero in party):
                    yield _taught(party, index, trait)
        if len(party) < _LARGEST_PARTY:
            yield _companion(party, chance)

    def wounds(self, state: State) -> dict[str, dict[str, int]]:
        heroes = state.board.on_side(Side.PARTY)
        return {
            each.name: {"injury": each.injury, "exhaustion": each.exhaustion} for each in heroes
        }


def _levels(party: Sequence[Character], pair: Sequence[Character]) -> Reward[Character]:
    title = f"{listed(hero.name for hero in pair)} each gain a level"
    text = "It takes one more injury to down each of them, and one more exhaustion."
    advanced = [hero.advanced() if hero in pair else hero for hero in party]
    return Reward("level", title, text, "chevron-double-up", advanced)


def _new_archetype(party: Sequence[Character], index: int, chance: Chance) -> Reward[Character]:
    hero = party[index]
    archetype = chance.choice([each for each in Archetype if each is not hero.archetype])
    *kept, lost = sorted(hero.traits, key=_places_of)
    changed = hero.advanced().advanced().but(archetype=archetype, traits=(*kept, _OLD_LIFE))
    title = f"{hero.name} becomes {indefinite(archetype.title())}"
    text = f"Own cards are {listed(archetype.suits)}, in place of {listed(hero.archetype.suits)}."
    text += f" The change brings two levels, but costs the trait “{lost.name}”."
    return Reward("archetype", title, text, hero.glyph, spliced(party, index, changed))


def _taught(party: Sequence[Character], index: int, trait: Trait) -> Reward[Character]:
    teacher = party[index]
    text = f"+1 to offerings in scenes of {listed(trait.tags, 'or')}, in place of the trait that"
    text += f" each hero can use least. {teacher.name} teaches it, and gains a level."
    trained = [_with_trait(hero, trait) for hero in spliced(party, index, teacher.advanced())]
    return Reward("trait", f"The party gains “{trait.name}”", text, "star-shooting", trained)


def _companion(party: Sequence[Character], chance: Chance) -> Reward[Character]:
    names = [each.name for each in party]
    friend = chance.choice([each for each in ready_heroes() if each.name not in names]).but(level=1)
    calling = capitalised(indefinite(friend.archetype.title()))
    title, text = (
        f"{friend.name} joins the party",
        f"{calling} of level 1, with a hand of their own.",
    )
    return Reward("companion", title, text, friend.glyph, (*party, friend))


def _with_trait(hero: Character, trait: Trait) -> Character:
    return hero.but(traits=(*sorted(hero.traits, key=_places_of)[1:], trait))


def _places_of(trait: Trait) -> int:
    places = scene_parts("virtue_walker").places
    return sum(trait.applies(each.fields["tags"], ()) for each in places)
