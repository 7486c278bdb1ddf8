"""The form for a deck, a suit at a time."""

from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.games.virtue_walker.art.captions import contents_of
from desktop.games.virtue_walker.art.cards import CardFace
from desktop.library.cards import CardButton
from desktop.library.chooser import PICTURE_TIP, choose_glyph
from desktop.library.form import Form
from desktop.library.pictures import PictureDrop
from desktop.widgets.basics import Button, column, framed, label, refill, row, scrolling, text_field
from desktop.widgets.choices import one_of, stepper
from desktop.widgets.flow import Flow
from engines.core.records import NAME_LENGTH
from engines.games.virtue_walker.content.characters import MOST_COPIES, Deck
from engines.games.virtue_walker.content.faces import FACES
from engines.games.virtue_walker.content.wheel import Suit
from engines.games.virtue_walker.game import VIRTUE_WALKER


class DeckForm(Form[Deck]):
    def build(self) -> None:
        self._suit: Suit | None = next(iter(Suit))
        """None for the branches."""
        self._top, self._cards = column(), column()
        layout = column(self._top, scrolling(column(self._cards, self.complaint, None)))
        layout.setStretch(1, 1)
        self.setLayout(layout)

    def redraw(self) -> None:
        deck = self.item
        suits = {
            suit: f"{suit.title() if suit else 'Branches'} {self._count(suit)}"
            for suit in (*Suit, None)
        }
        tabs = row(
            one_of(suits, self._suit, self._turn_to, "Suit"),
            Button("One fewer of each", partial(self._add_to_each, -1), "link"),
            Button("One more of each", partial(self._add_to_each, 1), "link"),
        )
        tabs.setStretch(0, 1)
        name = text_field(deck.name, "Name", NAME_LENGTH, self.rename)
        refill(self._top, row(name, label(contents_of(deck), "muted"), spacing=14), tabs)
        refill(self._cards, framed(Flow(*map(self._card, _faces_of(self._suit)))))

    def _card(self, face: str) -> QFrame:
        copies, glyph = self.item.cards.get(face, 0), self.item.glyphs.get(face, "")
        take = partial(self._take_glyph, face)
        card = CardButton(
            CardFace(face, emblem=glyph),
            FACES[face].name,
            1.22,
            lambda: choose_glyph(self, VIRTUE_WALKER.id, glyph, "", take),
            PICTURE_TIP,
        )
        card.is_faint = not copies
        PictureDrop(card, take)
        steps = stepper(
            copies,
            range(MOST_COPIES + 1),
            lambda n: self.choose(cards=self.item.cards | {face: n}),
            face,
        )
        return framed(column(card, row(None, steps, None), spacing=0))

    def _count(self, suit: Suit | None) -> int:
        return sum(self.item.cards.get(face, 0) for face in _faces_of(suit))

    def _turn_to(self, suit: Suit | None) -> None:
        self._suit = suit
        self.redraw()

    def _add_to_each(self, more: int) -> None:
        cards = self.item.cards
        changed = {
            face: min(MOST_COPIES, max(0, cards.get(face, 0) + more))
            for face in _faces_of(self._suit)
        }
        self.choose(cards=cards | changed)

    def _take_glyph(self, face: str, glyph: str) -> None:
        glyphs = self.item.glyphs | {face: glyph}
        self.choose(glyphs={face: each for face, each in glyphs.items() if each})


def _faces_of(suit: Suit | None) -> list[str]:
    return [text for text, face in FACES.items() if face.suit is suit]
