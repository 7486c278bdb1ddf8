"""The pages on which a new hero takes a role, five skills and a story."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from desktop.games.valoria.art.captions import ATTRIBUTE_GLYPHS, ROLE_COLOURS, SKILL_USES, notes_on
from desktop.games.valoria.art.cards import SEPIA, WINE
from desktop.games.valoria.art.panels import ListRow, draw_parchment
from desktop.games.valoria.editors.page import FeltPage, HeroDraft, Page
from desktop.table.art import Area, Legend, Pill
from desktop.table.frame import Interaction, Piece, Point, Size
from desktop.table.keys import PieceKey
from desktop.theme import colours
from desktop.theme.drawing import Portrait, Type, draw_box, draw_portrait, draw_prose, draw_text
from desktop.theme.fonts import Typeface
from desktop.widgets.basics import Button, Part, column, label, refill, row, text_field
from desktop.widgets.choices import drop_down
from engines.core.phrases import counted
from engines.games.valoria.content import creation
from engines.games.valoria.content.abilities import ROLE_ABILITIES
from engines.games.valoria.content.characters import STARTING_SKILLS, Hero
from engines.games.valoria.content.kits import KITS
from engines.games.valoria.content.shop import wares
from engines.games.valoria.content.vocabulary import ATTRIBUTE_OF, Attribute, Calling, Skill
from engines.games.valoria.rules.dice_pools import dice_for

_QUESTIONS = {
    "origin": "Where did it all begin?",
    "motivation": "Why take to the road?",
    "connections": "Who would notice if they never came back?",
    "quirk": "What will the others remember?",
}
_LONGEST_LINE = 4000
_FAMILIES = {Attribute.BODY: "Physical", Attribute.MIND: "Mental", Attribute.SPIRIT: "Social"}


@dataclass(frozen=True)
class RoleCard(Area):
    role: Calling
    is_chosen: bool

    def paint(self, painter: QPainter) -> None:
        box, kit, ability = QRectF(0, 0, *self.extent), KITS[self.role], ROLE_ABILITIES[self.role]
        draw_parchment(painter, box)
        if self.is_chosen:
            draw_box(painter, box.adjusted(-4, -4, 4, 4), 14, None, colours.GOLD_BRIGHT, 3.5)
        draw_portrait(painter, Portrait(kit.glyph, (ROLE_COLOURS[self.role],)), QPointF(48, 48), 62)
        head = QRectF(86, 16, box.width() - 100, 28)
        draw_text(painter, head, self.role.title(), Type(22, WINE, 700, Typeface.DISPLAY))
        draw_prose(
            painter, head.adjusted(0, 28, 0, 38), kit.about, Type(15, SEPIA, face=Typeface.STORY)
        )
        line = QRectF(14, 88, box.width() - 28, 20)
        draw_text(painter, line, ability.name, Type(14, colours.INK, 700))
        draw_prose(painter, line.adjusted(0, 19, 0, 36), ability.effect, Type(12.5, colours.INK))
        gear = ", ".join([*kit.armour[:1], *(choices[0] for choices in kit.weapons), *kit.items])
        draw_prose(painter, line.adjusted(0, 60, 0, 88), gear, Type(12, SEPIA))


class RolePage(FeltPage):
    narrow_size = Size(606, 698)

    def __init__(self, draft: HeroDraft) -> None:
        super().__init__(draft)
        self._choices = row()
        self.rows.addLayout(self._choices)

    def pieces(self) -> list[Piece]:
        pieces = []
        for index, role in enumerate(Calling):
            art = RoleCard(Size(278, 210), role, role is self.draft.hero.role)
            down, across = divmod(index, 2 if self.is_narrow else 3)
            at = Point(156 + 294 * across, 122 + 228 * down)
            tip = f"{role.title()}. {ROLE_ABILITIES[role].effect}"
            key = PieceKey("role", name=role)
            pieces.append(
                Piece(key, art, at, interaction=Interaction.CLICK, tip=tip, acts_on_click=True)
            )
            if art.is_chosen:
                pieces.append(
                    Piece(
                        PieceKey("chosen"),
                        Pill("Chosen", glyph="check-bold"),
                        at.moved(dy=103),
                        layer=2,
                    )
                )
        return pieces

    def press(self, key: PieceKey) -> None:
        if key.name != self.draft.hero.role:
            self.draft.apply(partial(creation.with_role, role=Calling(key.name)))

    def refresh(self) -> None:
        super().refresh()
        hero, kit = self.draft.hero, KITS[self.draft.hero.role]
        parts: list[Part] = [label("Starts with", "heading")]
        for slot, names in enumerate(kit.weapons):
            held = hero.weapons[slot].name if slot < len(hero.weapons) else ""
            choose = partial(creation.with_kit_weapon, slot=slot)
            parts.append(self._menu(names, held, choose, f"Weapon {slot + 1}"))
        if kit.armour:
            worn = hero.armour.name if hero.armour else ""
            parts.append(self._menu(kit.armour, worn, creation.with_kit_armour, "Armour"))
        refill(self._choices, *parts, None)

    def _menu(
        self, names: tuple[str, ...], held: str, choose: Callable[..., Hero], subject: str
    ) -> Button:
        lines = {w.name: f"{w.name}: {notes_on(w)[0]}" for w in wares() if w.name in names}
        chosen = held if held in names else names[0]
        return drop_down(
            lines, chosen, lambda name: self.draft.apply(partial(choose, name=name)), subject
        )


class SkillsPage(FeltPage):
    narrow_size = Size(606, 884)

    def pieces(self) -> list[Piece]:
        hero, pieces = self.draft.hero, []
        for place, each in enumerate(Attribute):
            down, across = divmod(place, 2 if self.is_narrow else 3)
            x, top = 156 + 294 * across, 76 + 414 * down
            heading = f"{_FAMILIES[each]} · {each.title()} {hero.score(each)}"
            style = Type(17, colours.GOLD, 700, Typeface.DISPLAY)
            pieces.append(
                Piece(PieceKey("heading", name=each), Legend(heading, style), Point(x, top))
            )
            for index, skill in enumerate(s for s in Skill if ATTRIBUTE_OF[s] is each):
                rank = hero.skills.get(skill, 0)
                dice = counted(dice_for(hero, skill), "die", "dice")
                glyph = "check-bold" if rank else ATTRIBUTE_GLYPHS[each]
                art = ListRow(Size(210, 40), skill.title(), dice, glyph, is_lit=bool(rank))
                at, tip = Point(x, top + 52 + 59 * index), SKILL_USES[skill]
                key = PieceKey("skill", name=skill)
                pieces.append(
                    Piece(
                        key,
                        art,
                        at,
                        1.28,
                        interaction=Interaction.CLICK,
                        tip=tip,
                        acts_on_click=True,
                    )
                )
        left = STARTING_SKILLS - len(hero.skills)
        task = f"Choose {counted(left, 'more skill')}" if left > 0 else "All five are chosen"
        return [
            *pieces,
            Piece(
                PieceKey("task"),
                Legend(task, Type(16, weight=600)),
                Point(self.page_size.width / 2, 30),
                news=task,
            ),
        ]

    def press(self, key: PieceKey) -> None:
        self.draft.apply(partial(creation.with_skill_toggled, skill=Skill(key.name)))


class StoryPage(Page):
    def __init__(self, draft: HeroDraft) -> None:
        super().__init__(draft)
        self._fields = {
            part: text_field("", part.title(), _LONGEST_LINE, partial(self._write, part))
            for part in creation.STORY
        }
        blocks = []
        for part, field in self._fields.items():
            tip = f"Suggest: {part}"
            idea = Button("", partial(self._suggest, part), "icon", glyph="dice-multiple", tip=tip)
            heading = row(
                label(part.title(), "title"), label(_QUESTIONS[part], "story"), None, spacing=16
            )
            blocks.append(column(heading, row(field, idea), spacing=4))
        self.setLayout(column(None, *blocks, None, spacing=22, margin=16))

    def refresh(self) -> None:
        for part, field in self._fields.items():
            if field.text().strip() != (text := getattr(self.draft.hero, part)):
                field.setText(text)

    def _write(self, part: str, text: str) -> None:
        self.draft.apply(lambda hero: hero.but(**{part: text}))

    def _suggest(self, part: str) -> None:
        self._write(part, creation.suggestion(part, self.draft.chance))
