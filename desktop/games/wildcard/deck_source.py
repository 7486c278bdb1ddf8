"""WildCard's decks and Wounds, for the open table."""

from collections.abc import Iterator
from functools import partial

from desktop.games.wildcard.art.cards import CardFace, WoundCard, describe_card
from desktop.table.frame import Art
from desktop.table.open.deck_source import DeckSource
from engines.core.records import Json
from engines.files.library import Library
from engines.games.wildcard.content.actions import Action
from engines.games.wildcard.content.decks import Card, Deck, Printed, ready_foes, ready_heroes
from engines.games.wildcard.game import WILDCARD
from engines.open_table.packs import Face, Pack

_WOUNDS = 30


def _packs(library: Library) -> Iterator[Pack]:
    for deck in (*library.items(WILDCARD, Deck).values(), *ready_heroes()):
        yield Pack.of(deck.name, deck.cards, partial(_face, deck))
    yield Pack(name="Wounds", cards=((Face(name="Wound", press=WILDCARD.id), _WOUNDS),))
    yield from (Pack.of(deck.name, deck.cards, partial(_face, deck)) for deck in ready_foes())


def _face(deck: Deck, card: Card) -> Face:
    read = deck.printed[card.face]
    printed = {"card": card.model_dump(mode="json"), "action": read.action.model_dump(mode="json")}
    text = describe_card(CardFace(read))
    return Face(name=read.name, text=text, press=WILDCARD.id, printed=printed)


def _art(printed: Json) -> Art:
    if printed is None:
        return WoundCard()
    card, action = Card.model_validate(printed["card"]), Action.model_validate(printed["action"])
    return CardFace(Printed.of(card, action))


DECK_SOURCE = DeckSource("drama-masks", _packs, _art)
