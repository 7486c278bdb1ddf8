"""What each foe ability does in Valoria. All of them are ours."""

from types import MappingProxyType

from engines.party.foes import FoeAbility

POISON_TURNS = 2
AREA_RADIUS = 1

FOE_ABILITY_RULES = MappingProxyType(
    {
        FoeAbility.GRABS: "Its melee hit grabs. The hero cannot move, and has one defence die "
        "fewer, until they hit it or it is gone from their side.",
        FoeAbility.POISON: "A hero whom it hits takes 1 wound at the end of each of their next "
        f"{POISON_TURNS} turns, unless healed first.",
        FoeAbility.SECOND_ATTACK: "Its first attack in a turn does not use up its action.",
        FoeAbility.AREA_ATTACK: f"When it hits, every other hero within {AREA_RADIUS} space of "
        "the target takes 1 wound.",
        FoeAbility.REGENERATES: "It heals 1 wound as its turn begins, unless fire has wounded it "
        "since its last turn.",
        FoeAbility.FLEES_HURT: "It leaves the fight once it has taken half of its wounds.",
        FoeAbility.FLEES_LEADERLESS: "It leaves the fight when the last leader is out of it.",
        FoeAbility.PREFERS_WEAKEST: "Of the heroes it can reach, it attacks the one with the "
        "fewest wounds left.",
        FoeAbility.PREFERS_STRONGEST: "Of the heroes it can reach, it attacks the one with the "
        "highest Body.",
        FoeAbility.PREFERS_CASTERS: "It attacks a caster if it can reach one.",
    }
)
