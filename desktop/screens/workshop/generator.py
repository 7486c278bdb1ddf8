"""The dialog that makes encounters for a party, at the difficulty that the GM asks for."""

import secrets
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath
from PySide6.QtWidgets import QFrame, QWidget

from desktop.controllers.forecast import ForecastController
from desktop.screens.navigator import Navigator
from desktop.screens.workshop.charts import margin_of
from desktop.screens.workshop.party_level import party_level_chips
from desktop.screens.workshop.pickers import pick_party, pick_sheet
from desktop.screens.workshop.proposal_search import MOST_PROPOSALS, ProposalSearch
from desktop.screens.workshop.shelves import caption_of_sheet, own_foes
from desktop.theme import colours
from desktop.theme.backdrops import backdrop_of_scene, draw_backdrop
from desktop.theme.drawing import LEFT, RIGHT, Portrait, Type, draw_portrait, draw_text
from desktop.theme.fonts import Typeface
from desktop.widgets.basics import (
    Button,
    add,
    column,
    framed,
    label,
    paragraph,
    refill,
    row,
    scrolling,
)
from desktop.widgets.choices import drop_down, one_of
from desktop.widgets.dialogs import Dialog
from desktop.widgets.fields import number_box
from desktop.widgets.painted import PaintedButton
from desktop.widgets.tiles import Caption, Tile
from engines.adventures.run import name_for
from engines.adventures.scene_graph import encounter_rules_of
from engines.core.encounter import EncounterBase
from engines.core.encounter_rules import FOES, PARTY, Sheet
from engines.core.percentages import estimated_percent
from engines.core.phrases import capitalised, counted, listed, sort_key
from engines.core.scene_ideas import Wishes
from engines.registry import GameInfo
from engines.simulation.difficulty import TARGETS
from engines.simulation.generate import Generator, Request, encounter_of
from engines.simulation.target_search import Proposal

_MOST_PORTRAITS = 9
_WAITING = "A scene appears here once many games have shown it to be on target."


class GeneratorDialog:
    def __init__(
        self,
        over: QWidget,
        navigator: Navigator,
        info: GameInfo,
        forecaster: ForecastController,
        on_choice: Callable[[EncounterBase], object],
    ) -> None:
        self._over, self._navigator, self._info = over, navigator, info
        self._forecaster, self._on_choice = forecaster, on_choice
        self._rules = encounter_rules_of(info.game)
        self._wishes: Wishes[Any] = Wishes(())
        self._target, self._found = round(100 * TARGETS["fair"]), list[Proposal]()

    def show(self, party: Sequence[Sheet], *, is_party_fixed: bool = False) -> None:
        self._is_party_fixed = is_party_fixed
        self._wishes = replace(self._wishes, party=party)
        self._form, self._results = column(spacing=8), column(spacing=8)
        self._results.setContentsMargins(0, 0, 6, 0)
        self._start = Button("Generate", self._start_or_stop, "main")
        by_hand = Button("Build it by hand", self._choose_a_template, "link")
        left = column(self._form, None, self._start, by_hand)
        right = column(scrolling(self._results))
        right.setStretch(0, 1)
        body = row(left, right, spacing=20)
        body.setStretch(0, 1)
        body.setStretch(1, 2)
        self._dialog = Dialog(self._over, "New encounter", body, 1160, 760)
        self._search = search = ProposalSearch(self._dialog, self._forecaster, "muted")
        add(right, search.bar, search.note)
        search.found.connect(self._take)
        search.tried.connect(self._show_progress)
        search.ran_out.connect(lambda: search.finish(self._summary()))
        search.busy_changed.connect(self._name_the_button)
        self._dialog.closed.connect(search.finish)
        self._forget()
        self._start.setFocus()

    def _lay_out_form(self) -> None:
        wishes, rules = self._wishes, self._rules
        ideas, own = rules.scene_ideas, own_foes(self._info, self._navigator.library, wishes.party)

        def choice(title: str, field: str, names: Sequence[str], blank: str) -> QFrame:
            options = {"": blank} | {name: name for name in sorted(names, key=sort_key)}
            wish = drop_down(
                options, getattr(wishes, field), lambda n: self._wish(**{field: n}), title
            )
            return framed(row(label(title, "muted"), None, wish))

        self._wishes = replace(wishes, own_foes=own)
        names = listed(each.name for each in wishes.party)
        portrait = caption_of_sheet(self._info, wishes.party[0]).portrait
        caption = Caption(
            portrait, name_for(wishes.party), "" if self._is_party_fixed else "Change…", names
        )
        self._words = row()
        self._lay_out_words()
        share = number_box(self._target, range(1, 100), self._type_target, "Share of wins")
        refill(
            self._form,
            label(rules.headings[PARTY], "heading"),
            Tile(caption, None if self._is_party_fixed else self._pick_party),
            party_level_chips(self._forecaster.levels[PARTY], self._set_level),
            label("Difficulty", "heading"),
            self._words,
            row(label("It should win", "muted"), share, label("% of its games", "muted"), None),
            label("If you like", "heading"),
            choice("A place", "place", ideas.places(), "Anywhere"),
            choice("A kind of foe", "family", ideas.families(own), "Any"),
            choice("One who must be there", "foe", ideas.foes(own), "Nobody"),
        )

    def _lay_out_words(self) -> None:
        words = {round(100 * share): capitalised(name) for name, share in TARGETS.items()}
        refill(self._words, one_of(words, self._target, self._choose_target, "Difficulty"))

    def _choose_target(self, target: int) -> None:
        self._target = target
        self._forget()

    def _type_target(self, target: int) -> None:
        self._target = target
        self._lay_out_words()

    def _wish(self, **changes: Any) -> None:  # noqa: ANN401
        self._wishes = replace(self._wishes, **changes)
        self._forget()

    def _set_level(self, level: str) -> None:
        self._forecaster.set_level(PARTY, level)
        self._forget()

    def _pick_party(self) -> None:
        over, info, navigator = self._over, self._info, self._navigator
        if self._rules.most[PARTY] == 1:
            pick_sheet(over, info, navigator.library, PARTY, lambda deck: self._wish(party=[deck]))
        else:
            pick_party(over, info, navigator.library, lambda party: self._wish(party=party))

    def _forget(self) -> None:
        self._found = []
        self._search.finish()
        self._lay_out_form()
        invitation = (
            "Say who is playing and how hard it should be, and press Generate. Facedown plays "
            "each idea by the real rules, and offers three that come within 5 points."
        )
        refill(self._results, paragraph(invitation, "muted"), None)

    def _start_or_stop(self) -> None:
        if self._search.is_busy:
            self._search.finish("Stopped.")
        else:
            self._generate()

    def _generate(self) -> None:
        levels, games = self._forecaster.levels, self._forecaster.runs
        request = Request(
            self._info.game, self._wishes, self._target / 100, levels, secrets.randbits(32)
        )
        self._found = []
        refill(self._results, paragraph(_WAITING, "muted"), None)
        self._search.start(partial(Generator, request, games), "Casting the first scene…")

    def _take(self, proposal: Proposal) -> None:
        self._found.append(proposal)
        refill(self._results, *map(self._card, self._found), None)

    def _show_progress(self, tried: int) -> None:
        found = f"{len(self._found)} of {MOST_PROPOSALS} found"
        self._search.note.setText(f"{found}, and {counted(tried, 'version')} played so far…")

    def _summary(self) -> str:
        if not self._found[0].is_reached:
            nearest, target = estimated_percent(self._found[0].score.share), self._found[0].target
            return f"Nothing came within 5 points of {target:.0%}. The nearest is {nearest}."
        if len(self._found) < MOST_PROPOSALS:
            return f"Those wishes gave only {counted(len(self._found), 'scene')} on target."
        return "Press Generate again for three more."

    def _name_the_button(self, is_busy: bool) -> None:
        self._start.setText("Stop" if is_busy else "Generate")
        self._start.setAccessibleName(self._start.text())

    def _card(self, proposal: Proposal) -> QFrame:
        encounter = encounter_of(proposal)
        foes, choose = self._rules.sheets(encounter, FOES), partial(self._choose, encounter)
        portraits = [caption_of_sheet(self._info, each).portrait for each in foes]
        counts = Counter(each.name for each in foes).items()
        cast = listed(name if count == 1 else f"{name} ×{count}" for name, count in counts)
        use = Button("Use this one", choose, "chip")
        use.setAccessibleName(f"Use scene {self._found.index(proposal) + 1}")
        below = row(paragraph(". ".join([cast, *proposal.edits]) + ".", "fine"), use)
        below.setStretch(0, 1)
        banner = _Banner(backdrop_of_scene(self._info.id, encounter), proposal, portraits, choose)
        return framed(column(banner, paragraph(encounter.text), below, spacing=4, margin=8), "row")

    def _choose_a_template(self) -> None:
        template = next(iter(self._rules.templates(self._wishes.party).values()))
        self._choose(template.but(name="New encounter"))

    def _choose(self, encounter: EncounterBase) -> None:
        self._dialog.dismiss()
        self._on_choice(encounter)


class _Banner(PaintedButton):
    """A scene's name, its foes and its share of wins, on its backdrop."""

    def __init__(
        self,
        backdrop: str,
        proposal: Proposal,
        portraits: Sequence[Portrait],
        on_click: Callable[[], object],
    ) -> None:
        super().__init__(encounter_of(proposal).name, on_click, 400, 84)
        self._backdrop, self._proposal, self._portraits = backdrop, proposal, portraits

    def draw(self, painter: QPainter, box: QRectF) -> None:
        edge = QPainterPath()
        edge.addRoundedRect(box, 8, 8)
        painter.setClipPath(edge)
        draw_backdrop(painter, self._backdrop, box)
        line, score = QRectF(12, 4, box.width() - 24, 24), self._proposal.score
        title = Type(17, colours.GOLD, 700, Typeface.DISPLAY)
        draw_text(painter, line, encounter_of(self._proposal).name, title, LEFT)
        for at, portrait in enumerate(self._portraits):
            step = 50 * min(1, _MOST_PORTRAITS / len(self._portraits))
            draw_portrait(painter, portrait, QPointF(36 + at * step, 55), 46)
        figure = Type(26, colours.TEXT, 700)
        draw_text(
            painter, line.adjusted(0, 18, 0, 26), estimated_percent(score.share), figure, RIGHT
        )
        aim = "to win" if self._proposal.is_reached else "off target"
        margin = f"{aim}, ± {margin_of(score.share, score.games)}"
        draw_text(painter, line.translated(0, 48), margin, Type(12, colours.TEXT), RIGHT)
