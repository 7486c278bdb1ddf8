"""The deck builder, in which a card is made by choosing its four parts."""

from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import partial

from PySide6.QtWidgets import QFrame

from desktop.game_ui.foe_fields import foe_fields
from desktop.games.wildcard.art.captions import EMOTION_STYLES, caption_of, caption_of_action
from desktop.games.wildcard.art.cards import CardFace, describe_card
from desktop.games.wildcard.editors.action_form import ACTIONS, BLANK, COSTS
from desktop.library.cards import CardButton
from desktop.library.chooser import accept_pictures, choose_glyph
from desktop.library.form import Form
from desktop.library.pictures import PictureDrop
from desktop.theme.glyphs import icon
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
    wrapping_row,
)
from desktop.widgets.choices import drop_down, one_of
from desktop.widgets.dialogs import Dialog
from desktop.widgets.fields import ProseField
from desktop.widgets.flow import Flow
from engines.core.encounter_rules import spliced
from engines.core.errors import FacedownError
from engines.core.phrases import slug
from engines.core.records import NAME_LENGTH
from engines.files.pictures import is_picture
from engines.games.wildcard.content.actions import Action, ready_actions
from engines.games.wildcard.content.decks import (
    LARGEST_DECK,
    SMALLEST_DECK,
    Card,
    Deck,
    with_action_replaced,
)
from engines.games.wildcard.content.encounter import skills_among
from engines.games.wildcard.content.typed_cards import parse_cards, typed
from engines.games.wildcard.content.vocabulary import Emotion
from engines.games.wildcard.game import WILDCARD
from engines.games.wildcard.text.ability_rules import ABILITY_RULES

_HOW_TO_TYPE = "Type a card on each line, such as “2 club ra ath”. Put “3x” first for three."


class DeckForm(Form[Deck]):
    def build(self) -> None:
        self._index = 0
        self._own_actions: Collection[Action] = ()
        self._top, self._heading, self._cards = column(), column(), column()
        self._maker, self._foe = column(), column()
        self._list = ProseField("Cards, a line each", self._take_list)
        self._listed: tuple[Card, ...] = ()
        """What the list last stood for. Until the cards change, what is typed there stays."""
        self._list_note = paragraph(look="small")
        typing = column(self._list, self._list_note, spacing=4)
        typing.setStretch(0, 1)
        corner = framed(typing, "typed-cards")
        cards = row(column(corner, None), self._cards, spacing=12)
        cards.setStretch(1, 1)
        body = column(self._heading, cards, self._maker, self._foe, None, spacing=7)
        self.setLayout(column(self._top, self.complaint, scrolling(body)))
        accept_pictures(self, self.take_glyph)

    def reload_library(self) -> None:
        if (own := list(self.library.items(WILDCARD, Action).values())) != list(self._own_actions):
            self._own_actions = own
            self.redraw()

    def redraw(self) -> None:
        refill(
            self._top,
            self.identity(WILDCARD.id, lambda d: caption_of(d).portrait, *self._deck_options()),
        )
        if self.item.cards != self._listed:
            self._listed = self.item.cards
            self._list.show_text(typed(self._listed))
            self._list_note.setText(_HOW_TO_TYPE)
        self._redraw_cards()
        refill(self._foe, foe_fields(self, ABILITY_RULES))

    def _take_list(self, text: str) -> None:
        """The deck stays as it was until what is typed makes a deck."""
        offered = self._offered()
        try:
            names = [each.name for each in offered.values()]
            cards = parse_cards(text, names, skills_among([self.item]))
        except FacedownError as error:
            self._list_note.setText(f"{error} The deck is unchanged.")
            return
        if len(cards) < SMALLEST_DECK:
            self._list_note.setText(f"A deck needs at least {SMALLEST_DECK} cards. {_HOW_TO_TYPE}")
            return
        self._list_note.setText(_HOW_TO_TYPE)
        self._set_cards(cards, [offered[slug(card.action)] for card in cards])
        self._listed = self.item.cards
        self._redraw_cards()

    def _redraw_cards(self) -> None:
        deck = self.item
        self._index = min(self._index, len(deck.cards) - 1)
        card = deck.cards[self._index]
        buttons = [
            self._card(index, f"Card {index + 1}", 0.76, partial(self._select, index))
            for index in range(len(deck.cards))
        ]
        buttons[self._index].is_marked = True
        add = Button(
            "Add a card", partial(self._put, card, card), "link", tip="A copy of this one."
        )
        add.setEnabled(len(deck.cards) < LARGEST_DECK)
        remove = Button("Remove this card", self._put, "link")
        large = self._card(self._index, "This card", 1.55, self._ask_glyph)
        picture = Button(
            "Picture…", self._ask_glyph, "extra", tip="For each card with this action."
        )
        maker = wrapping_row(
            column(large, picture, None), column(*self._parts(card), None, spacing=4), spacing=14
        )
        maker.setStretch(1, 1)
        refill(self._heading, wrapping_row(label(_figures(deck), "small"), None, add, remove))
        refill(self._cards, framed(Flow(*buttons)), None)
        refill(self._maker, maker)

    def _card(self, at: int, name: str, scale: float, on_click: Callable[[], object]) -> CardButton:
        printed = self.item.printed[self.item.faces[at]]
        art = CardFace(printed, printed.emotion is self.item.driven)
        button = CardButton(art, name, scale, on_click, describe_card(art))
        PictureDrop(button, partial(self._illustrate, printed.action))
        return button

    def _ask_glyph(self) -> None:
        action = self.item.printed[self.item.faces[self._index]].action
        twins = (*self._own_actions, *ready_actions())
        plain = [e.glyph for e in twins if e.name == action.name and not is_picture(e.glyph)]
        choose_glyph(
            self,
            WILDCARD.id,
            action.glyph,
            [*plain, BLANK.glyph][0],
            partial(self._illustrate, action),
        )

    def _illustrate(self, action: Action, glyph: str) -> None:
        deck = self.item
        self.attempt(lambda: with_action_replaced(deck, action, action.but(glyph=glyph)) or deck)
        self.redraw()

    def _select(self, index: int) -> None:
        self._index = index
        self.redraw()

    def _put(self, *cards: Card, bringing: tuple[Action, ...] = (), **changes: object) -> None:
        """In place of the selected card."""
        old, at = self.item, self._index
        self._set_cards(spliced(old.cards, at, *cards), bringing, **changes)
        self._select(at + (len(self.item.cards) > len(old.cards)))

    def _set_cards(
        self, new: Sequence[Card], bringing: Sequence[Action], **changes: object
    ) -> None:
        """Copies of shelved actions go once they are unused."""
        old = self.item
        used, shelved = {slug(c.action) for c in new}, (*ready_actions(), *self._own_actions)
        kept = [each for each in old.actions if slug(each.name) in used or each not in shelved]
        actions = {slug(each.name): each for each in (*kept, *bringing)}
        self.edit(cards=new, actions=tuple(actions.values()), **changes)

    def _offered(self) -> dict[str, Action]:
        offered = (*ready_actions(), *self._own_actions, *self.item.actions)
        return {slug(each.name): each for each in offered}

    def _changed(self, **parts: object) -> Card:
        return self.item.cards[self._index].but(**parts)

    def _set(self, **parts: object) -> None:
        self._put(self._changed(**parts))

    def _deck_options(self) -> list[Part]:
        deck = self.item
        drives = {None: "Not Driven"} | {each: f"Driven by {each.title()}" for each in Emotion}
        counts = dict.fromkeys([*range(1, 11), deck.falls_at or 1])
        limits = {None: "Full health"} | {count: f"Minor foe: falls at {count}" for count in counts}
        return [
            drop_down(drives, deck.driven, lambda each: self.choose(driven=each), "Driven"),
            drop_down(limits, deck.falls_at, lambda n: self.choose(falls_at=n), "Falls at"),
        ]

    def _parts(self, card: Card) -> list[Part]:
        emotions = [
            _option(
                "Emotion",
                each.title(),
                each is card.emotion,
                EMOTION_STYLES[each].glyph,
                partial(self._set, emotion=each),
            )
            for each in Emotion
        ]
        skills = [
            _option("Skill", each, each == card.skill, "", partial(self._set, skill=each))
            for each in skills_among([self.item])
        ]
        return [
            label("Cost", "heading"),
            one_of(COSTS, card.cost, lambda cost: self._set(cost=cost), "Cost"),
            label("Action", "heading"),
            self._actions(card),
            label("Emotion", "heading"),
            framed(Flow(*emotions)),
            label("Skill", "heading"),
            framed(Flow(*skills, Button("New skill…", self._ask_skill, "chip"))),
        ]

    def _actions(self, card: Card) -> QFrame:
        """Choosing one also sets its usual cost."""

        def choose(action: Action) -> None:
            changed = self._changed(action=action.name, cost=action.usual_cost)
            self._put(changed, bringing=(action,))

        options = [
            _option(
                "Action",
                action.name,
                key == slug(card.action),
                action.glyph,
                partial(choose, action),
                caption_of_action(action).tip,
            )
            for key, action in self._offered().items()
        ]
        new = Button("New action…", partial(ACTIONS.edit, self, self.library), "chip")
        return framed(Flow(*options, new))

    def _ask_skill(self) -> None:
        def add() -> None:
            sheet.dismiss()
            if slug(name := field.text()):
                is_known = slug(name) in map(slug, skills_among([self.item]))
                skills = self.item.skills if is_known else (*self.item.skills, name)
                self._put(self._changed(skill=name), skills=skills)

        field = text_field("", "Name of the skill", NAME_LENGTH, lambda _: None)
        field.returnPressed.connect(add)
        sheet = Dialog(
            self, "A new skill", column(field, row(None, Button("Add", add, "main"))), 400
        )
        field.setFocus()


def _option(
    part: str, name: str, is_on: bool, glyph: str, choose: Callable[[], object], tip: str = ""
) -> Button:
    button = chip(name, is_on, choose, tip=tip)
    if glyph:
        button.setIcon(icon(glyph))
    button.setAccessibleName(f"{part}: {name}")
    return button


def _figures(deck: Deck) -> str:
    cost = sum(card.cost for card in deck.cards) / len(deck.cards)
    emotions = Counter(card.emotion.title() for card in deck.cards).most_common()
    spread = ", ".join(f"{count} {name}" for name, count in emotions)
    return f"{len(deck.cards)} cards · mean cost {cost:.1f} IP · {spread}"
