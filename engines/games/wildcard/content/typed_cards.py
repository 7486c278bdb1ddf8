"""A deck's cards as they are typed in a hurry: a line each, with words cut short."""

import re
from collections.abc import Collection, Iterable
from itertools import groupby

from engines.core.errors import FacedownError, unknown
from engines.core.phrases import listed, slug
from engines.games.wildcard.content.actions import DEAREST
from engines.games.wildcard.content.decks import LARGEST_DECK, Card
from engines.games.wildcard.content.vocabulary import Emotion

_COPIES = re.compile(r"(\d{1,3})\s*[x×]\s*", re.IGNORECASE)
_COSTS = [str(cost) for cost in range(1, DEAREST + 1)]


def line_of(card: Card) -> str:
    return f"{card.cost}, {card.action}, {card.emotion.title()}, {card.skill}"


def typed(cards: Iterable[Card]) -> str:
    runs = ((line, len(list(run))) for line, run in groupby(map(line_of, cards)))
    return "\n".join(f"{copies}x {line}" if copies > 1 else line for line, copies in runs)


def parse_cards(text: str, actions: Collection[str], skills: Collection[str]) -> list[Card]:
    """As in "2x 2 club ra ath". Commas must part the words of a card if any name has a space."""
    cards: list[Card] = []
    for number, line in enumerate(map(str.strip, text.splitlines()), 1):
        try:
            cards += _cards_in(line, actions, skills) if line else ()
        except FacedownError as error:
            raise FacedownError(f"Line {number}: {error}") from None
    if len(cards) > LARGEST_DECK:
        raise FacedownError(f"A deck has at most {LARGEST_DECK} cards, and this has {len(cards)}.")
    return cards


def _cards_in(line: str, actions: Collection[str], skills: Collection[str]) -> list[Card]:
    copies = _COPIES.match(line)
    rest = line[copies.end() :] if copies else line
    words = [word.strip() for word in rest.split("," if "," in rest else None)]
    if len(words) != len(Card.model_fields):
        raise FacedownError("A card is a cost, an action, an emotion and a skill.")
    if words[0] not in _COSTS:
        raise FacedownError(f"A cost is from 1 to {DEAREST}.")
    card = Card(
        cost=int(words[0]),
        action=_completed("action", words[1], actions),
        emotion=Emotion(_completed("emotion", words[2], list(Emotion))),
        skill=_completed("skill", words[3], skills),
    )
    return [card] * (int(copies[1]) if copies else 1)


def _completed(what: str, start: str, names: Collection[str]) -> str:
    fitting = [name for name in names if slug(name) == slug(start)]
    fitting = fitting or [name for name in names if slug(name).startswith(slug(start))]
    if not (fitting and slug(start)):
        raise FacedownError(unknown(what, start, names))
    if len(fitting) > 1:
        raise FacedownError(f"“{start}” could be {listed(fitting, 'or')}.")
    return fitting[0]
