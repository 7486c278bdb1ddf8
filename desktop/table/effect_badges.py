"""Badges on a combatant: what has just landed there, flown from its actor, and what may."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.table.art import Pill
from desktop.table.frame import Art, Piece, Point, Size
from desktop.table.keys import OUTLOOK, PieceKey
from desktop.theme import colours
from desktop.theme.drawing import Type, draw_box, draw_shadow, draw_text
from desktop.theme.glyphs import draw_glyph
from engines.coaching.outlook import Outlook, rounded
from engines.core.log import Effect, Impact
from engines.core.phrases import capitalised
from engines.matches.exchanges import Exchange, summed

_GLYPHS = {
    Impact.FALL: "skull",
    Impact.HARM: "water",
    Impact.HINDRANCE: "arrow-down-bold",
    Impact.HELP: "arrow-up-bold",
    Impact.ESCAPE: "shield",
}
"""Of several effects on one target, the first here is shown, and the others are in its tip."""
_LAYER, _HEIGHT, _INSET = 60, 28, 8
_MOST_LETTERS = 44
_LEAST_SCALE = 0.75
_WORDS = Type(15, colours.INK, 800)


@dataclass(frozen=True)
class Badge(Art):
    text: str
    glyph: str
    colour: str

    @property
    def size(self) -> Size:
        return Size(_WORDS.width_of(self.text) + 42, _HEIGHT)

    @property
    def words(self) -> str:
        return self.text

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.size)
        draw_shadow(painter, box, 8)
        draw_box(painter, box, 8, self.colour, colours.NIGHT, 1.5)
        draw_glyph(painter, self.glyph, QPointF(17, _HEIGHT / 2), 17, colours.INK)
        draw_text(painter, box.adjusted(28, 0, -6, 0), self.text, _WORDS)


def effect_badges(
    recent: Sequence[Exchange],
    pieces: Sequence[Piece],
    key_of: Callable[[str], PieceKey],
    own_side: int,
    felt: Size,
) -> list[Piece]:
    """`key_of` gives the piece that stands for a subject of the log."""
    by_key = {each.key: each for each in pieces}
    landed: dict[str, list[tuple[Effect, Exchange]]] = {}
    for exchange in recent:
        for effect in exchange.effects:
            if effect.on and effect.on.id and key_of(effect.on.id) in by_key:
                landed.setdefault(effect.on.id, []).append((effect, exchange))
    placed: list[Piece] = []
    for who, found in landed.items():
        effects = summed(effect for effect, _ in reversed(found))
        shown = min(effects, key=lambda each: list(_GLYPHS).index(each.impact))
        text = "Down" if shown.impact is Impact.FALL else capitalised(str(shown))
        text, glyph = ("Fled", "run") if shown.what == "flees" else (text, _GLYPHS[shown.impact])
        art = Badge(text, glyph, colours.of_effect(shown, own_side))
        actor = next((act.actor for act in found[-1][1].acts if act.actor), "")
        source, target = by_key.get(key_of(actor)) if actor else None, by_key[key_of(who)]
        badge = Piece(
            PieceKey("effect", who, len(found)),
            art,
            *_on_inner_edge(art, target, felt),
            layer=_LAYER,
            tip="\n".join(dict.fromkeys(exchange.summary for _, exchange in found)),
            comes_from=(source or target).at,
            news=f"{shown.on.name}: {text}" if shown.on else text,
        )
        placed.append(_clear_of(placed, badge, felt))
    return placed


def danger_badges(
    outlook: Outlook, pieces: Sequence[Piece], key_of: Callable[[str], PieceKey], felt: Size
) -> Iterator[Piece]:
    by_key = {each.key: each for each in pieces}
    placed = [each for each in pieces if each.key.kind in ("effect", "mark")]
    for who, chance in outlook.dangers:
        if who.id and (target := by_key.get(key_of(who.id))):
            art = Pill(f"{rounded(chance)} to fall".capitalize(), colours.BAD, "alert")
            at, scale = _on_inner_edge(art, target, felt)
            at = Point(2 * target.at.x - at.x, at.y)
            badge = Piece(PieceKey("danger", who.id), art, at, scale, layer=_LAYER)
            placed.append(_clear_of(placed, badge, felt))
            yield placed[-1]


def outlook_badges(outlook: Outlook, pieces: Sequence[Piece]) -> Iterator[Piece]:
    place = next((each for each in pieces if each.key == OUTLOOK), None)
    if place and outlook.results:
        likeliest = outlook.likeliest[:2]
        if len(text := "; ".join(likeliest)) > _MOST_LETTERS:
            text = likeliest[0]
        art = Pill(f"Likely: {text}", glyph="dice-multiple", text_size=17)
        yield Piece(OUTLOOK.part("likely"), art, place.at, layer=_LAYER)


def _clear_of(others: Sequence[Piece], badge: Piece, felt: Size) -> Piece:
    """Moved towards the middle of the table, past any others that it would overlap."""
    way = 1 if badge.at.y < felt.height / 2 else -1
    for other in sorted(others, key=lambda each: way * each.at.y - each.size.height / 2):
        if badge.overlaps(other):
            y = other.at.y + way * ((other.size.height + badge.size.height) / 2 + 1)
            badge = replace(badge, at=Point(badge.at.x, y))
    return badge


def _on_inner_edge(art: Art, target: Piece, felt: Size) -> tuple[Point, float]:
    """Its place and scale. A plate's outer edge has the player's name, and a card's the card's."""
    width, height = target.size
    scale = min(1.0, max(_LEAST_SCALE, max(width, 110) / art.size.width))
    is_far = target.at.y < felt.height / 2
    across = max(0.0, (width - art.size.width) / 2 - _INSET)
    if height > width * 1.35:
        return target.at.moved(dy=-height / 6), scale
    return target.at.moved(across, height / 2 + 7 if is_far else -height / 2 - 7), scale
