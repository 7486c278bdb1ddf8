"""The character sheet."""

from collections import Counter
from dataclasses import dataclass
from textwrap import wrap

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.games.valoria.art.captions import ability_line, notes_on, portrait_of
from desktop.games.valoria.art.cards import SEPIA, WINE
from desktop.games.valoria.art.panels import draw_parchment
from desktop.games.valoria.editors.page import FeltPage
from desktop.table.arrangements import Region
from desktop.table.art import Area
from desktop.table.frame import Piece, Point, Size
from desktop.table.keys import PieceKey
from desktop.theme import colours
from desktop.theme.colours import tint
from desktop.theme.drawing import LEFT, RIGHT, Portrait, Type, draw_box, draw_portrait, draw_text
from desktop.theme.fonts import Typeface
from desktop.theme.glyphs import draw_glyph
from engines.core.phrases import capitalised, counted
from engines.games.valoria.content.abilities import Power
from engines.games.valoria.content.advancement import advancements, told
from engines.games.valoria.content.characters import Hero
from engines.games.valoria.content.creation import STANDINGS, STORY
from engines.games.valoria.content.gear import SHIELD, coins
from engines.games.valoria.content.spells import standard_spells
from engines.games.valoria.content.vocabulary import Attribute
from engines.games.valoria.rules.damage import protection, weapon_damage
from engines.games.valoria.rules.dice_pools import dice_for
from engines.games.valoria.rules.effects import hand_size

_LINE = 23
_LEAST_LINE = 13
_LETTER = 7.5
"""About how wide one is."""
_WIDE_SECTIONS = (
    Region(28, 112, 170, 196),
    Region(216, 112, 200, 196),
    Region(434, 112, 438, 196),
    Region(28, 316, 470, 134),
    Region(516, 316, 356, 134),
)
_NARROW_SECTIONS = (
    Region(28, 192, 250, 196),
    Region(296, 192, 282, 196),
    Region(28, 396, 550, 196),
    Region(28, 600, 550, 134),
    Region(28, 742, 550, 134),
)


@dataclass(frozen=True)
class SheetBackground(Area):
    portrait: Portrait
    name: str
    detail: str
    wounds: int

    def paint(self, painter: QPainter) -> None:
        draw_parchment(painter, QRectF(0, 0, *self.extent))
        draw_portrait(painter, self.portrait, QPointF(58, 56), 76)
        name = QRectF(106, 18, 330, 36)
        draw_text(painter, name, self.name, Type(28, WINE, 700, Typeface.DISPLAY), LEFT)
        draw_text(painter, QRectF(106, 52, 330, 20), self.detail, Type(13.5, SEPIA, 600), LEFT)
        step = min(19.0, 326 / self.wounds)
        for pip in range(self.wounds):
            draw_glyph(painter, "heart", QPointF(114 + pip * step, 84), step - 1, "#bf2636")


@dataclass(frozen=True)
class StatBox(Area):
    name: str
    figure: int
    is_major: bool

    @property
    def words(self) -> str:
        return f"{self.name} {self.figure}"

    def paint(self, painter: QPainter) -> None:
        box = QRectF(0, 0, *self.extent)
        ink = colours.PARCHMENT if self.is_major else colours.INK
        draw_box(painter, box, 9, WINE if self.is_major else tint(SEPIA, 0.12), tint(SEPIA, 0.6))
        draw_text(
            painter,
            box.adjusted(0, 4, 0, -20),
            str(self.figure),
            Type(32, ink, 700, Typeface.DISPLAY),
        )
        draw_text(
            painter, box.adjusted(2, box.height() - 26, -2, -4), self.name, Type(11.5, ink, 600)
        )


@dataclass(frozen=True)
class Section(Area):
    title: str
    lines: tuple[tuple[str, str], ...]
    """What does not fit is counted, and the tooltip has it all."""
    is_prose: bool = False

    @property
    def words(self) -> str:
        return ". ".join([self.title, *(" ".join(line) for line in self.lines)])

    def paint(self, painter: QPainter) -> None:
        width, height = self.extent
        draw_text(
            painter,
            QRectF(0, 0, width, 20),
            self.title,
            Type(14, WINE, 700, Typeface.DISPLAY),
            LEFT,
        )
        draw_box(painter, QRectF(0, 21, width, 1), 0, tint(SEPIA, 0.5))
        lines, most = self.lines, int((height - 25) // _LEAST_LINE)
        if self.is_prose and len(wrapped := _wrapped(lines, width)) * _LINE * 0.8 <= height - 25:
            lines = wrapped
        if len(lines) > most:
            lines = (*lines[: most - 1], ("", f"and {len(lines) - most + 1} more"))
        step = min(_LINE, (height - 25) / max(1, len(lines)))
        strong = Type(step * 0.7, colours.INK, 650)
        plain = (
            Type(step * 0.84, colours.INK, face=Typeface.STORY)
            if self.is_prose
            else Type(step * 0.66, "#4a4232")
        )
        for index, (name, value) in enumerate(lines):
            line = QRectF(0, 25 + index * step, width, step)
            draw_text(painter, line, name, strong, LEFT)
            line.setLeft(min(width * 0.7, strong.width_of(name) + (7 if name else 0)))
            draw_text(painter, line, value, plain, LEFT if self.is_prose else RIGHT)


def _wrapped(lines: tuple[tuple[str, str], ...], width: float) -> tuple[tuple[str, str], ...]:
    found = []
    for name, value in lines:
        first, *rest = wrap(value, int(width / _LETTER), initial_indent=" " * len(name)) or [""]
        found += [(name, first.strip()), *(("", each) for each in rest)]
    return tuple(found)


class SheetPage(FeltPage):
    narrow_size = Size(606, 896)

    def pieces(self) -> list[Piece]:
        hero = self.draft.hero
        grown = counted(advancements(hero), "advancement")
        detail = f"{hero.role.title()} · {grown} · {coins(hero.silver)}"
        paper = Region(0, 0, *self.page_size).inset(8, 7, 8, 7)
        page = SheetBackground(paper.size, portrait_of(hero), hero.name, detail, hero.wounds)
        pieces = [Piece(PieceKey("page"), page, paper.centre, layer=-1)]
        stats = [
            (each.title(), hero.score(each), STANDINGS[hero.score(each)]) for each in Attribute
        ]
        stats += [
            ("Wound limit", hero.wounds, "Body + 3, and one for each ability earned."),
            ("Protection", protection(hero), "It comes off the damage of each attack."),
            ("Speed", hero.speed + hero.count(Power.SPEED), "Spaces moved in a turn."),
        ]
        first, width = (Point(71, 146), 87) if self.is_narrow else (Point(486, 63), 65)
        for index, (name, figure, tip) in enumerate(stats):
            art = StatBox(Size(width, 72), name, figure, index < len(Attribute))
            at = first.moved(dx=(width + 5.5) * index)
            pieces.append(Piece(PieceKey(name.lower()), art, at, tip=tip))
        for region, section in _sections(
            hero, _NARROW_SECTIONS if self.is_narrow else _WIDE_SECTIONS
        ):
            tip = "\n".join(f"{name} {value}".strip() for name, value in section.lines)
            if section.title == "Abilities":
                tip = "\n".join(map(ability_line, hero.powers))
            pieces.append(Piece(PieceKey(section.title.lower()), section, region.centre, tip=tip))
        return pieces


def _sections(hero: Hero, regions: tuple[Region, ...]) -> list[tuple[Region, Section]]:
    skills = [
        (f"{skill.title()} {rank}", counted(dice_for(hero, skill), "die", "dice"))
        for skill, rank in hero.skills.items()
    ]
    gear = [(each.name, f"{weapon_damage(hero, each)} {each.type}") for each in hero.weapons]
    gear += [(w.name, notes_on(w)[0]) for w in (hero.armour, SHIELD if hero.shield else None) if w]
    gear += [
        (name, f"×{count}" if count > 1 else "") for name, count in Counter(hero.items).items()
    ]
    abilities = [(each.name, each.effect) for each in hero.powers]
    if cards := hand_size(hero, standard_spells()):
        daily = capitalised(counted(cards, "card"))
        abilities.append(("Spells", f"{daily} a day, cast with {hero.casts_with.title()}."))
    story = [(part.title(), getattr(hero, part) or "—") for part in STORY]
    history = [(f"{n}.", told(line)) for n, line in enumerate(hero.history, 1)][::-1]
    laid = (
        ("Skills", skills, False),
        ("Gear", gear, False),
        ("Abilities", abilities, True),
        ("Story", story, True),
        ("History", history or [("", "All still to come.")], True),
    )
    return [
        (at, Section(at.size, title, tuple(lines), prose))
        for at, (title, lines, prose) in zip(regions, laid, strict=True)
    ]
