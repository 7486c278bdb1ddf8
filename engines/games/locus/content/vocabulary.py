"""All that a card can do. An ability is a trigger, a condition, a cost and some effects."""

from enum import StrEnum
from functools import cached_property
from typing import Annotated, Self

from pydantic import Field, model_validator

from engines.core.records import AnyCase, Name, Record


class Element(StrEnum):
    FLAME = "flame"
    GALE = "gale"
    GROVE = "grove"
    TIDE = "tide"
    STONE = "stone"
    SHADE = "shade"
    MYSTERY = "mystery"


class Trigger(StrEnum):
    PLAY = "play"
    ACTIVATE = "activate"
    STANDING = "standing"
    SURVEY = "survey"
    ATTACK = "attack"
    DEFEND = "defend"
    WIN = "win"
    HURT = "hurt"
    ALLY_ENTERS = "ally-enters"
    ALLY_DIES = "ally-dies"
    DIES = "dies"


COMBAT_TRIGGERS = (Trigger.ATTACK, Trigger.DEFEND, Trigger.WIN)


class Test(StrEnum):
    ATTACKING = "attacking"
    DEFENDING = "defending"
    WOUNDED = "wounded"
    OUTMATCHED = "outmatched"
    ALONE = "alone"
    ALLIES = "allies"
    EQUIPPED = "equipped"
    ELEMENT = "element"
    TYPE = "type"


class Target(StrEnum):
    YOU = "you"
    RIVAL = "rival"
    FOE = "foe"
    FOES = "foes"
    THIS = "this"
    ALLY = "ally"
    ALLIES = "allies"
    FOE_ALLY = "foe-ally"
    FOE_ALLIES = "foe-allies"
    FOE_EQUIPMENT = "foe-equipment"
    FOE_LOCATION = "foe-location"


CHARACTERS = (Target.YOU, Target.RIVAL, Target.FOE, Target.FOES)
ALLIES = (Target.THIS, Target.ALLY, Target.ALLIES, Target.FOE_ALLY, Target.FOE_ALLIES)
THINGS = (Target.FOE_EQUIPMENT, Target.FOE_LOCATION)
CHOSEN = (Target.FOE, Target.ALLY, Target.FOE_ALLY, *THINGS)
FOES = (Target.RIVAL, Target.FOE, Target.FOES, Target.FOE_ALLY, Target.FOE_ALLIES, *THINGS)
"""The targets that belong to another player."""


class Action(StrEnum):
    DAMAGE = "damage"
    HEAL = "heal"
    FIXITY = "fixity"
    DRAW = "draw"
    DISCARD = "discard"
    MILL = "mill"
    RECOVER = "recover"
    REROLL = "reroll"
    MODIFY = "modify"
    DESTROY = "destroy"
    RETURN = "return"
    RETIRE = "retire"
    READY = "ready"


class Stat(StrEnum):
    DICE = "dice"
    TOTAL = "total"
    POWER = "power"
    GUARD = "guard"
    WARD = "ward"
    PERSONALITY = "personality"
    FIXITY = "fixity"
    CRITICALS = "criticals"
    SUPPORT = "support"


class Duration(StrEnum):
    ROLL = "roll"
    TURN = "turn"
    ROUND = "round"
    """Until the next turn of whoever caused it."""
    LIFE = "life"


_TARGETS = {
    Action.DESTROY: ALLIES + THINGS,
    Action.RETURN: ALLIES + THINGS,
    Action.RETIRE: ALLIES,
    Action.READY: ALLIES,
    Action.REROLL: (Target.YOU, Target.RIVAL),
}
_Few = Annotated[int, Field(ge=0, le=9)]


class Cost(Record):
    fixity: _Few = 0
    health: _Few = 0
    discard: _Few = 0
    """Other cards from the hand."""
    sacrifice: _Few = 0
    """Allies."""


FREE = Cost()


class Condition(Record):
    test: Annotated[Test, AnyCase]
    at_least: int = Field(default=1, ge=1, le=20)
    name: Name | None = None
    """The element or the type that is tested for."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if (self.test in (Test.ELEMENT, Test.TYPE)) != (self.name is not None):
            raise ValueError("The tests 'element' and 'type' take a name, and no others do.")
        if self.test is Test.ELEMENT and (self.name or "").lower() not in tuple(Element):
            raise ValueError(f"The elements are: {', '.join(Element)}.")
        return self


class Effect(Record):
    action: Annotated[Action, AnyCase]
    target: Annotated[Target, AnyCase] = Target.YOU
    amount: int = Field(default=1, ge=-9, le=9)
    stat: Annotated[Stat | None, AnyCase] = None
    duration: Annotated[Duration | None, AnyCase] = None

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        is_modifier = self.action is Action.MODIFY
        if is_modifier != (self.stat is not None) or (self.duration and not is_modifier):
            raise ValueError("'modify' takes a stat and a duration, and no other action does.")
        if self.amount == 0 or (
            self.amount < 0 and (not is_modifier or self.stat is Stat.CRITICALS)
        ):
            raise ValueError("An amount is never 0, and is below 0 only to lower a stat.")
        allowed = ALLIES if self.stat is Stat.SUPPORT else _TARGETS.get(self.action, CHARACTERS)
        if self.target not in allowed:
            raise ValueError(f"The target of this effect must be one of: {', '.join(allowed)}.")
        return self

    @property
    def needs_roll(self) -> bool:
        return self.action is Action.REROLL or self.duration is Duration.ROLL


class Ability(Record):
    trigger: Annotated[Trigger, AnyCase] = Trigger.PLAY
    condition: Condition | None = None
    cost: Cost = FREE
    effects: tuple[Effect, ...] = Field(min_length=1, max_length=3)

    @model_validator(mode="after")
    def _makes_sense(self) -> Self:
        is_by_choice = self.trigger in (Trigger.PLAY, Trigger.ACTIVATE)
        if self.cost != FREE and self.trigger is not Trigger.ACTIVATE:
            raise ValueError("Only an ability that is activated has a cost of its own.")
        if len({e.target for e in self.effects if e.target in CHOSEN}) > is_by_choice:
            raise ValueError("Only playing or activating chooses a target, and then just one.")
        for effect in self.effects:
            if self.trigger is Trigger.STANDING:
                if not effect.stat or effect.duration or effect.target not in _STANDING_TARGETS:
                    names = ", ".join(_STANDING_TARGETS)
                    raise ValueError(f"A standing ability modifies {names}, with no duration.")
            elif effect.stat and not effect.duration:
                raise ValueError(f"A modifier needs a duration: {', '.join(Duration)}.")
            elif effect.needs_roll and not is_by_choice:
                raise ValueError("Only playing or activating can change a roll.")
            elif effect.target is Target.RIVAL and not (
                self.needs_roll or self.trigger in COMBAT_TRIGGERS
            ):
                raise ValueError(
                    "There is a rival only in combat: after a roll, or on attack, defend or win."
                )
        return self

    @cached_property
    def chosen(self) -> Target | None:
        return next((each.target for each in self.effects if each.target in CHOSEN), None)

    @cached_property
    def needs_roll(self) -> bool:
        return any(effect.needs_roll for effect in self.effects)


_STANDING_TARGETS = (Target.YOU, Target.RIVAL, Target.THIS)
