"""The editor of a deck of one's own: its list of cards, and their pictures and backs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QLayout, QPlainTextEdit

from desktop.library.cards import CardButton
from desktop.library.chooser import PICTURE_TIP, choose_glyph
from desktop.library.form import Form
from desktop.library.pictures import PictureDrop
from desktop.printing.card_art import OwnBack
from desktop.table.art import CARD_BOX, CARD_RADIUS, CardArt, CardBack
from desktop.table.open.art import PlainFace
from desktop.theme.glyphs import can_draw, has_glyph
from desktop.theme.pictures import draw_picture
from desktop.widgets.basics import column, label, paragraph, refill, row, text_field
from engines.core.encounter_rules import spliced
from engines.core.errors import FacedownError
from engines.core.phrases import listed, shortened
from engines.core.records import NAME_LENGTH
from engines.open_table.packs import Colour, OwnCard, OwnDeck, keeping_pictures, read_cards
from engines.registry import GAME_INFO

_PREVIEWED = 3
_FACE_SCALE, _BACK_SCALE = 1.1, 0.5


@dataclass(frozen=True)
class _Back(CardArt):
    glyph: str

    def paint(self, painter: QPainter) -> None:
        if not draw_picture(painter, self.glyph, CARD_BOX, CARD_RADIUS, headroom=0.5):
            art = OwnBack(self.glyph, is_filled=True) if has_glyph(self.glyph) else CardBack()
            art.paint(painter)


class DeckForm(Form[OwnDeck]):
    def build(self) -> None:
        self._removed: dict[str, OwnCard] = {}
        """Cards whose lines have been cut out, and may be pasted back."""
        self._name = text_field("", "Name", NAME_LENGTH, self.rename)
        self._list, self._preview = QPlainTextEdit(tabChangesFocus=True), row(spacing=14)
        self._list.setAccessibleName("Cards")
        self._list.textChanged.connect(self._read)
        self._list.cursorPositionChanged.connect(self._follow_the_cursor)
        self._lacking = paragraph(look="caution")
        self._shown = range(0)
        guide = paragraph(
            "One card to a line, as in “2 Goblin [red]: Steals a Coin.” Only the name is needed. "
            f"The colours are {listed(Colour)}. Click a face or a back below to choose its "
            "picture. Backs are for printing.",
            "muted",
        )
        body = column(self._name, guide, self._list, self.complaint, self._lacking, self._preview)
        body.setStretch(2, 1)
        self.setLayout(body)

    def redraw(self) -> None:
        self._name.setText(self.item.name)
        self._list.blockSignals(True)
        self._list.setPlainText("\n".join(map(str, self.item.cards)))
        self._list.blockSignals(False)
        self.follow()

    def follow(self) -> None:
        self._shown = self._near_the_cursor()
        cards, deck = self.item.finished_cards, self.item
        every = OwnCard(name="Every card", colour=Colour.GREY, picture=deck.picture, back=deck.back)
        pairs = [
            self._pair(cards[at], deck.cards[at], partial(self._edit_card, at))
            for at in self._shown
        ]
        refill(self._preview, *pairs, None, self._pair(every, every, self.edit))
        named = dict.fromkeys(glyph for card in cards for glyph in (card.picture, card.back))
        lacking = shortened(", ".join(each for each in named if each and not can_draw(each)), 200)
        self._lacking.setText(f"Not found, so not drawn: {lacking}.")
        self._lacking.setVisible(bool(lacking))

    def _near_the_cursor(self) -> range:
        lines = self._list.toPlainText().splitlines()[: self._list.textCursor().blockNumber() + 1]
        end = min(len(self.item.cards), max(_PREVIEWED, sum(bool(each.strip()) for each in lines)))
        return range(max(0, end - _PREVIEWED), end)

    def _follow_the_cursor(self) -> None:
        if self._near_the_cursor() != self._shown:
            self.follow()

    def _pair(self, shown: OwnCard, own: OwnCard, change: Callable[..., None]) -> QLayout:
        """A face, with its back beside it."""

        def button(field: str, art: CardArt, scale: float) -> CardButton:
            def take(glyph: str) -> None:
                change(**{field: glyph})

            choose = partial(choose_glyph, self, next(iter(GAME_INFO)), dict(own)[field], "", take)
            result = CardButton(art, f"{field.title()}: {shown.name}", scale, choose, PICTURE_TIP)
            PictureDrop(result, take)
            return result

        face = PlainFace(shown.name, shown.text, shown.colour, shown.picture)
        back = column(
            None, label("Back", "small"), button("back", _Back(shown.back), _BACK_SCALE), spacing=0
        )
        return row(button("picture", face, _FACE_SCALE), back, spacing=0)

    def _edit_card(self, at: int, **changes: object) -> None:
        self.edit(cards=spliced(self.item.cards, at, self.item.cards[at].but(**changes)))

    def _read(self) -> None:
        try:
            cards, before = read_cards(self._list.toPlainText()), self.item.cards
        except FacedownError as error:
            self.complain(str(error))
            return
        self.edit(cards=keeping_pictures(cards, before, list(self._removed.values())))
        names = {card.name for card in cards}
        if len(cards) < len(before):
            self._removed |= {card.name: card for card in before if card.name not in names}
