"""The icons by which a plate shows a foe's abilities."""

from engines.party.foes import PREFERENCES, FoeAbility, FoeSheet

_GLYPHS = {
    FoeAbility.GRABS: "hand-back-right",
    FoeAbility.POISON: "bottle-tonic-skull",
    FoeAbility.SECOND_ATTACK: "sword-cross",
    FoeAbility.AREA_ATTACK: "flare",
    FoeAbility.REGENERATES: "heart-plus",
    FoeAbility.FLEES_HURT: "run-fast",
    FoeAbility.FLEES_LEADERLESS: "run-fast",
} | dict.fromkeys(PREFERENCES, "target")


def ability_glyphs(foe: FoeSheet) -> tuple[str, ...]:
    own = ["star"] if foe.own_ability else []
    return tuple(dict.fromkeys([*(_GLYPHS[each] for each in foe.foe_abilities), *own]))
