"""WildCard in deck lists and spreadsheets."""

import re
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from engines.core.errors import FacedownError
from engines.core.imports import Catalogue, DeckListFormat, SpreadsheetFormat
from engines.games.wildcard.content.actions import (
    DEAREST,
    Action,
    ActionSet,
    ready_actions,
    ready_skills,
)
from engines.games.wildcard.content.decks import Card, Deck, Roster, with_action_replaced
from engines.games.wildcard.content.typed_cards import line_of
from engines.games.wildcard.content.vocabulary import Emotion

_BETWEEN = re.compile(r"\s*[,/;\t]\s*")
_FOE_FACTS = "family", "foe_role", "foe_abilities", "own_ability"


def _brief(card: Card) -> str | None:
    return None if _BETWEEN.search(card.action + card.skill) else line_of(card)


def _own_actions(deck: Deck) -> tuple[Action, ...]:
    return tuple(each for each in deck.actions if each not in ready_actions())


SPREADSHEETS = (
    SpreadsheetFormat(
        "decks",
        Deck,
        lambda rows, _: Roster(decks=rows),
        rows_of=lambda deck: [deck.model_copy(update={"actions": _own_actions(deck)})],
        briefs={Card: _brief},
    ),
    SpreadsheetFormat(
        "actions", Action, lambda rows, _: ActionSet(actions=rows), called=("action",)
    ),
)


class _Listed(NamedTuple):
    card: Card
    action: Action


class _Cards(Catalogue[_Listed]):
    """No card has a name: it is any four parts."""

    def __init__(self, own: Sequence[Action], skills: Sequence[str]) -> None:
        super().__init__({})
        self._costs = Catalogue({str(cost): cost for cost in range(1, DEAREST + 1)}, "cost")
        self._actions = Catalogue({each.name: each for each in (*own, *ready_actions())}, "action")
        self._emotions = Catalogue({each.title(): each for each in Emotion}, "emotion")
        self._skills = Catalogue({each: each for each in (*skills, *ready_skills())}, "skill")

    def get(self, name: str) -> _Listed | None:
        match _BETWEEN.split(name):
            case [cost, action, emotion, skill] if (
                self._costs.get(cost)
                and self._actions.get(action)
                and self._emotions.get(emotion)
                and self._skills.get(skill)
            ):
                return self[name]
        return None

    def has_the_form(self, name: str) -> bool:
        return len(_BETWEEN.split(name)) == len(Card.model_fields)

    def __getitem__(self, name: str) -> _Listed:
        if not self.has_the_form(name):
            raise FacedownError(f"Write a card as '2, Club, Rage, Athletics', not '{name}'.")
        words = _BETWEEN.split(name)
        cost, action = self._costs[words[0]], self._actions[words[1]]
        emotion, skill = self._emotions[words[2]], self._skills[words[3]]
        return _Listed(Card(cost=cost, action=action.name, emotion=emotion, skill=skill), action)


class WildCardDeckListFormat(DeckListFormat[Deck, _Listed]):
    deck, part = Deck, Action
    example = "2x 2, Club, Rage, Athletics\n1, Dash, Joy, Stealth"
    facts = "name", "about", "glyph", "driven", "falls_at", "skills", *_FOE_FACTS

    def catalogue(self, own: Sequence[Action], facts: Mapping[str, str]) -> Catalogue[_Listed]:
        return _Cards(own, _listed(facts, "skills"))

    def assemble(self, facts: Mapping[str, str], cards: Sequence[tuple[_Listed, int]]) -> Deck:
        return Deck.model_validate(
            {
                **facts,
                "skills": _listed(facts, "skills"),
                "foe_abilities": _listed(facts, "foe_abilities"),
                "cards": [each.card for each, copies in cards for _ in range(copies)],
                "actions": list(dict.fromkeys(each.action for each, _ in cards)),
            }
        )

    def lines(self, deck: Deck) -> Mapping[str, Sequence[tuple[str, int]]]:
        return {"Cards": [(line_of(card), len(list(run))) for card, run in groupby(deck.cards)]}

    def renewed(self, deck: Deck, old: Action, new: Action) -> Deck | None:
        return with_action_replaced(deck, old, new) if old in deck.actions else None


def _listed(facts: Mapping[str, str], fact: str) -> list[str]:
    return [each for each in _BETWEEN.split(facts.get(fact, "")) if each]
