"""What happens. All of it is public: no event names a card that is still in a hand."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from engines.core.performance import immutable
from engines.games.valoria.content.checks import Grade
from engines.games.valoria.content.vocabulary import Side, Skill
from engines.games.valoria.rules.board import Purpose
from engines.games.valoria.rules.oracle import Likelihood
from engines.rulings.moves import Ruled


class Ending(StrEnum):
    DEFEAT = "defeat"
    FLIGHT = "flight"
    SURRENDER = "surrender"
    ROUND_LIMIT = "round limit"
    TRIAL = "trial"
    REST = "rest"
    RULING = "ruling"


class Act(StrEnum):
    """What is done without a roll."""

    DEFEND = "defend"
    ASSIST = "assist"
    ITEM = "item"
    RELOAD = "reload"
    ABILITY = "ability"
    GIVE_UP = "give up"


class Change(StrEnum):
    WOUNDED = "wounded"
    ABSORBED = "absorbed"
    DOWNED = "downed"
    HEALED = "healed"
    WARDED = "warded"
    MOVED = "moved"
    DICE = "dice"
    STUNNED = "stunned"
    DREW = "drew"
    GRABBED = "grabbed"
    RELEASED = "released"
    POISONED = "poisoned"
    POISON_ACTED = "poison acted"
    CURED = "cured"
    SECOND_ATTACK = "second attack"
    CAUGHT = "caught"
    """By an area attack."""
    REGENERATED = "regenerated"
    NOT_REGENERATED = "not regenerated"
    FLED_HURT = "fled hurt"
    FLED_LEADERLESS = "fled leaderless"


@immutable
class Told:
    text: str
    kind: Literal["told"] = "told"


@immutable
class Refreshed:
    is_day: bool
    """Or else a session."""
    kind: Literal["refreshed"] = "refreshed"


@immutable
class Ordered:
    successes: tuple[tuple[str, int], ...]
    kind: Literal["ordered"] = "ordered"


@immutable
class RoundBegan:
    number: int
    kind: Literal["round"] = "round"


@immutable
class Walked:
    who: str
    start: int
    end: int
    kind: Literal["walked"] = "walked"


@immutable
class Did:
    who: str
    act: Act
    what: str = ""
    target: str = ""
    kind: Literal["did"] = "did"


@immutable
class Declared:
    who: str
    purpose: Purpose
    skill: Skill
    target: str
    means: str
    against: int
    kind: Literal["declared"] = "declared"


@immutable
class Threw:
    who: str
    dice: tuple[int, ...]
    worse: tuple[int, ...] = ()
    """With Advantage, the roll that does not stand."""
    has_faces: bool = True
    """At a real table a player may call out only the successes. The dice then stand in for them."""
    kind: Literal["threw"] = "threw"


@immutable
class Settled:
    purpose: Purpose
    dice: tuple[int, ...]
    defence: tuple[int, ...]
    needed: int
    grade: Grade
    defence_bonus: int = 0
    kind: Literal["settled"] = "settled"


@immutable
class Changed:
    who: str
    change: Change
    amount: int = 0
    working: tuple[tuple[str, int], ...] = ()
    """How a blow came to its damage."""
    kind: Literal["changed"] = "changed"


@immutable
class Consulted:
    likelihood: Likelihood
    dice: tuple[int, ...]
    kind: Literal["consulted"] = "consulted"


@immutable
class Ended:
    winner: Side | None
    ending: Ending
    kind: Literal["ended"] = "ended"


Event: TypeAlias = Annotated[
    Told | Refreshed | Ordered | RoundBegan | Walked | Did | Declared | Threw | Settled | Changed
    | Consulted | Ruled | Ended,
    Field(discriminator="kind"),
]  # fmt: skip
