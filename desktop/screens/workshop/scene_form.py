"""A scene's kind, its place in the adventure, its prose and its terms."""

from functools import partial
from typing import Any

from PySide6.QtWidgets import QWidget

from desktop.controllers.workshop import WorkshopController
from desktop.game_ui.options_form import OptionsForm
from desktop.screens.workshop.backdrop_chooser import choose_backdrop
from desktop.widgets.basics import Button, Part, column, label, paragraph, refill, row, wrapping_row
from desktop.widgets.choices import drop_down
from desktop.widgets.fields import ProseField
from engines.adventures.editing import REST, STORY
from engines.adventures.scene_graph import adventure_rules_of
from engines.core.encounter import EncounterBase
from engines.core.phrases import shortened
from engines.party.adventure import Adventure, Story, Way

_WAYS = {Way.NEXT: "The next scene", Way.TRIUMPH: "End in triumph", Way.DEFEAT: "End in defeat"}


class SceneBar(QWidget):
    def __init__(self, workshop: WorkshopController) -> None:
        super().__init__()
        self._workshop = workshop
        self._row = wrapping_row(spacing=4)
        self.setLayout(self._row)
        workshop.changed.connect(self._redraw)

    def _redraw(self) -> None:
        workshop, editor, at = self._workshop, self._workshop.editor, self._workshop.index
        kinds = [*workshop.encounter_rules.templates(editor.party), editor.kind_of(at)]
        kinds += [REST, STORY] if workshop.is_adventure else []
        kind = drop_down({k: k for k in kinds}, editor.kind_of(at), self._recast, "Kind of scene")
        parts: list[Part] = [kind] if len(set(kinds)) > 1 else []
        if workshop.encounter:
            text, look = ("", "small-icon") if workshop.is_adventure else ("Backdrop…", "chip")
            tip = "Choose the backdrop"
            parts.append(Button(text, self._ask_backdrop, look, glyph="image-outline", tip=tip))
        if isinstance(plan := workshop.plan, Adventure):
            parts += [*self._ways(plan), None, *self._tools(len(plan.scenes))]
        refill(self._row, *parts, *([None] if not workshop.is_adventure else []))

    def _ways(self, plan: Adventure[Any, Any]) -> list[Part]:
        def way(title: str, field: str) -> list[Part]:
            def lead(to: str) -> None:
                workshop.edit(lambda editor: editor.leading(at, **{field: to}))

            options = {w.value: name for w, name in _WAYS.items()}
            options |= {name: shortened(name, 20) for name in plan.names}
            chosen = getattr(plan.scenes[at], field)
            return [label(f"  {title}", "small"), drop_down(options, chosen, lead, title)]

        workshop, at = self._workshop, self._workshop.index
        if workshop.encounter is None:
            return way("Then", "success")
        return [*way("Success", "success"), *way("Failure", "failure")]

    def _tools(self, count: int) -> list[Part]:
        def move(to: int) -> None:
            workshop.edit(lambda editor: editor.moved(at, to), turn_to=to)

        def copy() -> None:
            workshop.edit(lambda editor: editor.with_new(at + 1, workshop.scene), turn_to=at + 1)

        workshop, at = self._workshop, self._workshop.index
        tools = (
            ("arrow-left", "Move the scene earlier", partial(move, at - 1), at > 0),
            ("arrow-right", "Move the scene later", partial(move, at + 1), at < count - 1),
            ("content-copy", "Duplicate the scene", copy, True),
            (
                "close",
                "Delete the scene",
                lambda: workshop.edit(lambda o: o.without(at)),
                count > 1,
            ),
        )
        buttons: list[Part] = []
        for glyph, tip, act, is_enabled in tools:
            buttons.append(button := Button("", act, "small-icon", glyph=glyph, tip=tip))
            button.setEnabled(is_enabled)
        return buttons

    def _ask_backdrop(self) -> None:
        def take(name: str | None) -> None:
            workshop.edit_scene(workshop.scene.but(backdrop=name))

        workshop = self._workshop
        if encounter := workshop.encounter:
            choose_backdrop(self, workshop.game.id, encounter.backdrop, take)

    def _recast(self, kind: str) -> None:
        at = self._workshop.index
        if kind != self._workshop.editor.kind_of(at):
            self._workshop.edit(lambda editor: editor.recast(at, kind))


class SceneForm(QWidget):
    def __init__(self, workshop: WorkshopController, terms: OptionsForm[Any]) -> None:
        super().__init__()
        self._workshop, self.terms = workshop, terms
        self._is_editing_terms = False
        self._text = ProseField("Read aloud", lambda text: workshop.edit_text(text=text))
        self._text.setProperty("look", "story")
        self._text.setPlaceholderText("What the players hear as the scene opens")
        self._notes = ProseField("Secret notes", lambda text: workshop.edit_text(notes=text))
        self._notes.setPlaceholderText("For the GM alone")
        self._rest = paragraph(look="muted")
        prose = [column(label(f.accessibleName(), "heading"), f) for f in (self._text, self._notes)]
        for each in prose:
            each.setStretch(1, 1)
        layout = column(row(*prose), self._rest, terms)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        terms.edited.connect(self._take_terms)
        workshop.changed.connect(self._redraw)
        workshop.text_changed.connect(self._follow_prose)

    def _redraw(self) -> None:
        workshop, scene = self._workshop, self._workshop.scene
        self._text.show_text(scene.text)
        self._notes.show_text(scene.notes)
        is_rest = isinstance(scene, Story) and scene.rest
        self._rest.setText(adventure_rules_of(workshop.game).rest if is_rest else "")
        self._rest.setVisible(is_rest)
        self.terms.setVisible(isinstance(scene, EncounterBase))
        if isinstance(scene, EncounterBase) and not self._is_editing_terms:
            self.terms.show_scene(scene, is_sequel=workshop.index > 0)

    def _follow_prose(self) -> None:
        if self._workshop.encounter:
            self.terms.scene = self._workshop.encounter

    def _take_terms(self, scene: EncounterBase) -> None:
        """Terms that are refused stay on show, since the next edit may mend them."""
        self._is_editing_terms = True
        try:
            self._workshop.edit_scene(scene.wounded(scene.wounds))
        finally:
            self._is_editing_terms = False
