"""Making a card by one choice at a time, so that it is a legal card after each.

No rule is stated here. A choice is tried with the nearest settings of whatever depends on it, until
the card's own validators accept one. Where none does, the answer is None.
"""

from collections.abc import Iterable, Iterator
from functools import cache
from itertools import product
from typing import TypeVar

from engines.games.locus.content.cards import Card, Kind, Stats
from engines.games.locus.content.vocabulary import (
    FREE,
    Ability,
    Action,
    Condition,
    Cost,
    Duration,
    Effect,
    Element,
    Stat,
    Target,
    Test,
    Trigger,
)

T = TypeVar("T")

_DRAW = Effect(action=Action.DRAW)
_PLAIN = Ability(effects=(_DRAW,))
"""Any kind of card may have it."""
_STATS = Stats(combat_level=2, health=7, armor=1, personality=2, fixity=4, locus=6)
_HOSTILE = (
    Action.DAMAGE,
    Action.DISCARD,
    Action.MILL,
    Action.DESTROY,
    Action.RETURN,
    Action.RETIRE,
)
_OURS = (Target.YOU, Target.THIS, Target.ALLY, Target.ALLIES)
_NAMES = {Test.ELEMENT: str(Element.FLAME), Test.TYPE: "Human"}

BLANK = Card(name="New card", kind=Kind.ABILITY, abilities=(_PLAIN,))


def with_kind(card: Card, kind: Kind) -> Card:
    """An ability that the new kind cannot have is bent to fit, or failing that, dropped."""
    is_character = kind is Kind.CHARACTER
    plain = tuple(each for each in card.elements if each is not Element.MYSTERY)[:1]
    frames = (
        card.if_valid(
            kind=kind,
            stats=(card.stats or _STATS) if is_character else None,
            requires=None if is_character else card.requires,
            version_of=card.version_of if is_character else None,
            elements=elements,
            cost=cost,
            abilities=(_PLAIN,),
        )
        for elements, cost in product((card.elements, plain), (card.cost, FREE))
    )
    result, kept = next(filter(None, frames)), 0
    for ability in card.abilities:
        triggers = (ability.trigger, Trigger.ACTIVATE, Trigger.PLAY)
        if fitted := _first(_fitted(result, kept, ability, each) for each in triggers):
            result, kept = fitted, kept + 1
    return result if kept else result.if_valid(abilities=()) or result


def with_new_ability(card: Card) -> Card | None:
    at, priced = len(card.abilities), _PLAIN.but(trigger=Trigger.ACTIVATE, cost=Cost(fixity=2))
    return _first(_fitted(card, at, priced, each) for each in (Trigger.ACTIVATE, Trigger.PLAY))


def with_ability(card: Card, at: int, **changes: object) -> Card | None:
    return _holding(card, at, card.abilities[at].if_valid(**changes))


def with_trigger(card: Card, at: int, trigger: Trigger) -> Card | None:
    return _fitted(card, at, card.abilities[at], trigger)


def condition_for(test: Test | None) -> Condition | None:
    return Condition(test=test, name=_NAMES.get(test)) if test else None


def with_new_effect(card: Card, at: int) -> Card | None:
    effects = card.abilities[at].effects
    fresh = (each for each in _nearest(_DRAW) if each not in effects)
    return _first(with_ability(card, at, effects=(*effects, each)) for each in fresh)


def with_effect(card: Card, at: int, index: int, part: str, value: object) -> Card | None:
    """Set the `action`, `stat`, `target` or `duration`. Only the parts after it may give way."""
    effects = card.abilities[at].effects
    wish = effects[index].model_copy(update={part: value})
    if part == "action" and value is not effects[index].action:
        wish = wish.model_copy(update={"target": Target.FOE if value in _HOSTILE else Target.YOU})
    order = ("action", "stat", "target", "duration")
    fixed = order[: order.index(part) + 1]
    return _first(
        with_ability(card, at, effects=(*effects[:index], each, *effects[index + 1 :]))
        for each in _nearest(wish)
        if all(getattr(each, name) == getattr(wish, name) for name in fixed)
    )


def _fitted(card: Card, at: int, ability: Ability, trigger: Trigger) -> Card | None:
    for cost in dict.fromkeys((ability.cost, ability.cost.but(fixity=0), FREE)):
        result: Card | None = None
        for effect in ability.effects:
            before = result.abilities[at].effects if result else ()
            versions = (
                ability.if_valid(trigger=trigger, cost=cost, effects=(*before, each))
                for each in _nearest(effect)
            )
            result = _first(_holding(card, at, each) for each in versions) or result
        if result:
            return result
    return None


def _holding(card: Card, at: int, ability: Ability | None) -> Card | None:
    held = card.abilities
    return card.if_valid(abilities=(*held[:at], ability, *held[at + 1 :])) if ability else None


def _nearest(wish: Effect) -> Iterator[Effect]:
    """Every effect there is, with the wished amount if it can have it."""

    def distance(effect: Effect) -> tuple[bool, ...]:
        return (
            effect.action is not wish.action,
            effect.stat is not wish.stat,
            effect.target is not wish.target,
            (effect.target in _OURS) != (wish.target in _OURS),
            effect.duration is not wish.duration,
            effect.duration is not Duration.TURN,
        )

    for shape in sorted(_shapes(), key=distance):
        yield shape.if_valid(amount=wish.amount) or shape


@cache
def _shapes() -> tuple[Effect, ...]:
    plain = product(Action, Target, [None], [None])
    modifiers = product([Action.MODIFY], Target, Stat, [None, *Duration])
    shapes = (
        _DRAW.if_valid(action=action, target=target, stat=stat, duration=duration)
        for action, target, stat, duration in (*plain, *modifiers)
    )
    return tuple(filter(None, shapes))


def _first(tries: Iterable[T | None]) -> T | None:
    return next(filter(None, tries), None)
