"""A match-up's options."""

from desktop.systems.terms import Terms
from desktop.widgets.basics import Part, label
from desktop.widgets.choices import one_of
from engines.locus.matchup import MOST_IN_PLAY, Matchup


class LocusTerms(Terms[Matchup]):
    def _parts(self) -> list[Part]:
        scene = self.scene
        firsts: dict[int | None, str] = {None: "By lot"}
        firsts |= dict(enumerate(scene.names(), 1))
        counts = {count: str(count) for count in range(1, MOST_IN_PLAY + 1)}
        return [
            label("Who goes first", "heading"),
            one_of(firsts, scene.first, lambda first: self._choose(first=first), "First"),
            label("Characters in play for each player", "heading"),
            one_of(
                counts,
                scene.characters_in_play,
                lambda count: self._choose(characters_in_play=count),
                "In play",
            ),
        ]
