"""The set-up editor of a game in which a party faces foes: listing, adding and removing them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar

from desktop.game_ui.list_rows import list_heading, removable_row
from desktop.game_ui.options_form import E, OptionsForm
from desktop.game_ui.scene_editor import SceneEditor
from desktop.library.shelf import Shelf
from desktop.widgets.basics import Part, grid
from desktop.widgets.tiles import Tile
from engines.core.encounter_rules import spliced

CarryT = TypeVar("CarryT")


@dataclass(frozen=True, slots=True)
class Roster:
    """The party or the foes, as a list in the editor."""

    field: str
    """The scene's field that holds the members."""
    title: str
    add_label: str
    most: int
    shelf: Shelf[Any]
    ready: Callable[[], Sequence[Any]]
    """The ready-made characters that are offered."""


class PartyEditor(SceneEditor[E], Generic[E, CarryT]):
    party: Roster
    foes: Roster

    def __init__(self, last: E, carry: CarryT | None, options_form: OptionsForm[E]) -> None:
        super().__init__(last, options_form, is_sequel=carry is not None)
        self._carry = carry

    def take_carry(self, carry: CarryT) -> None:
        self._carry = carry
        self._show_cast()

    # What each game supplies

    def _tile(self, roster: Roster, index: int) -> Tile:
        raise NotImplementedError

    def _controls(self, roster: Roster, index: int) -> list[Part]:
        """What stands between a member's tile and the button that removes the member."""
        return []

    def _candidates(self, roster: Roster) -> Sequence[Any]:
        """The characters that are offered beside the user's own, such as returning heroes."""
        return roster.ready()

    def _may_join_party(self, new: Any) -> bool:  # noqa: ANN401
        return all(hero.name != new.name for hero in self._members(self.party))

    def _add(self, roster: Roster, new: Any) -> None:  # noqa: ANN401
        self._splice(roster, len(self._members(roster)), new)

    # What the games share

    def _members(self, roster: Roster) -> tuple[Any, ...]:
        return tuple(getattr(self._scene, roster.field))

    def _splice(self, roster: Roster, index: int, *members: object) -> None:
        """Replace the member at an index with these, or with none, remove the member."""
        self._change(**{roster.field: spliced(self._members(roster), index, *members)})

    def _adopt_next(self, encounters: Sequence[E]) -> None:
        """Go on to the encounter after the one that was just played, or else to the first."""
        names, last = [each.name for each in encounters], self._scene.name
        self.adopt(encounters[(names.index(last) + 1) % len(names) if last in names else 0])

    def _rosters(self, *, has_foes: bool) -> list[Part]:
        return [*self._roster(self.party), *(self._roster(self.foes) if has_foes else ())]

    def _roster(self, roster: Roster) -> list[Part]:
        count, pick = len(self._members(roster)), partial(self._pick, roster)
        rows = []
        for index in range(count):
            tile, remove = self._tile(roster, index), partial(self._splice, roster, index)
            rows.append(removable_row(tile, remove, *self._controls(roster, index)))
        heading = list_heading(roster.title, roster.add_label, pick, has_room=count < roster.most)
        return [heading, grid(rows, 2)]

    def _pick(self, roster: Roster) -> None:
        def is_eligible(new: object) -> bool:
            return roster is self.foes or self._may_join_party(new)

        ready, add = self._candidates(roster), partial(self._add, roster)
        roster.shelf.pick(self, roster.add_label, self._library, ready, is_eligible, add)
