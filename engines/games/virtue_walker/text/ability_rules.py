"""What each of our foe abilities does in Virtue-Walker, in a sentence."""

from engines.games.virtue_walker.rules.foe_abilities import SECOND_ATTACK_MARGIN
from engines.party.foes import FoeAbility

ABILITY_RULES = {
    FoeAbility.GRABS: "If it injures the hero whom it engaged, that hero must engage it in the "
    "next round, and so cannot heal.",
    FoeAbility.POISON: "A hero whom it injures takes an exhaustion at the end of the next round, "
    "unless they are healed in that round.",
    FoeAbility.SECOND_ATTACK: f"If it beats the hero whom it engaged by {SECOND_ATTACK_MARGIN} or "
    "more, it deals a second injury.",
    FoeAbility.AREA_ATTACK: "Its offering also injures the heroes on either side of the one whom "
    "it engaged, if theirs are lower.",
    FoeAbility.REGENERATES: "It sheds an injury after each round in which it took none.",
    FoeAbility.FLEES_HURT: "It flees after a round that leaves it less than half its hearts.",
    FoeAbility.FLEES_LEADERLESS: "It flees after a round that leaves the foes no leader.",
    FoeAbility.PREFERS_WEAKEST: "The AI has it engage the hero with the fewest hearts.",
    FoeAbility.PREFERS_STRONGEST: "The AI has it engage the hero with the most hearts.",
    FoeAbility.PREFERS_CASTERS: "The AI has it engage a Mystic, a Sage, a Healer or a hero with a "
    "magic trait, if there is one.",
}
