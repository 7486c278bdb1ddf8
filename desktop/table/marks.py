"""Lines drawn over the felt: arrows, and outlines round pieces."""

from collections.abc import Sequence
from enum import Enum
from math import atan2, degrees

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import (
    QPainter,
    QPainterPath,
    QPainterPathStroker,
    QPen,
    QPixmap,
    QPolygonF,
    QTransform,
)
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsPixmapItem

from desktop.table.frame import Arrow, Piece
from desktop.table.sprites import Zoom
from desktop.theme import colours
from desktop.theme.colours import tint

_HEAD = 12


class Outline(Enum):
    """Each is a colour, a line width and the opacity of a fill."""

    LEGAL = (colours.GOLD, 2.0, 0.07)
    CHOSEN = (colours.GOLD_BRIGHT, 3.5, 0.16)
    REFUSED = (colours.HARM, 2.5, 0.1)
    CURSOR = (colours.FOCUS, 4.5, 0.12)


def arrow_item(arrow: Arrow) -> QGraphicsPathItem:
    start, leaves_by, arrives_by, end = (
        QPointF(*point) for point in (arrow.start, arrow.leaves_by, arrow.arrives_by, arrow.end)
    )
    heading = degrees(atan2(end.y() - arrives_by.y(), end.x() - arrives_by.x()))
    to_tip = QTransform().translate(end.x(), end.y()).rotate(heading)
    shaft = QPainterPath(start)
    shaft.cubicTo(leaves_by, arrives_by, to_tip.map(QPointF(-_HEAD - 0.5, 0)))
    style = Qt.PenStyle.DotLine if arrow.is_dashed else Qt.PenStyle.SolidLine
    shape = QPainterPathStroker(
        QPen(tint("#000"), 2.8, style, Qt.PenCapStyle.RoundCap)
    ).createStroke(shaft)
    head = QPainterPath()
    head.addPolygon(to_tip.map(QPolygonF([QPointF(), QPointF(-_HEAD, 6.5), QPointF(-_HEAD, -6.5)])))
    shape.addPath(head)
    item = QGraphicsPathItem(shape)
    item.setPen(Qt.PenStyle.NoPen)
    item.setBrush(tint(arrow.colour, 0.38 if arrow.is_faint else 1))
    return item


def arrows_item(arrows: Sequence[Arrow], zoom: Zoom) -> QGraphicsPixmapItem:
    """Arrows that stay, as one picture: painting each afresh costs more than all the cards."""
    items, bounds = [arrow_item(arrow) for arrow in arrows], QRectF()
    for each in items:
        bounds |= each.boundingRect()
    to_pixels = QTransform.fromScale(zoom.unit * zoom.ratio, zoom.unit * zoom.ratio)
    box = to_pixels.mapRect(bounds).toAlignedRect()
    pixmap = QPixmap(box.size())
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.translate(-box.topLeft())
        painter.setTransform(to_pixels, True)
        for each in items:
            painter.fillPath(each.path(), each.brush())
    pixmap.setDevicePixelRatio(zoom.ratio)
    group = QGraphicsPixmapItem(pixmap)
    group.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
    group.setPos(QPointF(box.topLeft()) / zoom.ratio)
    return group


def outline_item(piece: Piece, outline: Outline) -> QGraphicsPathItem:
    colour, width, fill = outline.value
    size = piece.size
    path = QPainterPath()
    box = QRectF(-size.width / 2, -size.height / 2, *size).adjusted(-2, -2, 2, 2)
    path.addRoundedRect(box, 12, 12)
    item = QGraphicsPathItem(QTransform().translate(*piece.at).rotate(piece.angle).map(path))
    item.setPen(QPen(tint(colour), width))
    item.setBrush(tint(colour, fill))
    return item
