"""An encounter or an adventure that is being prepared. It is playable after every edit."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from engines.adventures.editing import AdventureEditor
from engines.adventures.scene_graph import encounter_rules_of
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import FOES, PARTY, EncounterMember, Sheet
from engines.core.errors import FacedownError
from engines.core.phrases import counted
from engines.files.working_copy import WorkingCopy
from engines.game import AnyGame
from engines.party.adventure import Plan, Story


class WorkshopController(QObject):
    changed = Signal()
    text_changed = Signal()
    """Only names or prose have changed, as they do at every keystroke."""
    refused = Signal(str)
    """With the reason; or with none, once an edit has been taken."""

    def __init__(self, parent: QObject, game: AnyGame, blank: WorkingCopy[Any]) -> None:
        super().__init__(parent)
        self.game, self.encounter_rules, self._copy = game, encounter_rules_of(game), blank
        self._index, self._chosen = 0, (FOES, 0)

    # Looking

    @property
    def plan(self) -> Plan:
        plan: Plan = self._copy.item
        return plan

    @property
    def editor(self) -> AdventureEditor:
        return AdventureEditor(self.encounter_rules, self.plan)

    @property
    def is_adventure(self) -> bool:
        return not isinstance(self.plan, EncounterBase)

    @property
    def index(self) -> int:
        return min(self._index, len(self.editor.scenes) - 1)

    @property
    def scene(self) -> Story | EncounterBase:
        return self.editor.scenes[self.index]

    @property
    def encounter(self) -> EncounterBase | None:
        return scene if isinstance(scene := self.scene, EncounterBase) else None

    @property
    def cast(self) -> list[EncounterMember[Sheet]]:
        if self.encounter:
            return self.encounter_rules.members(self.encounter)
        return [
            EncounterMember(each.name, PARTY, at, each) for at, each in enumerate(self.editor.party)
        ]

    @property
    def chosen(self) -> EncounterMember[Sheet]:
        """Whoever was last chosen, or the nearest to where they stood."""
        side, index = self._chosen
        return min(self.cast, key=lambda each: (each.side != side, abs(each.index - index)))

    def takes(self, side: int) -> bool:
        return side == PARTY or bool(self.encounter and self.editor.takes_foes(self.encounter))

    def has_room(self, side: int) -> bool:
        return self._count(side) < self.encounter_rules.most[side]

    # Turning to something else

    def open(self, copy: WorkingCopy[Any]) -> None:
        self._copy, self._chosen = copy, (FOES, 0)
        self.turn_to(0)

    def turn_to(self, index: int) -> None:
        self._index = index
        self.refused.emit("")
        self.changed.emit()

    def choose(self, member: EncounterMember[Sheet]) -> None:
        self._chosen = member.side, member.index
        self.changed.emit()

    # Editing

    def edit(self, make: Callable[[AdventureEditor], Plan], turn_to: int | None = None) -> bool:
        if is_taken := self._take(make):
            self._index = self.index if turn_to is None else turn_to
            self.changed.emit()
        return is_taken

    def edit_scene(self, scene: Story | EncounterBase) -> bool:
        return self.edit(lambda editor: editor.with_scene(self.index, scene))

    def add_scene(self, scene: Story | EncounterBase) -> None:
        """To an adventure, after the scene that is open."""
        at = self.index + 1
        self.edit(lambda editor: editor.with_new(at, scene), turn_to=at)

    def edit_text(self, **prose: str) -> None:
        scene = self.scene.model_copy(update=prose)
        if self._take(lambda editor: editor.with_scene(self.index, scene)):
            self.text_changed.emit()

    def edit_plan_text(self, **prose: str) -> None:
        if self._take(lambda editor: editor.plan.but(**prose)):
            self.text_changed.emit()

    def put(self, side: int, index: int, *sheets: Sheet) -> bool:
        """In the place of one of a side. An index past its end adds them."""
        return self.edit(lambda editor: editor.with_cast(self.index, side, index, *sheets))

    def would_change(self, member: EncounterMember[Sheet], sheet: Sheet) -> bool:
        """A scene may store a sheet in a form of its own, so the two cannot simply be compared."""
        try:
            return self.editor.with_cast(self.index, member.side, member.index, sheet) != self.plan
        except FacedownError:
            return False

    def add(self, side: int, sheet: Sheet) -> None:
        """A side that has room for only one changes hands."""
        most, count = self.encounter_rules.most[side], self._count(side)
        if not self.takes(side):
            self.refused.emit("This kind of scene has no foes. Make it a fight or a debate.")
        elif count >= most > 1:
            self.refused.emit(f"A side has {counted(most, 'place')} at most.")
        else:
            self._chosen = side, min(count, most - 1)
            self.put(*self._chosen, sheet)

    def remove(self, member: EncounterMember[Sheet]) -> None:
        if member.side == PARTY and self._count(PARTY) == 1:
            self.refused.emit(f"{member.name} is the last on this side. Add another first.")
        else:
            self.put(member.side, member.index)

    def _count(self, side: int) -> int:
        return sum(each.side == side for each in self.cast)

    def _take(self, make: Callable[[AdventureEditor], Plan]) -> bool:
        try:
            plan = make(self.editor)
        except FacedownError as error:
            self.refused.emit(str(error))
            return False
        self._copy.change(plan)
        self.refused.emit("")
        return True
