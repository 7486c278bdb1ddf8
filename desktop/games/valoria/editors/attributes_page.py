"""Rolling for attributes, and dragging each result to its place."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.games.valoria.art.captions import ATTRIBUTE_GLYPHS
from desktop.games.valoria.art.cards import SEPIA, WINE
from desktop.games.valoria.art.panels import draw_parchment
from desktop.games.valoria.editors.page import FeltPage, HeroDraft
from desktop.table.art import Area, Legend, Pill, Tray
from desktop.table.dice import Die, thrown
from desktop.table.frame import Interaction, Piece, Point, Size
from desktop.table.keys import PieceKey
from desktop.table.presenter import DropResult
from desktop.theme import colours
from desktop.theme.drawing import Type, draw_box, draw_shadow, draw_text
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph
from desktop.widgets.basics import Button, row, text_field
from engines.core.errors import FacedownError
from engines.games.valoria.content.creation import (
    STANDINGS,
    Rolled,
    attribute_for,
    parse_rolls,
    parse_scores,
    roll_3d6,
    with_purse,
    with_rolls,
    with_typed,
)
from engines.games.valoria.content.gear import coins
from engines.games.valoria.content.vocabulary import Attribute

_USES = {
    Attribute.BODY: "Fighting, initiative and wounds",
    Attribute.MIND: "Knowing, noticing and study",
    Attribute.SPIRIT: "Charm, insight and faith",
}
_TABLE = "3–4 gives 1  ·  5–8 gives 2  ·  9–12 gives 3  ·  13–16 gives 4  ·  17–18 gives 5"


class _Places(NamedTuple):
    trays: list[Point]
    panels: list[Point]
    task: Point
    table: Point
    purse: Point


_COLUMNS, _ROWS = (170, 450, 730), (134, 328, 522)
_WIDE = _Places(
    [Point(x, 98) for x in _COLUMNS],
    [Point(x, 322) for x in _COLUMNS],
    Point(450, 205),
    Point(360, 442),
    Point(785, 442),
)
_NARROW = _Places(
    [Point(163, y) for y in _ROWS],
    [Point(443, y) for y in _ROWS],
    Point(303, 20),
    Point(303, 636),
    Point(303, 670),
)


@dataclass(frozen=True)
class RollToken(Area):
    total: int

    @property
    def words(self) -> str:
        return f"A roll of {self.total}"

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        draw_shadow(painter, box.adjusted(3, 3, -3, -3), box.width() / 2)
        draw_box(painter, box, box.width() / 2, colours.GOLD_BRIGHT, SEPIA, 2)
        draw_text(painter, box, str(self.total), Type(27, colours.INK, 700, Typeface.DISPLAY))


@dataclass(frozen=True)
class AttributePanel(Area):
    attribute: Attribute
    score: int

    @property
    def words(self) -> str:
        return f"{self.attribute.title()} {self.score}"

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        draw_parchment(painter, box)
        draw_glyph(painter, ATTRIBUTE_GLYPHS[self.attribute], QPointF(36, 34), 28, SEPIA)
        title = Type(23, WINE, 700, Typeface.DISPLAY)
        draw_text(painter, QRectF(0, 18, box.width(), 32), self.attribute.title(), title)
        draw_box(painter, QRectF(34, 62, 70, 70), 35, "#e6dbc0", "#b9ae94")
        draw_text(
            painter,
            QRectF(120, 54, 120, 62),
            str(self.score),
            Type(56, colours.INK, 700, Typeface.DISPLAY),
        )
        draw_text(
            painter, QRectF(120, 114, 120, 20), STANDINGS[self.score], Type(13.5, colours.INK, 600)
        )
        draw_text(
            painter, QRectF(10, 146, box.width() - 20, 20), _USES[self.attribute], Type(12.5, SEPIA)
        )


def _key_of(attribute: Attribute) -> PieceKey:
    return PieceKey("attribute", name=attribute)


class DicePage(FeltPage):
    narrow_size = Size(606, 696)

    def __init__(self, draft: HeroDraft) -> None:
        super().__init__(draft)
        self._rolls: list[Rolled] = []
        self._placed: dict[Attribute, int] = {}
        """Which roll each attribute has."""
        self._throws = 0
        self._typed = text_field("", "Or type real dice: 4 5 2, 6 6 1, 3 3 2", 60, lambda _: None)
        self._typed.returnPressed.connect(self._take_typed)
        roll = Button(
            "Roll the dice", self._roll, "main", tip="Three times, and once for the purse."
        )
        self.rows.addLayout(row(roll, self._typed, Button("Use these dice", self._take_typed)))

    def pieces(self) -> list[Piece]:
        hero, places = self.draft.hero, _NARROW if self.is_narrow else _WIDE
        # A roll's token leaves its place if the attribute has since changed on another page.
        self._placed = {
            each: at
            for each, at in self._placed.items()
            if attribute_for(self._rolls[at].total) == hero.score(each)
        }
        pieces = [*self._throws_shown(places)]
        for each, centre in zip(Attribute, places.panels, strict=True):
            key, art = _key_of(each), AttributePanel(Size(256, 182), each, hero.score(each))
            pieces.append(Piece(key, art, centre, target=key, tip=_USES[each]))
        task = "Drag each total to Body, Mind or Spirit" if self._rolls else "Roll 3d6 three times"
        purse = Pill(f"Purse: {coins(hero.silver)}", glyph="circle-multiple", text_size=14)
        return [
            *pieces,
            Piece(PieceKey("task"), Legend(task, Type(16, weight=600)), places.task),
            Piece(PieceKey("table"), Legend(_TABLE, widest=590), places.table),
            Piece(PieceKey("purse"), purse, places.purse, tip="A fourth roll of 3d6, in silver."),
        ]

    def judge(self, source: PieceKey, target: PieceKey) -> DropResult | None:
        if target.kind != "attribute":
            return None
        placed, attribute = self._after(source, target), Attribute(target.name)
        totals = {each: self._rolls[at].total for each, at in placed.items()}
        tag = f"{attribute.title()} {attribute_for(totals[attribute])}"
        return self.draft.judge(partial(with_rolls, totals=totals), tag)

    def drop(self, source: PieceKey, target: PieceKey) -> None:
        if (drop_result := self.judge(source, target)) and drop_result.is_legal:
            self._placed = self._after(source, target)
        self.draft.settle(drop_result)

    def activate(self, key: PieceKey) -> None:
        free = [each for each in Attribute if each not in self._placed]
        if key.kind == "roll" and free:
            self.drop(key, _key_of(free[0]))

    def place_the_rest(self) -> None:
        for index in range(len(self._rolls)):
            if index not in self._placed.values():
                self.activate(PieceKey("roll", number=index))

    def _after(self, source: PieceKey, target: PieceKey) -> dict[Attribute, int]:
        """A roll that leaves one attribute for another changes places with what it finds."""
        roll, attribute = source.number or 0, Attribute(target.name)
        placed = {each: at for each, at in self._placed.items() if at != roll}
        for home in self._placed.keys() - placed.keys():
            if attribute in placed:
                placed[home] = placed[attribute]
        return placed | {attribute: roll}

    def _throws_shown(self, places: _Places) -> Iterator[Piece]:
        homes = {at: each for each, at in self._placed.items()}
        for index, centre in enumerate(places.trays):
            tray = (
                Tray(Size(256, 160))
                if self._rolls
                else Tray(Size(256, 160), "3d6", "dice-multiple")
            )
            yield Piece(PieceKey("tray", number=index), tray, centre, layer=-1)
        for index, (rolled, centre) in enumerate(zip(self._rolls, places.trays, strict=False)):
            spots = [centre.moved((n - 1) * 62, -38) for n in range(len(rolled.dice))]
            dice = [Die(face) for face in rolled.dice]
            key = PieceKey("die", number=self._throws).part(index)
            yield from thrown(key, dice, spots, centre.moved(-90, 232), 1.5)
            home = homes.get(index)
            at = (
                places.panels[list(Attribute).index(home)].moved(-59, 6)
                if home
                else centre.moved(dy=36)
            )
            tip = f"{rolled.total} gives an attribute of {attribute_for(rolled.total)}."
            art = RollToken(Size(64, 64), rolled.total)
            yield Piece(
                PieceKey("roll", number=index),
                art,
                at,
                layer=5,
                interaction=Interaction.DRAG,
                target=_key_of(home) if home else None,
                tip=tip,
            )

    def _roll(self) -> None:
        self._take([roll_3d6(self.draft.chance) for _ in Attribute])

    def _take_typed(self) -> None:
        if scores := parse_scores(self._typed.text()):
            self.draft.apply(lambda hero: with_typed(hero, **scores))
            return
        try:
            self._take(parse_rolls(self._typed.text()))
        except FacedownError as error:
            self.draft.refused.emit(str(error))

    def _take(self, rolls: list[Rolled]) -> None:
        purse = rolls[3] if len(rolls) > len(Attribute) else roll_3d6(self.draft.chance)
        if self.draft.apply(partial(with_purse, silver=purse.total)):
            self._rolls, self._placed = rolls[: len(Attribute)], {}
            self._throws += 1
            self.refresh()
