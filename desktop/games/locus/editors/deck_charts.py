"""Pictures of what a deck comes to: its cost curve, and a sample hand."""

import secrets

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.games.locus.art.captions import FIXITY
from desktop.games.locus.art.cards import CardFace
from desktop.table.art import CARD
from desktop.table.sprites import render
from desktop.theme import colours
from desktop.theme.drawing import Type, draw_box, draw_text
from desktop.theme.style_sheet import scale_of
from desktop.widgets.basics import Button, column, row
from desktop.widgets.dialogs import Dialog
from desktop.widgets.faults import survives_faults
from engines.core.chance import Chance
from engines.games.locus.content.decks import Deck
from engines.games.locus.rules.state import HAND
from engines.games.locus.workshop.deck_building import DEAREST, cost_curve, sample_hand

_CURVE_HEIGHT = 84


@survives_faults
class CostCurve(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._counts: dict[str, int] = {}
        self.setAccessibleName("Cost curve")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def show_deck(self, deck: Deck) -> None:
        costs = [*map(str, range(DEAREST)), f"{DEAREST}+"]
        self._counts = dict(zip(costs, cost_curve(deck), strict=True))
        self.setAccessibleDescription(
            ", ".join(f"{n} at {cost}" for cost, n in self._counts.items())
        )
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, _CURVE_HEIGHT) * scale_of(self)

    def paintEvent(self, event: QPaintEvent) -> None:
        step, floor = self.width() / scale_of(self) / len(self._counts), _CURVE_HEIGHT - 17
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale_of(self), scale_of(self))
            for index, (cost, count) in enumerate(self._counts.items()):
                height = 1 + (floor - 18) * count / max(1, *self._counts.values())
                bar = QRectF(index * step + 4, floor - height, step - 8, height)
                draw_box(painter, bar, 2, FIXITY.colour)
                draw_text(
                    painter,
                    QRectF(index * step, bar.top() - 16, step, 15),
                    str(count),
                    Type(11.5, weight=700),
                )
                draw_text(
                    painter,
                    QRectF(index * step, floor + 2, step, 15),
                    cost,
                    Type(11.5, colours.MUTED),
                )


@survives_faults
class SampleHand(QWidget):
    def __init__(self, deck: Deck) -> None:
        super().__init__()
        self._deck = deck
        self.setAccessibleName("Hand")
        self.deal()

    def deal(self) -> None:
        self._cards = sample_hand(self._deck, Chance(secrets.randbits(48)))
        self.setAccessibleDescription("\n".join(card.name for card in self._cards))
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        step, ratio = self.width() / HAND, self.devicePixelRatioF()
        scale = min(step / (CARD.width + 5), self.height() / (CARD.height + 8))
        with QPainter(self) as painter:
            for index, card in enumerate(self._cards):
                pixmap = render(CardFace(card), scale, 0, ratio)
                middle = QPointF(pixmap.width(), pixmap.height()) / ratio / 2
                painter.drawPixmap(
                    (QPointF((index + 0.5) * step, self.height() / 2) - middle).toPoint(), pixmap
                )


def show_sample_hand(over: QWidget, deck: Deck) -> None:
    hand = SampleHand(deck)
    again = Button("Deal again", hand.deal, "main")
    body = column(hand, row(None, again, None))
    body.setStretch(0, 1)
    Dialog(over, "A sample hand", body, 1200, 380)
    again.setFocus()
