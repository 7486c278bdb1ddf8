"""The options of a match: who goes first, how many characters are in play, and departures."""

from desktop.game_ui.options_form import OptionsForm
from desktop.widgets.basics import Part, label, wrapping_row
from desktop.widgets.choices import one_of
from engines.games.locus.content.encounter import MOST_IN_PLAY, Encounter

_DISCARDING_TIP = (
    "As your turn ends you may discard any cards, so that a dead hand can be replaced."
)
_STALL_TIP = "Ten rounds in which no character’s health reaches a new low end the match."


class LocusOptionsForm(OptionsForm[Encounter]):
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
            label("Departures from the game", "heading"),
            wrapping_row(
                self._switch("Discard at will", "discarding", _DISCARDING_TIP),
                self._switch("End a stalled match", "ends_when_stalled", _STALL_TIP),
                None,
            ),
        ]
