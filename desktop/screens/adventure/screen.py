"""An adventure between its scenes: where the party has been, and what lies before it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.controllers.match_opener import fresh_seed
from desktop.library.picker import pick_from
from desktop.panels.rules_reader import show_rules
from desktop.screens.adventure.party_panel import PartyPanel
from desktop.screens.adventure.start_dialogs import ask_to_set_out, ask_who_plays, muster
from desktop.screens.navigator import Navigator, ReturnTo
from desktop.screens.players.window import Story as Placard
from desktop.screens.workshop.shelves import adventures_in, caption_of_adventure, caption_of_sheet
from desktop.theme.backdrops import backdrop_of_scene, draw_backdrop
from desktop.theme.drawing import Portrait
from desktop.widgets.bar import shortcut, tool, top_bar
from desktop.widgets.basics import (
    Button,
    Part,
    column,
    framed,
    grid,
    label,
    paragraph,
    refill,
    row,
    scrolling,
    wrapping_row,
)
from desktop.widgets.choices import Entry, menu_button
from desktop.widgets.dialogs import ask, tell
from desktop.widgets.elided_label import ElidedLabel
from desktop.widgets.faults import survives_faults
from desktop.widgets.pane_switch import PaneSwitch
from desktop.widgets.tiles import Caption, Tile
from engines.adventures.editing import REST, STORY, AdventureEditor
from engines.adventures.run import AdventureRun
from engines.core.encounter_rules import FOES
from engines.core.errors import FacedownError
from engines.core.phrases import listed
from engines.matches.match import Setup
from engines.party.adventure import AnyAdventure, Passage, Way
from engines.registry import GAME_INFO

_FOES_ACROSS = 3
_GLYPHS = {REST: "campfire", STORY: "script-text-outline"}


@survives_faults
class AdventureScreen(QWidget):
    def __init__(self, navigator: Navigator, run: AdventureRun) -> None:
        super().__init__()
        self._navigator, self.run = navigator, run
        game, self._adventure = run.game, run.journey.adventure
        self._info = GAME_INFO[game.id]
        self._outline = AdventureEditor(run.encounter_rules, self._adventure)
        self._company = PartyPanel(self, self._info, navigator.library, run, self._redraw)
        self._trail, self._scene, self._party = column(spacing=16), column(spacing=16), column()
        self._gm = column(spacing=6)
        self._main: Callable[[], object] = self._play
        self._undo = tool(self, "undo", "Undo", self._doing(run.undo), "Ctrl+Z")
        redo = self._doing(run.redo)
        self._redo = tool(self, "redo", "Redo", redo, "Ctrl+Shift+Z", "Ctrl+Y")
        left = framed(column(scrolling(self._trail), margin=14), "side")
        right = framed(column(scrolling(self._party), self._gm, margin=14), "side")
        bar = top_bar(
            navigator.go_home,
            wrapping_row(
                ElidedLabel(self._adventure.name, "title"),
                label(f"   {game.name}", "muted"),
                spacing=6,
            ),
            None,
            PaneSwitch({"Way": left, "Party": right}, "Party"),
            self._undo,
            self._redo,
            tool(self, "account-switch-outline", "Seats", self._reseat),
            tool(self, "flag-outline", "Give up the adventure", self._ask_to_give_up),
            tool(self, "monitor-eye", "Players’ window", navigator.toggle_players, "F8"),
            tool(self, "book-open-variant", "Rules", lambda: show_rules(self, game.id), "F2"),
        )
        self._scene.setContentsMargins(48, 16, 48, 16)
        self.setLayout(column(bar, row(left, scrolling(self._scene), right, spacing=0), spacing=0))
        shortcut(self, "Space", lambda: self._main()).setAutoRepeat(False)
        self._redraw()

    def for_players(self) -> Placard:
        if ending := self.run.ending:
            return Placard(ending.title(), self._adventure.name)
        scene = self.run.episode.scene
        return Placard(scene.name, scene.text)

    def paintEvent(self, event: QPaintEvent) -> None:
        encounter = None if self.run.ending else self.run.episode.encounter
        backdrop = backdrop_of_scene(self._info.id, encounter)
        with QPainter(self) as painter:
            draw_backdrop(painter, backdrop, QRectF(self.rect()))

    # Showing

    def _redraw(self) -> None:
        run = self.run
        self.update()
        self._undo.setEnabled(bool(run.journey.undo))
        self._redo.setEnabled(bool(run.journey.redo))
        steps = [self._step(each) for each in run.journey.passages]
        about = [paragraph(text, "muted")] if (text := self._adventure.text) else []
        way = column(label("The way so far", "heading"), *steps, self._here(), spacing=2)
        refill(self._trail, *about, way, None)
        refill(self._party, *self._company.parts(), None)
        refill(self._gm, *(self._gm_tools() if run.has_gm else ()))
        texts, choices = self._ending() if run.ending else self._prospect()
        labels = [paragraph(text, look) for text, look in texts if text]
        for each in labels:
            each.setAlignment(Qt.AlignmentFlag.AlignHCenter)
        buttons = [Button(name, act, "" if n else "main") for n, (name, act) in enumerate(choices)]
        _, self._main = choices[0]
        refill(self._scene, None, *labels, *self._foes(), wrapping_row(None, *buttons, None), None)
        self._navigator.update_players()

    def _foes(self) -> list[Part]:
        """Those who wait in this scene, each kind once."""
        run = self.run
        if run.ending or (encounter := run.node.encounter) is None:
            return []
        sheets = run.encounter_rules.sheets(encounter, FOES)
        counts, tiles = Counter(each.name for each in sheets), []
        for name, sheet in {each.name: each for each in sheets}.items():
            title = name + (f" × {counts[name]}" if counts[name] > 1 else "")
            caption = replace(caption_of_sheet(self._info, sheet), title=title, tip="")
            tiles.append(framed(row(Tile(caption)), "row"))
        across = min(len(tiles), _FOES_ACROSS)
        return [row(None, grid(tiles, across), None)] if tiles else []

    def _kind_of(self, name: str) -> str:
        return self._outline.kind_of(self._adventure.names.index(name))

    def _step(self, passage: Passage) -> Tile:
        kind = self._kind_of(passage.scene)
        glyph, result = ("check", "success") if passage.success else ("close", "failure")
        detail = kind if kind in _GLYPHS else f"{kind} · {result}"
        return Tile(Caption(Portrait(_GLYPHS.get(kind, glyph)), passage.scene, detail))

    def _here(self) -> Tile:
        at = self.run.journey.at
        name = at.title() if self.run.ending else at
        return Tile(Caption(Portrait("map-marker"), name, "The party is here"))

    def _prospect(self) -> tuple[list[tuple[str, str]], list[Entry]]:
        run, scene = self.run, self.run.episode.scene
        kind, node = self._kind_of(scene.name), run.node
        texts = [(kind, "heading"), (scene.name, "banner"), (scene.text, "tale")]
        texts.append(((run.encounter_rules.rest if node.is_rest else ""), "muted"))
        verb = "Rest" if node.is_rest else "Go on" if node.encounter is None else "Begin"
        if run.save or not node.is_contest:
            return texts, [("Back to the table" if run.save else verb, self._play)]
        tables: list[Entry] = [
            (name, partial(self._play_at, keeps_score=keeps_score))
            for name, keeps_score in ((verb, False), ("Keep score", True))
        ]
        return texts, tables[::-1] if run.journey.keeps_score else tables

    def _ending(self) -> tuple[list[tuple[str, str]], list[Entry]]:
        run = self.run
        finish: Entry = "Finish", partial(self._leave, self._navigator.go_home)
        if run.ending is Way.DEFEAT:
            again = partial(self._set_out, self._adventure)
            texts = [("Defeat", "banner"), (f"{self._adventure.name} has beaten them.", "tale")]
            return texts, [("Start again", partial(self._leave, again)), finish]
        texts = [("Triumph", "banner"), (f"{self._adventure.name} is behind them.", "tale")]
        texts.append((run.encounter_rules.advancement, "muted"))
        sequel: Entry = "Go on with this party", self._pick_sequel
        return texts, [*self._company.next_to_advance(), finish, sequel]

    def _gm_tools(self) -> list[Part]:
        def places() -> list[Entry]:
            names = {name: name for name in self._adventure.names}
            names |= {way.value: f"End in {way}" for way in (Way.TRIUMPH, Way.DEFEAT)}
            return [(text, self._doing(run.go_to, place)) for place, text in names.items()]

        def rulings() -> list[Entry]:
            return [
                (name, self._doing(partial(run.pass_by, is_success=is_success)))
                for name, is_success in (("A success", True), ("A failure", False))
            ]

        run, tools = self.run, [menu_button("Go to…", places)]
        if not run.ending:
            if run.node.is_contest:
                tools.insert(0, menu_button("Rule it…", rulings))
            notes = f"{run.episode.scene.notes}\n\nWhat follows\n{run.ahead}".strip()
            tools.insert(0, Button("Notes", partial(tell, self, "For the GM", notes), "chip"))
        return [label("For the GM", "heading"), row(*tools, None, spacing=5)]

    # Doing

    def _doing(self, act: Callable[..., object], *arguments: object) -> Callable[[], None]:
        def do() -> None:
            act(*arguments)
            self._redraw()

        return do

    def _play_at(self, *, keeps_score: bool) -> None:
        self.run.choose_table(keeps_score=keeps_score)
        self._play()

    def _play(self) -> None:
        run, navigator = self.run, self._navigator
        try:
            save = run.begin(fresh_seed())
        except FacedownError as error:
            give_way = self._doing(partial(run.pass_by, is_success=False))
            ask(self, "They cannot play this scene", str(error), "Count it a failure", give_way)
            return
        if save:
            back = partial(navigator.travel, run)
            navigator.resume(save, ReturnTo("On with the adventure", back, run.ahead))
        else:
            self._redraw()

    def _reseat(self) -> None:
        run = self.run
        fight = muster(self._info, run.journey.heroes or self._adventure.party)
        setup = Setup(run.game, fight, run.seating_for(fight))
        ways = {"Keep": lambda seating: self._doing(run.reseat, seating)()}
        ask_who_plays(self, self._info, "From the next scene on", setup, ways)

    def _ask_to_give_up(self) -> None:
        message = (
            "The party goes back to the library. To take this back, restore its copy from the bin "
            "of the workshop’s Parties tab."
        )
        give_up = partial(self._leave, self._navigator.go_home)
        ask(self, "Give up the adventure?", message, "Give it up", give_up)

    def _leave(self, then: Callable[[], object]) -> None:
        def leave() -> None:
            self.run.disband()
            then()

        if owed := self._company.owed():
            message = f"Still to advance: {listed(each.name for each in owed)}."
            ask(self, "Leave advancement unclaimed?", message, "Leave it", leave)
        else:
            leave()

    def _pick_sequel(self) -> None:
        choices = [
            (caption_of_adventure(each), partial(self._leave, partial(self._set_out, each)))
            for each in adventures_in(self._info, self._navigator.library)
        ]
        pick_from(self, "Choose an adventure", choices, {})

    def _set_out(self, adventure: AnyAdventure) -> None:
        window, party = self.window(), self.run.party.heroes
        self._navigator.go_home()
        ask_to_set_out(window, self._navigator, self._info, adventure, party)
