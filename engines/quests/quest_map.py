"""A quest's map: a few steps, each with a choice of stops, and then the final foe."""

from itertools import cycle, islice

from engines.core.chance import Chance
from engines.files.quest import Stop, StopKind

_F, _E, _R, _C, _V = StopKind.FIGHT, StopKind.ELITE, StopKind.REST, StopKind.CHECK, StopKind.EVENT
_FIRST, _LAST = (_F, _F, _F), (_R, _V, _R)
_BETWEEN = (_F, _V, _C), (_F, _E, _F), (_R, _V, _C), (_F, _E, _F), (_F, _F, _V), (_F, _R, _F)


def new_map(chance: Chance, length: int, *, has_checks: bool) -> tuple[tuple[Stop, ...], ...]:
    """Every stop leads to two neighbours at least, but for those before the final foe.

    The last step has its event between its two rests, so that no choice is of one rest or another.
    """
    steps = []
    for number, kinds in enumerate([_FIRST, *islice(cycle(_BETWEEN), length - 3), _LAST], 2):
        middle = chance.choice([(0, 1), (1, 2), (0, 1, 2)])
        middle = middle[:2] if number == length - 1 else middle
        roads = ((0, 1), middle, (1, 2)) if number < length else ((0,),) * len(kinds)
        ordered = kinds if number == length else chance.shuffled(kinds)
        here = [each if has_checks or each is not _C else _V for each in ordered]
        steps.append(tuple(Stop(kind=k, roads=r) for k, r in zip(here, roads, strict=True)))
    return (*steps, (Stop(kind=StopKind.FINAL),))
