"""The deck builder, in which a card is made by choosing its four parts."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from pydantic import ValidationError
from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from desktop.library.shelf import Shelf
from desktop.look import colours
from desktop.look.drawing import draw_box
from desktop.look.glyphs import icon
from desktop.look.theme import scale_of
from desktop.systems.wildcard.captions import MOODS, caption_of
from desktop.systems.wildcard.card_art import CardFace, describe_card
from desktop.table.art import CARD
from desktop.widgets.basics import (
    Button,
    Part,
    chip,
    column,
    framed,
    label,
    paragraph,
    refill,
    row,
    scrolling,
    text_field,
)
from desktop.widgets.choices import drop_down, one_of
from desktop.widgets.faults import survives_faults
from desktop.widgets.flow import Flow
from engines.core.phrases import slug
from engines.core.records import NAME_LENGTH
from engines.files.problems import problems_in
from engines.wildcard.actions import DEAREST, Action, ready_actions
from engines.wildcard.decks import LARGEST_DECK, Card, Deck, ready_foes, ready_heroes
from engines.wildcard.encounter import skills_among
from engines.wildcard.game import WILDCARD
from engines.wildcard.vocabulary import Emotion
from engines.wildcard.wording import effects_text, reach_text

_RIM = 4
_LONGEST_ABOUT = 200


@survives_faults
class CardButton(Button):
    def __init__(
        self, art: CardFace, name: str, scale: float, on_click: Callable[[], object]
    ) -> None:
        super().__init__("", on_click, tip=describe_card(art))
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)
        self.art, self.is_marked, self._scale = art, False, scale

    def sizeHint(self) -> QSize:
        size = QSize(int(CARD.width) + 2 * _RIM, int(CARD.height) + 2 * _RIM)
        return size * (self._scale * scale_of(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        box = QRectF(0, 0, CARD.width + 2 * _RIM, CARD.height + 2 * _RIM)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self.width() / box.width(), self.width() / box.width())
            if self.is_marked or self.hasFocus():
                draw_box(painter, box, 11, colours.FOCUS if self.hasFocus() else colours.GOLD)
            painter.translate(_RIM, _RIM)
            self.art.paint(painter)


class DeckForm(QWidget):
    def __init__(self, deck: Deck, on_change: Callable[[Deck], None]) -> None:
        super().__init__()
        self._deck, self._on_change, self._index = deck, on_change, 0
        self._complaint, self._body = paragraph(look="error"), column(spacing=7)
        self._complaint.hide()
        self._options = row()
        name = text_field(deck.name, "Name", NAME_LENGTH, lambda text: self._keep(name=text))
        longest = max(_LONGEST_ABOUT, len(deck.about))
        about = text_field(deck.about, "About", longest, lambda text: self._keep(about=text))
        top = row(name, about, self._options)
        top.setStretch(0, 2)
        top.setStretch(1, 3)
        self.setLayout(column(top, self._complaint, scrolling(column(self._body, None))))
        self._show()

    def _keep(self, **changes: object) -> None:
        """A deck's copies of ready actions go when no card uses them; its own always stay."""
        fields = {name: getattr(self._deck, name) for name in Deck.model_fields} | changes
        fields["actions"] = [each for each in self._deck.actions if each not in ready_actions()]
        try:
            self._deck = Deck.model_validate(fields)
        except ValidationError as error:
            complaint = (
                "A deck needs a name." if "name" in changes else problems_in(error)[0].message
            )
        else:
            complaint = ""
            self._on_change(self._deck)
        self._complaint.setText(complaint)
        self._complaint.setVisible(bool(complaint))

    def _change(self, **changes: object) -> None:
        self._keep(**changes)
        self._show()

    def _select(self, index: int) -> None:
        self._index = index
        self._show()

    def _put(self, *cards: Card) -> None:
        """In place of the selected card."""
        old, at = self._deck.cards, self._index
        self._keep(cards=(*old[:at], *cards, *old[at + 1 :]))
        self._select(min(at + (len(self._deck.cards) > len(old)), len(self._deck.cards) - 1))

    def _set(self, **parts: object) -> None:
        self._put(self._deck.cards[self._index].model_copy(update=parts))

    def _show(self) -> None:
        deck, card = self._deck, self._deck.cards[self._index]
        arts = [
            CardFace(each, each.emotion is deck.driven)
            for each in map(deck.printed.__getitem__, deck.faces)
        ]
        buttons = [
            CardButton(art, f"Card {index + 1}", 0.76, partial(self._select, index))
            for index, art in enumerate(arts)
        ]
        buttons[self._index].is_marked = True
        add = Button(
            "Add a card", partial(self._put, card, card), "link", tip="A copy of this one."
        )
        add.setEnabled(len(deck.cards) < LARGEST_DECK)
        remove = Button("Remove this card", self._put, "link")
        large = CardButton(arts[self._index], "This card", 1.55, lambda: None)
        maker = row(column(large, None), column(*self._parts(card), None, spacing=4), spacing=14)
        maker.setStretch(1, 1)
        refill(self._options, *self._deck_options())
        heading = row(label(_figures(deck), "small"), None, add, remove)
        refill(self._body, heading, framed(Flow(*buttons)), maker)

    def _deck_options(self) -> list[Part]:
        deck = self._deck
        glyphs = dict.fromkeys(
            [deck.glyph, *(each.glyph for each in (*ready_heroes(), *ready_foes()))]
        )
        portraits = {glyph: glyph.replace("-", " ").capitalize() for glyph in glyphs}
        drives = {None: "Not Driven"} | {each: f"Driven by {each.title()}" for each in Emotion}
        counts = dict.fromkeys([*range(1, 11), deck.falls_at or 1])
        limits = {None: "Full health"} | {count: f"Minor foe: falls at {count}" for count in counts}
        portrait = drop_down(portraits, deck.glyph, lambda g: self._change(glyph=g), "Portrait")
        portrait.setIcon(icon(deck.glyph))
        portrait.setText("▼")
        return [
            portrait,
            drop_down(drives, deck.driven, lambda each: self._change(driven=each), "Driven"),
            drop_down(limits, deck.falls_at, lambda n: self._change(falls_at=n), "Falls at"),
        ]

    def _parts(self, card: Card) -> list[Part]:
        costs = {cost: f"{cost} IP" for cost in range(1, DEAREST + 1)}
        emotions = [
            _option(
                "Emotion",
                each.title(),
                each is card.emotion,
                MOODS[each].glyph,
                partial(self._set, emotion=each),
            )
            for each in Emotion
        ]
        skills = {each: each for each in skills_among([self._deck])}
        return [
            label("Cost", "heading"),
            one_of(costs, card.cost, lambda cost: self._set(cost=cost), "Cost"),
            label("Action", "heading"),
            self._actions(card),
            label("Emotion", "heading"),
            framed(Flow(*emotions)),
            label("Skill", "heading"),
            one_of(skills, card.skill, lambda skill: self._set(skill=skill), "Skill"),
        ]

    def _actions(self, card: Card) -> QFrame:
        """Choosing one also sets its usual cost."""
        known = {slug(each.name): each for each in (*ready_actions(), *self._deck.actions)}
        options = []
        for key, action in known.items():
            choose = partial(self._set, action=action.name, cost=action.usual_cost)
            is_on = key == slug(card.action)
            options.append(
                _option("Action", action.name, is_on, action.glyph, choose, _tip(action))
            )
        return framed(Flow(*options))


def _option(
    part: str, name: str, is_on: bool, glyph: str, choose: Callable[[], object], tip: str = ""
) -> Button:
    button = chip(name, is_on, choose, tip=tip)
    button.setIcon(icon(glyph))
    button.setAccessibleName(f"{part}: {name}")
    return button


def _tip(action: Action) -> str:
    effects = effects_text((effect.kind, effect.amount) for effect in action.effects)
    return f"{effects} ({reach_text(action)}). It usually costs {action.usual_cost} IP."


def _figures(deck: Deck) -> str:
    cost = sum(card.cost for card in deck.cards) / len(deck.cards)
    emotions = Counter(card.emotion.title() for card in deck.cards).most_common()
    spread = ", ".join(f"{count} {name}" for name, count in emotions)
    return f"{len(deck.cards)} cards · mean cost {cost:.1f} IP · {spread}"


DECKS = Shelf(
    game=WILDCARD,
    title="Decks",
    noun="deck",
    blank=Deck.model_validate(
        {
            "name": "New deck",
            "cards": [
                "2, Club, Rage, Athletics",
                "2, Club, Joy, Menace",
                "3, Slash, Fear, Insight",
                "3, Slash, Rage, Craft",
                "2, Throw, Curiosity, Perception",
                "2, Throw, Fear, Stealth",
                "2, Barb, Attraction, Charm",
                "1, Dash, Joy, Survival",
                "1, Block, Sadness, Lore",
                "3, Mend, Sadness, Medicine",
            ],
        }
    ),
    ready=lambda: {"Ready heroes": ready_heroes(), "Ready foes": ready_foes()},
    caption_of=caption_of,
    form=lambda item, keep, _: DeckForm(item, keep),
)
