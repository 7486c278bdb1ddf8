"""Whether a card may be played or an ability used, on what, and at what price."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from engines.core.cards import Handle
from engines.core.errors import IllegalMove
from engines.core.phrases import counted
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.rule_links import Rule
from engines.games.locus.content.vocabulary import Cost, Target
from engines.games.locus.rules.board import Board, Permanent, Phase, Player
from engines.games.locus.rules.moves import CardAction, Held, Play, Terms, Use
from engines.games.locus.rules.state import Position, held_by

MOST_ACTIONS = 60
"""Allies are free, so home-made cards could otherwise make a turn go on for ever."""

_NOT_BOTH = "An ally cannot be both the target and the sacrifice."

RULE_OF = {
    Kind.CHARACTER: Rule.CHARACTERS,
    Kind.ALLY: Rule.ALLIES,
    Kind.ABILITY: Rule.ABILITIES,
    Kind.EQUIPMENT: Rule.EQUIPMENT,
    Kind.LOCATION: Rule.LOCATIONS,
    Kind.TWIST: Rule.TWISTS,
}


@dataclass(slots=True)
class Demand:
    """What an action asks, before any of its terms are chosen."""

    card: Card
    cost: Cost
    source: Permanent | None
    """The card in play whose ability it is."""
    targets: list[Permanent]
    """If there are any, one must be chosen."""
    actors: list[Permanent]
    """The characters that may do it, if they can pay."""
    payers: list[Permanent]
    """The allies that may be retired for it."""


@dataclass(slots=True)
class CheckedAction:
    """An action that has been found legal."""

    action: CardAction
    card: Card
    cost: Cost
    actor: Permanent
    target: Permanent | None
    fixity: int
    is_unpaid: bool = False
    """A location whose Travel Cost is beyond its player: it is discarded, and nothing is paid."""


def demand_of(board: Board, action: CardAction) -> Demand:
    """Raises `IllegalMove` if no terms could make the action legal now."""
    player = board.decider
    if player.index != board.active:
        raise IllegalMove("Cards are played and used only in one’s own turn.", Rule.TWISTS)
    if board.deeds >= MOST_ACTIONS:
        raise IllegalMove("A turn holds sixty plays at most.", Rule.EFFECTS)
    if isinstance(action, Use):
        demand = _demand_of_use(board, player, action)
    elif card := board.matchup.cards.get(action.card.face):
        demand = _demand_of_play(board, player, card)
    else:
        raise IllegalMove(f"{player.name} holds no {action.card.face}.", Rule.ENFORCEMENT)
    if demand.targets and 0 < len(player.allies) <= demand.cost.sacrifice:
        demand.targets = [each for each in demand.targets if each not in player.allies]
        if not demand.targets:
            raise IllegalMove(_NOT_BOTH, Rule.PAYING)
    return demand


def plan_of(position: Position, action: CardAction, demand: Demand | None = None) -> CheckedAction:
    """`demand` is the action's, if it is already known."""
    board, terms = position.board, action.terms
    demand, player = demand or demand_of(board, action), board.decider
    card, cost = demand.card, demand.cost
    hand = held_by(position, player.index) if isinstance(action, Play) or terms.discard else []
    if isinstance(action, Play) and (held := _take(hand, action.card)) is not action.card:
        action = Play(held, terms)
    if isinstance(action, Play) and is_beyond_means(demand):
        return CheckedAction(
            Play(action.card), card, Cost(), demand.actors[0], None, 0, is_unpaid=True
        )
    target = _target(board, demand, terms.target)

    _check_retiring(demand, terms)
    among(terms.sacrifice, player.allies, "Only one’s own allies are sacrificed.", Rule.PAYING)
    if len(terms.sacrifice) != cost.sacrifice:
        raise IllegalMove(
            f"{card.name} needs {counted(cost.sacrifice, 'ally', 'allies')} sacrificed.",
            Rule.PAYING,
        )
    if terms.target in terms.sacrifice:
        raise IllegalMove(_NOT_BOTH, Rule.PAYING)
    if len(terms.discard) != cost.discard:
        raise IllegalMove(
            f"{card.name} needs {counted(cost.discard, 'other card')} discarded.", Rule.PAYING
        )
    if terms.discard:
        action = replace(action, terms=replace(terms, discard=take_held(hand, terms.discard)))

    fixity = cost.fixity - (len(terms.retire) if card.kind is Kind.ABILITY else 0)
    return CheckedAction(action, card, cost, _actor(demand, terms, fixity), target, fixity)


def is_beyond_means(demand: Demand) -> bool:
    is_location = demand.card.kind is Kind.LOCATION
    return is_location and all(each.fixity < demand.cost.fixity for each in demand.actors)


def take_held(hand: list[Held], wanted: Sequence[Held]) -> tuple[Held, ...]:
    """Match each with a card, which leaves `hand`."""
    return tuple([_take(hand, each) for each in wanted])


def _take(hand: list[Held], wanted: Held) -> Held:
    found = None
    for index, held in enumerate(hand):
        if held.face == wanted.face and (found is None or held.handle == wanted.handle):
            found = index
    if found is None:
        raise IllegalMove(f"There is no {wanted.face} in the hand.", Rule.ENFORCEMENT)
    return hand.pop(found)


def among(
    handles: Sequence[Handle], allowed: Sequence[Permanent], complaint: str, rule: Rule
) -> None:
    if handles and len([each for each in allowed if each.handle in handles]) != len(handles):
        raise IllegalMove(complaint, rule)


def objection_to_user(user: Card, card: Card) -> IllegalMove | None:
    """Of a character for any card, or of an ally for equipment."""
    if (needed := card.needed_element) and not user.has_element(needed):
        element = needed.title()
        return IllegalMove(f"{card.name} needs {element}, which {user.name} lacks.", Rule.ELEMENTS)
    if card.requires and not user.has_type(card.requires):
        return IllegalMove(
            f"{card.name} is only for those who are {card.requires}.", Rule.ALIGNMENT
        )
    return None


def objection_to_holder(board: Board, holder: Permanent, card: Card) -> IllegalMove | None:
    own = board.card(holder)
    if objection := objection_to_user(own, card):
        return objection
    armor = own.stats.armor if own.stats else 1
    if len(board.players[holder.owner].held_by(holder)) >= armor:
        return IllegalMove(f"{own.name} has Armor {armor}, and can hold no more.", Rule.EQUIPMENT)
    return None


def candidates_for(board: Board, player: Player, target: Target | None) -> list[Permanent]:
    if target is None:
        return []
    if target in (Target.ALLY, Target.ALLIES):
        return player.allies.copy()
    return [each for foe in board.foes_of(player.index) for each in foe.row(_KIND_OF[target])]


_KIND_OF = {
    Target.FOE: Kind.CHARACTER,
    Target.FOES: Kind.CHARACTER,
    Target.FOE_ALLY: Kind.ALLY,
    Target.FOE_ALLIES: Kind.ALLY,
    Target.FOE_EQUIPMENT: Kind.EQUIPMENT,
    Target.FOE_LOCATION: Kind.LOCATION,
}


def is_free(board: Board, ally: Permanent) -> bool:
    """Ready, and not assigned to this turn's combat."""
    if ally.is_retired or board.combat is None:
        return not ally.is_retired
    attacker, defender = board.combat.fighters
    return ally.handle not in attacker.allies + defender.allies


def free_allies(board: Board, player: Player) -> list[Permanent]:
    return [each for each in player.allies if is_free(board, each)]


def _demand_of_play(board: Board, player: Player, card: Card) -> Demand:
    _check_timing(board, card.name, card.kind, card.needs_roll)
    for other in player.permanents if card.alignment.enemy else ():
        if card.alignment.clashes_with(board.card(other).alignment):
            message = (
                f"{card.name} is {card.alignment}, and cannot stand with {board.card(other).name}."
            )
            raise IllegalMove(message, Rule.ALIGNMENT)
    actors = _present(board, player)
    if card.kind is Kind.EQUIPMENT:
        holders = [
            (each, objection_to_holder(board, each, card)) for each in actors + player.allies
        ]
        targets = _unopposed(holders)
    else:
        actors = _unopposed([(each, objection_to_user(board.card(each), card)) for each in actors])
        targets = candidates_for(board, player, card.chosen)
        if card.chosen and not targets and card.kind is not Kind.ALLY:
            raise IllegalMove(f"{card.name} has no target.", Rule.EFFECTS)
    payers = free_allies(board, player) if card.kind in (Kind.ABILITY, Kind.LOCATION) else []
    return Demand(card, card.cost, None, targets, actors, payers)


def _demand_of_use(board: Board, player: Player, use: Use) -> Demand:
    source = board[use.source]
    card = board.card(source)
    ability = card.activated.get(use.ability)
    if source.owner != player.index or ability is None:
        raise IllegalMove(f"{card.name} has no such ability for {player.name}.", Rule.ABILITIES)
    _check_timing(board, card.name, Kind.ABILITY, ability.needs_roll)
    if source.kind is Kind.ALLY:
        if source.used:
            raise IllegalMove(f"{card.name} has used an ability this turn.", Rule.ALLIES)
        if not is_free(board, source):
            raise IllegalMove(f"{card.name} is retired or fighting.", Rule.ALLIES)
    elif use.ability in source.used:
        raise IllegalMove(f"{card.name} has done that once this turn.", Rule.ABILITIES)
    targets = candidates_for(board, player, ability.chosen)
    if ability.chosen and not targets:
        raise IllegalMove(f"{card.name} has no target.", Rule.EFFECTS)
    present = _present(board, player)
    owners = [each for each in player.characters if each.handle in (source.handle, source.holder)]
    if owners and not any(each is owners[0] for each in present):
        raise IllegalMove(f"{card.name} is not in this combat.", Rule.COMBAT)
    return Demand(card, ability.cost, source, targets, owners or present, [])


def _present(board: Board, player: Player) -> list[Permanent]:
    """In a combat, only the character that is fighting can act."""
    combat = board.active_combat
    return [board[combat.fighters[0].character]] if combat else player.characters


def _unopposed(objections: list[tuple[Permanent, IllegalMove | None]]) -> list[Permanent]:
    if not (fitting := [each for each, objection in objections if objection is None]):
        raise next(objection for _, objection in objections if objection)
    return fitting


def _check_timing(board: Board, name: str, kind: Kind, needs_roll: bool) -> None:
    if board.interrupted is not None and kind is not Kind.TWIST:
        raise IllegalMove("Only a Twist can be played in another player’s turn.", Rule.TWISTS)
    if needs_roll:
        if board.phase is not Phase.COMBAT:
            raise IllegalMove(f"{name} works only after a roll in your combat.", RULE_OF[kind])
    elif kind is not Kind.TWIST and board.phase is Phase.COMBAT:
        raise IllegalMove(f"{name} cannot be played in the middle of a combat.", Rule.COMBAT)
    elif kind in (Kind.ABILITY, Kind.LOCATION) and board.phase is Phase.CONSOLIDATE:
        raise IllegalMove(
            "After combat there are no more abilities or locations.", Rule.CONSOLIDATE
        )


def _target(board: Board, demand: Demand, handle: Handle | None) -> Permanent | None:
    card = demand.card
    if handle is None:
        if demand.targets:
            raise IllegalMove(f"{card.name} needs a target.", Rule.EFFECTS)
        return None
    target = board[handle]
    if any(each is target for each in demand.targets):
        return target
    is_donning = card.kind is Kind.EQUIPMENT and demand.source is None
    could_hold = target.owner == board.active and target.kind in (Kind.CHARACTER, Kind.ALLY)
    if is_donning and could_hold and (objection := objection_to_holder(board, target, card)):
        raise objection
    raise IllegalMove(f"{board.card(target).name} is no target for {card.name}.", Rule.EFFECTS)


def _check_retiring(demand: Demand, terms: Terms) -> None:
    card, count = demand.card, len(terms.retire)
    if not count:
        return
    among(
        terms.retire,
        demand.payers,
        "Only ready allies pay, for an ability card or to travel.",
        Rule.PAYING,
    )
    if count > demand.cost.fixity:
        raise IllegalMove(f"{card.name} costs only {demand.cost.fixity}.", Rule.PAYING)
    if card.kind is Kind.LOCATION and count != demand.cost.fixity:
        raise IllegalMove(
            f"Allies follow only if {demand.cost.fixity} of them retire.", Rule.LOCATIONS
        )


def _actor(demand: Demand, terms: Terms, fixity: int) -> Permanent:
    card, health = demand.card, demand.cost.health
    actors = [each for each in demand.actors if terms.by in (None, each.handle)]
    if not actors:
        raise IllegalMove(f"That character cannot use {card.name}.", Rule.ELEMENTS)
    for actor in actors:
        if actor.fixity >= fixity and actor.health > health:
            return actor
    if actors[0].health <= health:
        raise IllegalMove(f"{card.name} costs {health} health, and may not be fatal.", Rule.PAYING)
    means = actors[0].fixity + demand.cost.fixity - fixity
    raise IllegalMove(
        f"{card.name} costs {demand.cost.fixity}, and you can pay {means}.", Rule.PAYING
    )
