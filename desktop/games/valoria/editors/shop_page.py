"""The shop: drag a thing into the pack to buy it, and out again to take it back."""

from collections import Counter
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.games.valoria.art.captions import notes_on
from desktop.games.valoria.art.cards import SEPIA, WINE
from desktop.games.valoria.art.panels import ListRow
from desktop.games.valoria.editors.page import FeltPage
from desktop.table.arrangements import Region, packed
from desktop.table.art import Area, Legend, Pill, Tray
from desktop.table.frame import Interaction, Piece, Point, Size
from desktop.table.keys import FELT, PieceKey
from desktop.table.presenter import DropResult
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import LEFT, RIGHT, Type, draw_box, draw_text
from desktop.theme.glyphs import draw_glyph
from engines.core.phrases import capitalised
from engines.games.valoria.content.characters import Hero
from engines.games.valoria.content.gear import SHIELD, Armour, coins
from engines.games.valoria.content.shop import Ware, buy, give_back, wares

PACK, STALL = PieceKey("pack"), PieceKey("stall")
_LABEL = Size(226, 42)
_PACK_WIDTH = 186


@dataclass(frozen=True)
class PriceTag(Area):
    name: str
    glyph: str
    notes: str
    price: str
    is_dear: bool

    @property
    def words(self) -> str:
        return f"{self.name}, {self.price}"

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        draw_box(
            painter, box, 7, "#b9b4a4" if self.is_dear else colours.PARCHMENT, tint(SEPIA, 0.6)
        )
        draw_glyph(painter, self.glyph, QPointF(18, box.center().y()), 23, SEPIA)
        line = QRectF(35, 4, box.width() - 42, 18)
        draw_text(painter, line, self.name, Type(13.5, colours.INK, 700), LEFT)
        draw_text(painter, line, self.price, Type(12.5, WINE, 700), RIGHT)
        if self.is_dear:
            draw_glyph(painter, "lock", QPointF(27, 32), 13, WINE)
        draw_text(painter, line.translated(0, 16), self.notes, Type(11, "#4a4232"), LEFT)


class ShopPage(FeltPage):
    narrow_size = Size(668, 698)

    def pieces(self) -> list[Piece]:
        hero, rows = self.draft.hero, 15 if self.is_narrow else 10
        page = Region(0, 0, *self.page_size).inset(6, 8, 6, 8)
        stall, pack = page.inset(right=_PACK_WIDTH + 6), page.inset(left=page.width - _PACK_WIDTH)
        purse = Pill(coins(hero.silver), glyph="circle-multiple", text_size=16)
        pieces = [
            Piece(STALL, Area(stall.size), stall.centre, layer=-1, target=STALL, zone="Shop"),
            Piece(PACK, Tray(pack.size), pack.centre, layer=-1, target=PACK, zone="Pack"),
            Piece(
                PieceKey("purse"),
                purse,
                Point(pack.centre.x, 32),
                tip="10 cp make 1 sp, and 10 sp make 1 gp.",
                news=coins(hero.silver),
            ),
            Piece(
                PieceKey("hint"), Legend("Drag here to buy"), Point(pack.centre.x, page.height - 8)
            ),
        ]
        for index, ware in enumerate(wares()):
            notes = capitalised(", ".join(notes_on(ware)))
            art = PriceTag(
                _LABEL, ware.name, _glyph(ware), notes, coins(ware.price), ware.price > hero.silver
            )
            at = Point(122 + 232 * (index // rows), 30 + 45.5 * (index % rows))
            tip = f"{ware.name}, {coins(ware.price)}. {notes}."
            key = PieceKey(STALL.kind, name=ware.name)
            pieces.append(Piece(key, art, at, interaction=Interaction.DRAG, target=STALL, tip=tip))
        return pieces + self._pack(hero, pack)

    def judge(self, source: PieceKey, target: PieceKey) -> DropResult | None:
        place, name = PieceKey(source.kind), source.name
        ware = next((each for each in wares() if each.name == name), None)
        if ware is None or place == target or (place == STALL and target == FELT):
            return None
        if place == STALL:
            return self.draft.judge(partial(buy, ware=ware), f"Buy for {coins(ware.price)}")
        return self.draft.judge(partial(give_back, ware=ware), f"Return for {coins(ware.price)}")

    def activate(self, key: PieceKey) -> None:
        self.drop(key, PACK if key.kind == STALL.kind else STALL)

    def _pack(self, hero: Hero, pack: Region) -> list[Piece]:
        glyphs = {each.name: _glyph(each) for each in wares()}
        owned, pieces = Counter(belongings(hero)), []
        room = pack.inset(4, 48, 4, 30)
        room = room._replace(height=min(room.height, 32 * len(owned)))
        places, scale = packed(len(owned), room, Size(178, 32), 1.0)
        for (name, count), at in zip(owned.items(), places, strict=True):
            is_bought = name in hero.bought
            art = ListRow(
                Size(174, 28),
                name,
                f"×{count}" if count > 1 else "",
                glyphs.get(name, "bag-personal"),
                is_bought,
            )
            tip = f"{name}. " + (
                "Drag it back for its price." if is_bought else "It was not bought here."
            )
            interaction = Interaction.DRAG if is_bought else Interaction.NONE
            key = PieceKey(PACK.kind, name=name)
            pieces.append(Piece(key, art, at, scale, interaction=interaction, target=PACK, tip=tip))
        return pieces


def belongings(hero: Hero) -> list[str]:
    worn = [each.name for each in (hero.armour, SHIELD if hero.shield else None) if each]
    return [*(each.name for each in hero.weapons), *worn, *hero.items]


def _glyph(ware: Ware) -> str:
    return "tshirt-crew" if isinstance(ware, Armour) else ware.glyph
