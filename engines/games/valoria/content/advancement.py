"""How a hero grows. Every step is written into the history, and the last can be taken back."""

from engines.core.errors import IllegalMove
from engines.games.valoria.content.abilities import OPTIONS, Ability, Period
from engines.games.valoria.content.characters import TOP_ATTRIBUTE, Gain, Hero, Milestone
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.rule_links import Rule
from engines.games.valoria.content.vocabulary import TOP_RANK, Attribute, Skill

ADVANCEMENTS_TO_AN_ABILITY = 3


def advancements(hero: Hero) -> int:
    return sum(each.gain is Gain.SKILL for each in hero.history)


def is_owed_an_ability(hero: Hero) -> bool:
    taken = sum(each.gain is Gain.ABILITY for each in hero.history)
    return advancements(hero) // ADVANCEMENTS_TO_AN_ABILITY > taken


def train(hero: Hero, skill: Skill, note: str = "") -> Hero:
    """Improve a skill, or learn it."""
    _require_finished(hero)
    if is_owed_an_ability(hero):
        raise IllegalMove(f"{hero.name} has a special ability to choose first.", Rule.ADVANCEMENT)
    if (rank := hero.skills.get(skill, 0) + 1) > TOP_RANK:
        raise IllegalMove(f"Rank {TOP_RANK} is the highest.", Rule.ADVANCEMENT)
    line = Milestone(gain=Gain.SKILL, subject=skill.value, value=rank, note=note)
    return hero.but(skills={**hero.skills, skill: rank}, history=(*hero.history, line))


def develop(hero: Hero, ability: Ability, note: str = "") -> Hero:
    if not is_owed_an_ability(hero):
        raise IllegalMove("A special ability comes with every third advancement.", Rule.ADVANCEMENT)
    if ability.power not in OPTIONS or ability.per is Period.DAY:
        raise IllegalMove("That is not one of the fifteen options.", Rule.ABILITIES)
    if any(key_of(each.name) == key_of(ability.name) for each in hero.powers):
        raise IllegalMove(f"{hero.name} already has {ability.name}.", Rule.ABILITIES)
    line = Milestone(gain=Gain.ABILITY, subject=ability.name, note=note)
    return hero.but(abilities=(*hero.abilities, ability), history=(*hero.history, line))


def raise_attribute(hero: Hero, attribute: Attribute, note: str = "") -> Hero:
    """The GM's gift. It is no advancement, and brings no ability nearer."""
    _require_finished(hero)
    if (score := hero.score(attribute) + 1) > TOP_ATTRIBUTE:
        raise IllegalMove(f"{attribute.title()} is Legendary already.", Rule.ATTRIBUTES)
    line = Milestone(gain=Gain.ATTRIBUTE, subject=attribute.value, value=score, note=note)
    return hero.but(**{attribute.value: score}, history=(*hero.history, line))


def take_back(hero: Hero) -> Hero:
    if not hero.history:
        raise IllegalMove(f"{hero.name} has not advanced yet.", Rule.ADVANCEMENT)
    last, hero = hero.history[-1], hero.but(history=hero.history[:-1])
    subject = last.subject.lower()
    if last.gain is Gain.ABILITY:
        return hero.but(abilities=[each for each in hero.abilities if each.name != last.subject])
    if last.gain is Gain.ATTRIBUTE and subject in tuple(Attribute):
        return hero.but(**{subject: max(1, hero.score(Attribute(subject)) - 1)})
    ranks = {skill: rank - (skill == subject) for skill, rank in hero.skills.items()}
    return hero.but(skills={skill: rank for skill, rank in ranks.items() if rank})


def told(line: Milestone) -> str:
    if line.gain is Gain.ABILITY:
        words = f"Developed {line.subject}, and one more wound"
    elif line.gain is Gain.ATTRIBUTE:
        words = f"{line.subject.title()} rose to {line.value}"
    elif line.value == 1:
        words = f"Learnt {line.subject.title()}"
    else:
        words = f"{line.subject.title()} reached Rank {line.value}"
    return f"{words}: {line.note}" if line.note else words


def _require_finished(hero: Hero) -> None:
    if not hero.is_finished:
        raise IllegalMove("Choose five starting skills first.", Rule.SKILLS)
