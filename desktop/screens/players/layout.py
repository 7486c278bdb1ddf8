"""How any table is laid out for the players: the felt, the story, the last roll and the log."""

from collections.abc import Sequence

from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.panels.dice_tray.bed import DiceBed
from desktop.panels.dice_tray.tray import caption_of
from desktop.panels.log import Log
from desktop.widgets.basics import column, framed, label, paragraph, row, scrolling
from engines.core.encounter import Scene
from engines.core.log import LogLine
from engines.dice.throws import Throw


class PlayersLayout(QWidget):
    def __init__(self, scene: Scene, felt: QWidget, pace: float, *extras: QWidget) -> None:
        super().__init__()
        self._text, self._pace = scene.text, pace
        self._throws: int | None = None
        self.log, self.status = Log({}), paragraph(look="lead")
        self._bed, self._total, self._caption = DiceBed(), label(look="figure"), paragraph()
        bed = framed(column(scrolling(column(self._bed)), margin=4), "dice-bed")
        self._dice = framed(column(bed, row(self._total, self._caption, None), spacing=2))
        story = scrolling(column(paragraph(scene.text, "story"), None))
        if not scene.text:
            story.hide()
        title = paragraph(scene.name, "title")
        side = column(
            title, self.status, *extras, story, label("Log", "heading"), self.log, margin=14
        )
        side.addWidget(self._dice)
        for part, share in ((story, 2), (self.log, 4), (self._dice, 2)):
            part.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
            side.setStretchFactor(part, share)
        self.setLayout(row(felt, framed(side, "side"), spacing=0))

    def show_history(self, lines: Sequence[LogLine], throws: Sequence[Throw]) -> None:
        """The read-aloud text has a place of its own."""
        self.log.show_lines([line for line in lines if line.text != self._text])
        self._dice.setVisible(bool(throws))
        if throws and len(throws) != self._throws:
            self._bed.show_dice(throws[-1].dice, 0 if self._throws is None else self._pace)
            self._total.setText(f"{throws[-1].total:,}")
            self._caption.setText(caption_of(throws[-1]))
        self._throws = len(throws)
