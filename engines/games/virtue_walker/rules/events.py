"""What happens, as data. No event holds a secret: an offering is told only once it is shown."""

from enum import StrEnum
from typing import Annotated, Literal, TypeAlias

from pydantic import Field

from engines.core.cards import Pile
from engines.core.performance import immutable
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.board import Change, Fate
from engines.games.virtue_walker.rules.moves import Aim, Engagement, Side
from engines.games.virtue_walker.rules.offerings import Form
from engines.party.foe_events import Cured, Grabbed, Poisoned, Routed, Sickened
from engines.party.foes import FoeAbility
from engines.rulings.moves import Ruled


class Ending(StrEnum):
    LAST_STANDING = "last standing"
    BOTH_OUT = "both out"
    ROUND_LIMIT = "round limit"
    HEROIC_ACTION = "heroic action"
    REST = "rest"
    RULING = "ruling"


class Healing(StrEnum):
    DONE = "done"
    TOO_LOW = "too low"
    NOTHING_LEFT = "nothing left"


@immutable
class SceneOpened:
    text: str
    kind: Literal["scene-opened"] = "scene-opened"


@immutable
class DeckAdded:
    cards: int
    decks: int
    kind: Literal["deck-added"] = "deck-added"


@immutable
class Reshuffled:
    kind: Literal["reshuffled"] = "reshuffled"


@immutable
class RoundBegan:
    number: int
    kind: Literal["round-began"] = "round-began"


@immutable
class Donated:
    who: str
    recipients: tuple[str, ...]
    kind: Literal["donated"] = "donated"


@immutable
class Declared:
    archetype: Archetype
    kind: Literal["declared"] = "declared"


@immutable
class Engaged:
    """Only when the engagement differs from the one that stood."""

    engagement: Engagement
    kind: Literal["engaged"] = "engaged"


@immutable
class Mulliganed:
    who: str
    thrown: tuple[str, ...]
    kind: Literal["mulliganed"] = "mulliganed"


@immutable
class WorldDrew:
    count: int
    was_dead: bool = False
    kind: Literal["world-drew"] = "world-drew"


@immutable
class Laid:
    """First placements reach the table: how many cards lie before each character."""

    counts: tuple[tuple[str, int], ...]
    kind: Literal["laid"] = "laid"


@immutable
class Revised:
    who: str
    change: Change
    count: int
    """The offering's size afterwards."""
    kind: Literal["revised"] = "revised"


@immutable
class Withdrew:
    """A ruling has undone an offering."""

    who: str
    kind: Literal["withdrew"] = "withdrew"


@immutable
class Struck:
    who: str
    trait: str
    kind: Literal["struck"] = "struck"


@immutable
class Shown:
    who: str
    cards: Pile
    traits: tuple[str, ...]
    form: Form | None
    value: int | None
    bonus: int = 0


@immutable
class Revealed:
    offerings: tuple[Shown, ...]
    engagements: tuple[Engagement, ...]
    kind: Literal["revealed"] = "revealed"


@immutable
class Attempted:
    """A heroic action. `against` is the difficulty or the Dealer's value."""

    who: str
    value: int | None
    against: int | None
    succeeded: bool
    kind: Literal["attempted"] = "attempted"


@immutable
class Healed:
    who: str
    patient: str
    aim: Aim
    value: int | None
    needed: int
    result: Healing
    kind: Literal["healed"] = "healed"


@immutable
class Injured:
    who: str
    value: int | None
    by: str
    against: int
    total: int
    exhausts: bool
    ability: FoeAbility | None = None
    """That dealt it, if no link did."""
    kind: Literal["injured"] = "injured"


@immutable
class Held:
    """A link that injures no one: a tie, or a healer's offering standing above its attacker's."""

    who: str
    value: int | None
    other: str
    against: int | None
    kind: Literal["held"] = "held"


@immutable
class Exhausted:
    who: str
    total: int
    dead_cards: int
    kind: Literal["exhausted"] = "exhausted"


@immutable
class FateChanged:
    who: str
    fate: Fate
    kind: Literal["fate-changed"] = "fate-changed"


@immutable
class Regenerated:
    who: str
    kind: Literal["regenerated"] = "regenerated"


@immutable
class Rested:
    level_up: bool
    kind: Literal["rested"] = "rested"


@immutable
class Ended:
    winner: Side | None
    ending: Ending
    kind: Literal["ended"] = "ended"


AbilityEvent: TypeAlias = Grabbed | Poisoned | Sickened | Cured | Regenerated | Routed
Event: TypeAlias = Annotated[
    SceneOpened | DeckAdded | Reshuffled | Ruled | RoundBegan | Donated | Declared | Engaged
    | Mulliganed | WorldDrew | Laid | Revised | Struck | Revealed | Attempted | Healed
    | Injured | Held | Exhausted | FateChanged | Rested | Withdrew | Ended
    | AbilityEvent,
    Field(discriminator="kind"),
]  # fmt: skip
