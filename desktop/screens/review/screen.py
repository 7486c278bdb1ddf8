"""The review screen: a replay from any seat, a graph, and the costliest decisions."""

from functools import partial

from PySide6.QtGui import QHideEvent, QShortcut
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.controllers.replay import Replay
from desktop.panels.log import Log
from desktop.panels.rules_reader import show_rules, summaries
from desktop.screens.navigator import Navigator
from desktop.screens.review.graph import ChanceGraph
from desktop.screens.review.mistakes import MistakesPanel
from desktop.screens.table.whole_table import WholeTableTool
from desktop.table.felt import Felt
from desktop.theme.backdrops import backdrop_of_scene
from desktop.widgets.bar import top_bar
from desktop.widgets.basics import Button, column, framed, label, refill, row, wrapping_row
from desktop.widgets.choices import drop_down
from desktop.widgets.elided_label import ElidedLabel
from desktop.widgets.faults import survives_faults
from engines.core.seats import Onlooker, Viewer
from engines.files.preferences import Settings


@survives_faults
class ReviewScreen(QWidget):
    def __init__(self, navigator: Navigator, replay: Replay, pace: float) -> None:
        super().__init__()
        self.replay = replay
        replay.setParent(self)
        game = replay.setup.game
        backdrop = backdrop_of_scene(game.id, replay.setup.encounter)
        self._felt = Felt(lambda source, target: None, backdrop=backdrop)
        self.log = Log(summaries(game.id), folds=True)
        self._felt.table.pace = pace * 2
        self._status, self._viewer = label(look="muted"), row()
        self._whole = WholeTableTool(self, navigator)
        mistakes = MistakesPanel(replay, partial(navigator.retry, replay))

        steps = {
            ("page-first", "First move", "Home"): -replay.length,
            ("chevron-left", "Back a move", "Left"): -1,
            ("chevron-right", "On a move", "Right"): 1,
            ("page-last", "Last move", "End"): replay.length,
        }
        buttons = []
        for (glyph, name, key), step in steps.items():
            buttons.append(
                button := Button(
                    "", partial(self._step, step), "icon", glyph=glyph, tip=f"{name} ({key})"
                )
            )
            button.setAccessibleName(name)
            QShortcut(key, self).activated.connect(button.click)
        QShortcut("Esc", self).activated.connect(navigator.go_home)

        title = ElidedLabel(f"Review: {replay.setup.encounter.name}", "title")
        bar = top_bar(
            navigator.go_home,
            wrapping_row(title, self._status, spacing=6),
            None,
            self._whole.button,
            label("Seen by", "muted"),
            self._viewer,
        )
        side = column(mistakes, self.log.heading(replay.setup.encounter.name), self.log, margin=14)
        side.setStretch(2, 1)
        self.log.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        table = column(
            self._felt, row(*buttons, ChanceGraph(replay), spacing=0, margin=4), spacing=0
        )
        self.setLayout(column(bar, row(table, framed(side, "side"), spacing=0), spacing=0))

        mistakes.setVisible(game.evaluator is not None)
        replay.moved.connect(self._refresh)
        self._felt.resized.connect(self._refresh)
        self._felt.gestures.pressed.connect(replay.press)
        self.log.rule_wanted.connect(partial(show_rules, self, game.id))
        self._look_as(replay.viewer)
        self._whole.configure(navigator.settings)

    def configure(self, settings: Settings) -> None:
        self._whole.configure(settings)
        self._refresh()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.replay.stop()

    def _step(self, by: int) -> None:
        self.replay.go_to(self.replay.position + by)

    def _look_as(self, viewer: Viewer) -> None:
        setup = self.replay.setup
        sides, seating = setup.game.sides(setup.encounter), setup.seating
        viewers: dict[Viewer, str] = {
            seat: f"{seating[seat].name} ({sides[seating[seat].side]})" for seat in seating.ids
        }
        viewers |= {Onlooker.PUBLIC: "An onlooker", Onlooker.ALL_SEEING: "All cards up"}
        refill(self._viewer, drop_down(viewers, viewer, self._look_as, "Seen by"))
        self.replay.look_as(viewer)

    def _refresh(self) -> None:
        replay = self.replay
        self._felt.show_frame(frame := replay.frame(self._felt.table_size))
        self._status.setText(f"   {frame.status} · move {replay.position} of {replay.length}")
        self.log.show_lines(replay.log())
