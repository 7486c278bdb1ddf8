"""An adventure's name, and its scenes in order."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from desktop.controllers.forecast import ForecastController
from desktop.controllers.workshop import WorkshopController
from desktop.library.picker import pick_from, pick_from_few
from desktop.registry import ui_of
from desktop.screens.workshop.shelves import adventures_of
from desktop.theme import colours
from desktop.theme.drawing import Portrait, Type, draw_box
from desktop.widgets.basics import column, grid, refill, text_field, wrapping_row
from desktop.widgets.captioned import CaptionedButton, Lines
from desktop.widgets.choices import Entry, menu_button
from desktop.widgets.fields import show_text
from desktop.widgets.tiles import Caption
from engines.adventures.editing import REST, STORY, AdventureEditor
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import PARTY, Sheet
from engines.core.percentages import estimated_percent
from engines.core.phrases import listed
from engines.core.records import NAME_LENGTH, PROSE_LENGTH
from engines.files.library import Library
from engines.party.adventure import MOST_SCENES, Plan, Story
from engines.registry import GameInfo

_COLUMNS = 5


class _SceneCard(CaptionedButton):
    indents = 9, 6

    def __init__(self, number: int, is_open: bool, on_click: Callable[[], object]) -> None:
        super().__init__(f"Scene {number}", on_click, 110, 44)
        self._is_open = is_open
        self.words = "", ""

    def draw(self, painter: QPainter, box: QRectF) -> None:
        edge = colours.TEXT if self.hasFocus() else colours.GOLD if self._is_open else None
        draw_box(painter, box, 9, colours.HOVER if self.underMouse() else colours.RAISED, edge, 1.5)
        self.draw_caption(painter, box)

    def lines(self) -> Lines:
        name, kind = self.words
        return (name, Type(12.5, weight=600)), (kind, Type(11.5, colours.MUTED))


class SceneStrip(QWidget):
    def __init__(
        self,
        workshop: WorkshopController,
        forecaster: ForecastController,
        info: GameInfo,
        library: Library,
        generate: Callable[[], object],
    ) -> None:
        super().__init__()
        self._generate = generate
        self._workshop, self._forecaster = workshop, forecaster
        self._info, self._library = info, library
        self._cards: list[_SceneCard] = []
        self._rows = column()
        self._name = text_field("", "Name of the adventure", NAME_LENGTH, self._rename)
        self._text = text_field(
            "", "What it is about", PROSE_LENGTH, lambda text: workshop.edit_plan_text(text=text)
        )
        self._add_one = menu_button("Add a scene", self._kinds, look="")
        top = wrapping_row(self._name, self._text, self._add_one)
        top.setStretch(0, 2)
        top.setStretch(1, 3)
        self.setLayout(column(top, self._rows))
        workshop.changed.connect(self._redraw)
        workshop.text_changed.connect(self._label)
        forecaster.changed.connect(self._label)

    def _redraw(self) -> None:
        workshop = self._workshop
        show_text(self._name, workshop.plan.name)
        show_text(self._text, workshop.plan.text)
        self._cards = [
            _SceneCard(at + 1, at == workshop.index, partial(workshop.turn_to, at))
            for at in range(len(workshop.editor.scenes))
        ]
        self._add_one.setEnabled(len(self._cards) < MOST_SCENES)
        refill(self._rows, grid(self._cards, _COLUMNS))
        self._label()

    def _label(self) -> None:
        editor, forecasts = self._workshop.editor, self._forecaster.forecast.scenes
        scenes = zip(self._cards, editor.scenes, forecasts, strict=False)
        for at, (card, scene, found) in enumerate(scenes):
            has_odds = isinstance(scene, EncounterBase) and found.score.games
            odds = f" · {estimated_percent(found.score.share)}" if has_odds else ""
            card.words = f"{at + 1}  {scene.name}", editor.kind_of(at) + odds
            card.setAccessibleDescription(", ".join(card.words))
            card.updateGeometry()
            card.update()

    def _kinds(self) -> list[Entry]:
        workshop = self._workshop
        kinds: dict[str, Story | EncounterBase] = {
            **workshop.encounter_rules.templates(workshop.editor.party),
            REST: Story(name="A rest", rest=True),
            STORY: Story(name="A story"),
        }
        entries: list[Entry] = [
            (kind, partial(self._workshop.add_scene, each)) for kind, each in kinds.items()
        ]
        return [
            ("Generate an encounter…", self._generate),
            *entries,
            ("An encounter from the library…", self._pick_encounter),
        ]

    def _pick_encounter(self) -> None:
        game, caption_of = self._info.game, ui_of(self._info.id).caption_of_scene
        scenes = [*self._library.items(game, game.encounter_type).values(), *game.encounters()]
        choices = [(caption_of(each), partial(self._add_with_its_party, each)) for each in scenes]
        pick_from(self, "Choose an encounter", choices, {})

    def _add_with_its_party(self, encounter: EncounterBase) -> None:
        """A new adventure takes on its first encounter's party. Any other asks which to keep."""

        def with_theirs(editor: AdventureEditor) -> Plan:
            return replace(editor, plan=editor.with_party(theirs)).with_new(at, encounter)

        workshop, blank = self._workshop, adventures_of(self._info).blank
        at, ours = workshop.index + 1, workshop.editor.party
        theirs = tuple(workshop.encounter_rules.sheets(encounter, PARTY))
        add_with_theirs = partial(workshop.edit, with_theirs, turn_to=at)
        is_new = ours == blank.party and len(workshop.editor.scenes) <= len(blank.scenes)
        if is_new or theirs == ours:
            add_with_theirs()
        else:
            choices: dict[Caption, Callable[[], object]] = {
                _caption("The adventure’s party", ours): partial(
                    self._workshop.add_scene, encounter
                ),
                _caption("The encounter’s party", theirs): add_with_theirs,
            }
            pick_from_few(self, "Who goes on this adventure?", choices)

    def _rename(self, name: str) -> None:
        if name.strip():
            self._workshop.edit_plan_text(name=name)


def _caption(title: str, party: Sequence[Sheet]) -> Caption:
    names = listed(hero.name for hero in party)
    return Caption(Portrait("account-group"), title, names, names)
