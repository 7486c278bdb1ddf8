"""Valoria's quests: rewards are advancement and gear."""

from collections.abc import Iterator, Sequence

from engines.core.chance import Chance
from engines.core.encounter_rules import spliced
from engines.core.phrases import indefinite
from engines.core.quest_rules import QuestRules, Reward
from engines.games.valoria.content.abilities import Ability, Period, Power
from engines.games.valoria.content.characters import (
    MOST_ITEMS,
    MOST_WEAPONS,
    TOP_ATTRIBUTE,
    Hero,
    ready_heroes,
)
from engines.games.valoria.content.gear import DRAUGHT, FLASK, Weapon, armours, item_effect, weapons
from engines.games.valoria.content.shop import having_used
from engines.games.valoria.content.vocabulary import TOP_RANK, Attribute, Side, Skill, Stance
from engines.games.valoria.rules.state import State

_PARTY_SIZE, _ITEMS = 3, 2
_ABILITIES = (
    Ability(name="Second Wind", power=Power.AVOID, per=Period.COMBAT),
    Ability(name="Mighty Blow", power=Power.DOUBLE, per=Period.COMBAT),
    Ability(name="Onslaught", power=Power.SURGE, subject=Stance.ATTACK, per=Period.COMBAT),
    Ability(name="Keen Edge", power=Power.TALENT, subject=Stance.ATTACK),
    Ability(name="Light Feet", power=Power.TALENT, subject=Stance.DEFENCE),
    Ability(name="Last Chance", power=Power.REROLL, subject=Stance.DEFENCE, per=Period.COMBAT),
)


class ValoriaQuestRules(QuestRules[Hero, State]):
    first_strengths = 3.66, 5.0
    growth = 0.1
    check_scale = 0.7

    def first_party(self, chance: Chance) -> list[Hero]:
        """One of the two in mail stands in front."""
        front = chance.choice([e for e in ready_heroes() if e.armour and e.armour.protection > 1])
        return [front, *chance.sample([e for e in ready_heroes() if e != front], _PARTY_SIZE - 1)]

    def rewards(self, party: Sequence[Hero], chance: Chance) -> Iterator[Reward[Hero]]:
        for index, hero in enumerate(party):
            for kind, what, text, changed in _gains(hero, chance):
                yield Reward(
                    kind,
                    f"{hero.name} {what}",
                    text,
                    hero.glyph,
                    spliced(party, index, changed),
                )

    def wounds(self, state: State) -> dict[str, dict[str, int]]:
        return {each.name: {"wounds": each.wounds} for each in state.board.on_side(Side.PARTY)}

    def party_after(self, party: Sequence[Hero], state: State) -> list[Hero]:
        spent = {each.name: each.spent for each in state.board.on_side(Side.PARTY)}
        return [having_used(hero, spent.get(hero.name, ())) for hero in party]


def _gains(hero: Hero, chance: Chance) -> Iterator[tuple[str, str, str, Hero]]:
    """Each is a kind, what the hero does, what it means and the hero as changed."""
    skill = max((Skill.MAGIC, Skill.MELEE, Skill.RANGED), key=lambda each: hero.skills.get(each, 0))
    for each in (skill, Skill.REFLEXES):
        if (rank := hero.skills.get(each, 0) + 1) <= TOP_RANK:
            rolls = {Skill.MAGIC: "spell", Skill.REFLEXES: "defence"}.get(each, f"{each} attack")
            trained = hero.but(skills=hero.skills | {each: rank})
            yield (
                "training",
                f"trains in {each.title()}",
                f"Rank {rank}: one more die on every {rolls}.",
                trained,
            )
    attribute = hero.casts_with if skill is Skill.MAGIC else Attribute.BODY
    if (score := hero.score(attribute) + 1) <= TOP_ATTRIBUTE:
        wound = ", and a wound limit higher by 1" if attribute is Attribute.BODY else ""
        text = f"One more die on every roll of {attribute.title()}{wound}."
        yield (
            "attribute",
            f"reaches {attribute.title()} {score}",
            text,
            hero.but(**{attribute.value: score}),
        )
    if unknown := [each for each in _ABILITIES if each not in hero.abilities]:
        ability = chance.choice(unknown)
        text = f"{ability.effect} The wound limit rises by 1 too."
        yield (
            "ability",
            f"learns {ability.name}",
            text,
            hero.but(abilities=(*hero.abilities, ability)),
        )
    yield from _gear(hero, skill, chance)


def _damage_of(hero: Hero, weapon: Weapon) -> int:
    return weapon.damage + 1 if weapon.versatile and not hero.shield else weapon.damage


def _gear(hero: Hero, skill: Skill, chance: Chance) -> Iterator[tuple[str, str, str, Hero]]:
    protection = hero.armour.protection if hero.armour else 0
    if better := [each for each in armours() if each.protection == protection + 1]:
        armour = chance.choice(better)
        text = f"Protection {armour.protection}, in place of {protection}."
        yield "armour", f"wears {armour.name}", text, hero.but(armour=armour)
    usable = [
        e
        for e in weapons()
        if e.body <= hero.body and (e.reach == 0) == (skill is Skill.RANGED) and not e.reloads
    ]
    damage = max((_damage_of(hero, each) for each in hero.weapons if each in usable), default=0)
    if harder := [each for each in usable if _damage_of(hero, each) == damage + 1]:
        weapon = chance.choice(harder)
        armed = hero.but(
            weapons=(weapon, *hero.weapons)[:MOST_WEAPONS],
            shield=hero.shield and not weapon.two_handed,
        )
        hands = ", but it takes both hands" if hero.shield != armed.shield else ""
        text = (
            f"Damage {damage + 1}, in place of {damage}{hands}." if damage else f"Damage 1{hands}."
        )
        yield "weapon", f"takes {indefinite(weapon.name)}", text, armed
    if len(hero.items) + 2 * _ITEMS <= MOST_ITEMS:
        stocked = hero.but(items=(*hero.items, *[DRAUGHT.name, FLASK.name] * _ITEMS))
        text = " ".join(f"Two {e.name}s: {item_effect(e)}." for e in (DRAUGHT, FLASK))
        yield "supplies", "fills a pack", text, stocked
