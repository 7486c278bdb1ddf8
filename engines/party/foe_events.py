"""What a foe's abilities bring about, in the games that record no more than whom it befalls."""

from typing import Literal

from engines.core.performance import immutable
from engines.party.foes import FoeAbility


@immutable
class Grabbed:
    who: str
    by: str
    kind: Literal["grabbed"] = "grabbed"


@immutable
class Poisoned:
    who: str
    kind: Literal["poisoned"] = "poisoned"


@immutable
class Sickened:
    """Poison has done its harm: an exhaustion in Virtue-Walker, and a Wound in WildCard."""

    who: str
    kind: Literal["sickened"] = "sickened"


@immutable
class Cured:
    who: str
    kind: Literal["cured"] = "cured"


@immutable
class Routed:
    """It has fled because of an ability, and not as its action."""

    who: str
    ability: FoeAbility
    kind: Literal["routed"] = "routed"
