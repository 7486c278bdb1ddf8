"""Scenes for a party: a leader and followers, a pack or a lone monster, each of one family."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import product, zip_longest
from math import sqrt
from statistics import median
from typing import TYPE_CHECKING, Any, NamedTuple

from engines.core.chance import Chance
from engines.core.encounter_rules import FOES
from engines.core.errors import FacedownError
from engines.core.performance import by_identity
from engines.core.phrases import folded, shortened
from engines.core.records import NAME_LENGTH
from engines.core.scene_ideas import SceneIdeas, Wishes
from engines.core.scene_parts import Family, Place, SceneParts, scene_parts
from engines.party.encounter import PartyEncounter
from engines.party.foes import FoeRole, FoeSheet

if TYPE_CHECKING:
    from engines.core.encounter_rules import AnyEncounterRules

OWN_FAMILY = "Your own foes"
"""It holds those of the GM's foes that name no family."""

_TITLES = "Trouble", "Blood", "A Reckoning", "No Way Back"
_PACK = "Shapes move on every side, and they are closing in."
_LED = "They are not here by chance. One stands apart, and the rest wait for its sign."
_LONE = "Something has been waiting here, alone, and it is not afraid of you."
_NEAR_ENOUGH = 0.06
_ROUNDS = 4
"""How often each family may be come back to, for a scene of another cast."""


class _Cast(NamedTuple):
    family: Family
    foes: tuple[FoeSheet, ...]
    """Any leader first."""


@dataclass(frozen=True)
class PartySceneIdeas(SceneIdeas[PartyEncounter, Any]):
    encounter_rules: AnyEncounterRules
    folder: str
    """The game's folder of assets."""

    @property
    def parts(self) -> SceneParts:
        return scene_parts(self.folder)

    def places(self) -> list[str]:
        return [place.name for place in self.parts.places]

    def families(self, own_foes: Sequence[FoeSheet]) -> list[str]:
        return list(dict.fromkeys(self.family_of(each).name for each in self.pool(own_foes)))

    def foes(self, own_foes: Sequence[FoeSheet]) -> list[str]:
        return [each.name for each in self.pool(own_foes)]

    def ideas(self, wishes: Wishes[Any], chance: Chance) -> Iterator[Sequence[PartyEncounter]]:
        casting = _Casting(self, wishes, chance)
        for casts in casting.ideas():
            casts.sort(key=self._strength)
            families = {cast.family.name: cast.family for cast in casts}
            places = {name: casting.place_for(family) for name, family in families.items()}
            words = chance.branch(chance.bits())
            yield [self._scene(wishes, e, places[e.family.name], words.copy()) for e in casts]

    def scene_of(
        self,
        wishes: Wishes[Any],
        chance: Chance,
        strength: float,
        families: Collection[str],
        leaders_met: Collection[str],
        *,
        has_boss: bool,
    ) -> PartyEncounter:
        """A scene's strength is the sum of the square roots of its foes' threats."""

        def miss(cast: _Cast) -> tuple[float, bool]:
            steps = abs(self._strength(cast) / strength - 1) // _NEAR_ENOUGH
            steps += 0 if cast.family.name in families else 2
            steps += 3 if cast.foes[0].name in leaders_met else 0
            return steps, len(cast.foes) > len(wishes.party) + 1

        casting = _Casting(self, wishes, chance)
        casts = [each for idea in casting.ideas(rounds=1) for each in idea]
        if has_boss:
            casts = [each for each in casts if each.foes[0].foe_role is not FoeRole.FOLLOWER]
        else:
            casts += casting.lone_followers()
        cast = min(chance.shuffled(casts), key=miss)
        return self._scene(wishes, cast, casting.place_for(cast.family), chance)

    def leader_of(self, scene: PartyEncounter) -> str:
        name: str = self.encounter_rules.sheets(scene, FOES)[0].name
        return name

    def _strength(self, cast: _Cast) -> float:
        return sum(sqrt(max(0, self.threat(each))) for each in cast.foes)

    def pool(self, own_foes: Sequence[FoeSheet]) -> list[FoeSheet]:
        """The GM's own come first, and take the place of any ready namesakes."""
        ready = [each for each in self.encounter_rules.ready(FOES) if each.family]
        return list({each.name: each for each in reversed([*own_foes, *ready])}.values())[::-1]

    def threat(self, foe: FoeSheet) -> float:
        return _threat(self.encounter_rules, foe)

    def family_of(self, foe: FoeSheet) -> Family:
        name = foe.family or OWN_FAMILY
        known = (each for each in self.parts.families if folded(each.name) == folded(name))
        return next(known, None) or Family(name=name, places=tuple(self.places()), titles=_TITLES)

    def role_of(self, foe: FoeSheet) -> FoeRole:
        if foe.foe_role:
            return foe.foe_role
        leaders = (self.threat(e) for e in self.pool(()) if e.foe_role is FoeRole.LEADER)
        return FoeRole.LEADER if self.threat(foe) >= median(leaders) else FoeRole.FOLLOWER

    def _scene(
        self, wishes: Wishes[Any], cast: _Cast, place: Place, chance: Chance
    ) -> PartyEncounter:
        family, first = cast.family, cast.foes[0]
        name = shortened(f"{chance.choice(family.titles)} {place.at}", NAME_LENGTH)
        opening, arrival = chance.choice(place.lines), chance.choice(family.pack or [_PACK])
        if len(cast.foes) == 1 or self.role_of(first) is not FoeRole.FOLLOWER:
            is_as_written = (len(cast.foes) == 1) == (first.foe_role is FoeRole.LONER)
            written = family.arrivals.get(first.name) if is_as_written else None
            arrival = written or (_LONE if len(cast.foes) == 1 else _LED)
        try:
            template: PartyEncounter = self.encounter_rules.templates(wishes.party)[family.kind]
        except ValueError as error:
            raise FacedownError(str(error)) from None
        return template.but(name=name, text=f"{opening} {arrival}", foes=cast.foes, **place.fields)


@by_identity
def _threat(encounter_rules: AnyEncounterRules, foe: FoeSheet) -> float:
    return encounter_rules.threat(foe)


class _Casting:
    """Who might stand in a scene, given the GM's wishes."""

    def __init__(self, scenes: PartySceneIdeas, wishes: Wishes[Any], chance: Chance) -> None:
        self._scenes, self._wishes, self._chance = scenes, wishes, chance
        self._visits: list[str] = []
        self._pool = scenes.pool(wishes.own_foes)
        self._homes = {each.name: scenes.family_of(each) for each in self._pool}
        self._wanted = next((each for each in self._pool if each.name == wishes.foe), None)
        self._most = min(scenes.encounter_rules.most[FOES], 2 * len(wishes.party) + 2)

    def place_for(self, family: Family) -> Place:
        """The home that has been used least, so that the scenes differ."""
        name = self._wishes.place or min(
            self._chance.shuffled(family.places), key=self._visits.count
        )
        self._visits.append(name)
        return next(each for each in self._scenes.parts.places if each.name == name)

    def ideas(self, rounds: int = _ROUNDS) -> Iterator[list[_Cast]]:
        """The three shapes of scene take turns."""
        families = self._families()
        turns = families * rounds
        led, packs = filter(None, map(self._led, turns)), map(self._pack, turns[::-1])
        lone = filter(None, [self._loners(families)])
        for turn in zip_longest(led, filter(None, packs), lone):
            yield from filter(None, turn)

    def lone_followers(self) -> list[_Cast]:
        """For a scene that must be weaker than any pack."""
        return [_Cast(home, (each,)) for home in self._families() for each in self._followers(home)]

    def _families(self) -> list[Family]:
        """In random order, but for one of the GM's own, which comes first."""
        wishes, family_of = self._wishes, self._scenes.family_of
        families = list({each.name: each for each in self._homes.values()}.values())
        if wishes.family:
            return [each for each in families if each.name == wishes.family]
        if self._wanted and self._followers(family_of(self._wanted)):
            return [family_of(self._wanted)]
        fights = [each for each in self._chance.shuffled(families) if each.kind == "Fight"]
        at_home = [each for each in fights if wishes.place in each.places] or fights
        own = [each for each in at_home if each in map(family_of, wishes.own_foes)][:1]
        return own + [each for each in at_home if each not in own]

    def _members(self, family: Family, *roles: FoeRole) -> list[FoeSheet]:
        members = (each for each in self._pool if self._homes[each.name].name == family.name)
        return [each for each in members if self._scenes.role_of(each) in roles]

    def _followers(self, family: Family) -> list[FoeSheet]:
        return self._members(family, FoeRole.FOLLOWER)

    def _picked(self, foes: Sequence[FoeSheet], most: int) -> list[FoeSheet]:
        """Whoever is wanted comes first, and then the GM's own."""
        own = self._wishes.own_foes
        order = sorted(self._chance.shuffled(foes), key=lambda each: each not in own)
        return sorted(order, key=lambda each: each is not self._wanted)[:most]

    def _is_wanted_as(self, *roles: FoeRole) -> bool:
        return self._wanted is not None and self._scenes.role_of(self._wanted) in roles

    def _groups(self, family: Family, sizes: range) -> Iterator[tuple[FoeSheet, ...]]:
        """Followers of two kinds at most."""
        followers = self._followers(family)
        if self._wanted and self._is_wanted_as(FoeRole.FOLLOWER) and self._wanted not in followers:
            followers.append(self._wanted)
        kinds = self._picked(followers, 2)
        for numbers in product(range(sizes.stop), repeat=len(kinds)):
            is_missing = bool(kinds) and kinds[0] is self._wanted and not numbers[0]
            if sum(numbers) in sizes and not is_missing:
                yield tuple(kind for kind, n in zip(kinds, numbers, strict=True) for _ in range(n))

    def _led(self, family: Family) -> list[_Cast]:
        leaders = self._picked(self._members(family, FoeRole.LEADER), 1)
        if self._wanted and self._is_wanted_as(FoeRole.LEADER, FoeRole.LONER):
            leaders = [self._wanted]
        is_the_gms = any(each is self._wanted or each in self._wishes.own_foes for each in leaders)
        if is_the_gms and not self._followers(family) and not self._wishes.family:
            others = [each for each in self._families() if self._followers(each)]
            family = self._chance.choice(others or [family])
        groups = list(self._groups(family, range(1, self._most)))
        return [_Cast(family, (leader, *group)) for leader in leaders for group in groups]

    def _pack(self, family: Family) -> list[_Cast]:
        if self._is_wanted_as(FoeRole.LEADER, FoeRole.LONER):
            return []
        sizes = range(min(2, len(self._wishes.party)), self._most + 1)
        return [_Cast(family, group) for group in self._groups(family, sizes)]

    def _loners(self, families: Sequence[Family]) -> list[_Cast]:
        if wanted := self._wanted:
            return [_Cast(self._scenes.family_of(wanted), (wanted,))]
        casts = [_Cast(f, (each,)) for f in families for each in self._members(f, FoeRole.LONER)]
        return casts or [
            _Cast(f, (each,)) for f in families for each in self._members(f, FoeRole.LEADER)
        ]
