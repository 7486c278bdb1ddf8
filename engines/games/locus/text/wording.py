"""A card's printed text. It is made from the card's effects, so the two cannot disagree."""

from collections.abc import Iterator, Sequence
from typing import assert_never

from engines.core.phrases import capitalised, counted, listed, numbered
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.vocabulary import (
    COMBAT_TRIGGERS,
    Ability,
    Action,
    Condition,
    Cost,
    Duration,
    Effect,
    Stat,
    Target,
    Test,
    Trigger,
)

KIND_NAMES = {kind: kind.title() for kind in Kind} | {Kind.TWIST: "Twist of Fate"}

WHEN = {
    Trigger.SURVEY: "in your Survey",
    Trigger.ATTACK: "when you attack",
    Trigger.DEFEND: "when you defend",
    Trigger.WIN: "when you win a combat",
    Trigger.HURT: "when you take damage",
    Trigger.ALLY_ENTERS: "when another ally joins you",
    Trigger.ALLY_DIES: "when allies of yours die",
    Trigger.DIES: "when this dies",
}
WHOM = {
    Target.YOU: "you",
    Target.RIVAL: "your rival",
    Target.FOE: "a foe",
    Target.FOES: "each foe",
    Target.THIS: "this ally",
    Target.ALLY: "an ally of yours",
    Target.ALLIES: "each of your allies",
    Target.FOE_ALLY: "a foe’s ally",
    Target.FOE_ALLIES: "all your foes’ allies",
    Target.FOE_EQUIPMENT: "a foe’s equipment",
    Target.FOE_LOCATION: "a foe’s location",
}
HOW_LONG = {
    None: "",
    Duration.ROLL: " this roll",
    Duration.TURN: " this turn",
    Duration.ROUND: " until your next turn",
    Duration.LIFE: " for life",
}


def type_line(card: Card) -> str:
    return " · ".join(
        [KIND_NAMES[card.kind], " ".join([card.alignment.title(), *card.types])]
    ).removesuffix(" · Neutral")


def rules_text(card: Card) -> list[str]:
    """One paragraph for each rule on the card."""
    lines = []
    if card.requires:
        lines.append(
            f"Needs {'its holder' if card.kind is Kind.EQUIPMENT else 'you'} to be {card.requires}."
        )
    if further := list(_further_costs(card.cost)):
        lines.append(f"To play it, also {listed(further)}.")
    lines += [ability_text(card, ability) for ability in card.abilities]
    if card.kind is Kind.TWIST:
        lines.append("Play it this turn, or lose it.")
    return lines


def ability_text(card: Card, ability: Ability) -> str:
    body = listed((_effect(card, effect) for effect in ability.effects), "and")
    if ability.condition:
        body = f"if {_condition(ability.condition)}, {body}"
    openers = _openers(card, ability)
    if ability.trigger in WHEN:
        body = f"{WHEN[ability.trigger]}, {body}"
    if openers:
        return f"{capitalised(', '.join(openers))}: {body}."
    return f"{capitalised(body)}."


def ability_names(abilities: Sequence[Ability]) -> list[str]:
    """For the buttons of one card. Several are told apart by what each does first."""
    if len(abilities) == 1:
        return ["Use"]
    firsts = (each.effects[0] for each in abilities)
    names = [(each.stat or each.action).title() for each in firsts]
    return names if len(set(names)) == len(names) else numbered(["Use"] * len(names))


def modifier_text(stat: Stat, amount: int) -> str:
    if stat is Stat.CRITICALS:
        return "criticals at any Combat Level"
    nouns = {
        Stat.DICE: "die" if abs(amount) == 1 else "dice",
        Stat.TOTAL: "to the total",
        Stat.SUPPORT: "more when it adds",
    }
    return f"{amount:+} {nouns.get(stat, stat.title())}".replace("-", "−")


def _openers(card: Card, ability: Ability) -> list[str]:
    openers = ["after a roll"] if ability.needs_roll else []
    if card.kind is Kind.LOCATION and ability.trigger in (Trigger.STANDING, *COMBAT_TRIGGERS):
        openers.append("in combat, for both sides")
    if ability.trigger is Trigger.PLAY and card.kind not in (Kind.ABILITY, Kind.TWIST):
        openers.append("on entering play")
    if ability.trigger is Trigger.ACTIVATE:
        price = ["retire"] if card.kind is Kind.ALLY else [f"{ability.cost.fixity} Fixity"]
        openers += [*price, *_further_costs(ability.cost)]
    return openers


def _further_costs(cost: Cost) -> Iterator[str]:
    if cost.health:
        yield f"pay {cost.health} health"
    if cost.discard:
        yield f"discard {_some(cost.discard, 'a card', 'cards')}"
    if cost.sacrifice:
        yield f"sacrifice {_some(cost.sacrifice, 'an ally', 'allies')}"


def _condition(condition: Condition) -> str:
    least = condition.at_least
    return {
        Test.ATTACKING: "you are attacking",
        Test.DEFENDING: "you are defending",
        Test.WOUNDED: "you are at half health or less",
        Test.OUTMATCHED: "your rival has the higher Combat Level",
        Test.ALONE: "you have no allies",
        Test.ALLIES: f"you have {least} or more allies",
        Test.EQUIPPED: f"you hold {least} or more equipment",
        Test.ELEMENT: f"you have {(condition.name or '').title()}",
        Test.TYPE: f"you are {condition.name}",
    }[condition.test]


def _effect(card: Card, effect: Effect) -> str:
    is_holder = effect.target is Target.THIS and card.kind is Kind.EQUIPMENT
    whom, amount = "the ally that holds this" if is_holder else WHOM[effect.target], effect.amount
    cards = _some(amount, "a card", "cards")

    def does(verb: str, rest: str) -> str:
        if effect.target is Target.YOU:
            return f"{verb} {rest}"
        return f"{whom} {verb}{'' if effect.target is Target.FOE_ALLIES else 's'} {rest}"

    match effect.action:
        case Action.DAMAGE:
            return does("take", f"{amount} damage")
        case Action.HEAL:
            return does("heal", str(amount))
        case Action.FIXITY:
            return does("gain", f"{amount} Fixity")
        case Action.DRAW:
            return does("draw", cards)
        case Action.DISCARD:
            return does("discard", f"{cards} at random")
        case Action.MILL:
            return does("lose", f"{cards} off the Support deck")
        case Action.RECOVER:
            return does("take", f"back the last {_some(amount, 'ally', 'allies')} discarded")
        case Action.REROLL:
            return does("reroll", "all dice")
        case Action.MODIFY:
            change = modifier_text(effect.stat or Stat.DICE, amount) + HOW_LONG[effect.duration]
            return change if effect.target is Target.YOU else does("get", change)
        case Action.RETURN:
            return f"return {whom} to hand"
        case Action.DESTROY | Action.RETIRE | Action.READY:
            return f"{effect.action} {whom}"
        case _:
            assert_never(effect.action)


def _some(count: int, one: str, many: str) -> str:
    return one if count == 1 else counted(count, many, many)
