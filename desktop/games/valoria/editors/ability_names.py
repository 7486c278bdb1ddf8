"""What the options of advancement are called, and the subjects that are offered for each."""

from engines.games.valoria.content.abilities import (
    LIMITED,
    OPTIONS,
    SUBJECTS,
    Ability,
    Period,
    Power,
)
from engines.games.valoria.content.gear import weapons
from engines.games.valoria.content.vocabulary import BREEDS, PLACES

POWER_NAMES = dict(
    zip(
        OPTIONS,
        (
            *("Reroll", "Two more dice", "Automatic success", "Avoid an attack", "Double damage"),
            *("One more die", "Defence", "Weapon damage", "Speed", "Initiative"),
            *("Favoured place", "Resistance", "Favoured foe", "Special movement", "Special sense"),
        ),
        strict=True,
    )
)
_SUGGESTED = {
    Power.DAMAGE: ("sword", "axe", "bow", "crossbow", *(each.name.lower() for each in weapons())),
    Power.ENVIRONMENT: PLACES,
    Power.ENEMY: BREEDS,
}


def subjects_of(power: Power) -> tuple[str, ...]:
    return _SUGGESTED.get(power) or SUBJECTS.get(power, ())


def ability_with(name: str, power: Power) -> Ability:
    subject = next(map(str, subjects_of(power)), None)
    return Ability(
        name=name, power=power, subject=subject, per=Period.COMBAT if power in LIMITED else None
    )
