"""Whether a card may be played or an ability used, on what, and at what price."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache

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
_PAID_BY_ALLIES = (Kind.ABILITY, Kind.LOCATION)
_ALLY, _EQUIPMENT = Kind.ALLY, Kind.EQUIPMENT
"""Before Python 3.12, looking up an enum's member costs as much as a call."""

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
        source = board[action.source]
        card = board.card(source)
        if source.owner != player.index or action.ability not in card.activated:
            raise IllegalMove(f"{card.name} has no such ability for {player.name}.", Rule.ABILITIES)
        _check_timing(board, card.name, Kind.ABILITY, card.abilities[action.ability].needs_roll)
        return demand_of_use(board, player, source, action.ability)
    if action.card.face not in board.matchup.cards:
        raise IllegalMove(f"{player.name} holds no {action.card.face}.", Rule.ENFORCEMENT)
    card = board.matchup.cards[action.card.face]
    _check_timing(board, card.name, card.kind, card.needs_roll)
    return demand_of_play(board, player, card)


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

    fixity = fixity_due(card, cost, len(terms.retire))
    return CheckedAction(action, card, cost, _actor(demand, terms, fixity), target, fixity)


def trusted_plan(position: Position, action: CardAction) -> CheckedAction:
    """As `plan_of`, for an action that is known to be legal and paid for, with its cards pinned."""
    board, terms = position.board, action.terms
    characters = board.players[board.active].characters
    if len(characters) > 1:
        return plan_of(position, action)
    if isinstance(action, Play):
        card = board.matchup.cards[action.card.face]
        cost = card.cost
    else:
        card = board.card(board[action.source])
        cost = card.abilities[action.ability].cost
    target = board[terms.target] if terms.target else None
    fixity = fixity_due(card, cost, len(terms.retire))
    return CheckedAction(action, card, cost, characters[0], target, fixity)


def fixity_due(card: Card, cost: Cost, retired: int) -> int:
    """Allies that retire pay towards an ability card, and only follow to a location."""
    return cost.fixity - retired if retired and card.kind is Kind.ABILITY else cost.fixity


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


def can_use(user: Card, card: Card) -> bool:
    """Whether a character may use any card, or an ally may use equipment."""
    needed = card.needed_element
    return (not needed or user.has_element(needed)) and (
        not card.requires or user.has_type(card.requires)
    )


def can_hold(board: Board, holder: Permanent, card: Card) -> bool:
    own, held = board.card(holder), 0
    for each in board.players[holder.owner].equipment:
        held += each.holder == holder.handle
    return held < _armor(own) and can_use(own, card)


def _armor(holder: Card) -> int:
    return holder.stats.armor if holder.stats else 1


def objection_to_user(user: Card, card: Card) -> IllegalMove:
    """Why `can_use` is false."""
    if (needed := card.needed_element) and not user.has_element(needed):
        element = needed.title()
        return IllegalMove(f"{card.name} needs {element}, which {user.name} lacks.", Rule.ELEMENTS)
    return IllegalMove(f"{card.name} is only for those who are {card.requires}.", Rule.ALIGNMENT)


def objection_to_holder(holder: Card, card: Card) -> IllegalMove:
    """Why `can_hold` is false."""
    if not can_use(holder, card):
        return objection_to_user(holder, card)
    message = f"{holder.name} has Armor {_armor(holder)}, and can hold no more."
    return IllegalMove(message, Rule.EQUIPMENT)


def candidates_for(board: Board, player: Player, target: Target | None) -> list[Permanent]:
    if target is None:
        return []
    if (kind := _KIND_OF.get(target)) is None:
        return player.allies.copy()
    found = []
    for foe in board.players:
        if foe is not player and foe.locus:
            found += foe.row(kind)
    return found


_KIND_OF = {
    Target.FOE: Kind.CHARACTER,
    Target.FOES: Kind.CHARACTER,
    Target.FOE_ALLY: Kind.ALLY,
    Target.FOE_ALLIES: Kind.ALLY,
    Target.FOE_EQUIPMENT: Kind.EQUIPMENT,
    Target.FOE_LOCATION: Kind.LOCATION,
}
"""Of the targets that are a foe's."""


def is_free(board: Board, ally: Permanent) -> bool:
    """Ready, and not assigned to this turn's combat."""
    return not ally.is_retired and not (board.combat and board.combat.is_assigned(ally.handle))


def free_allies(board: Board, player: Player) -> list[Permanent]:
    ready = [each for each in player.allies if not each.is_retired]
    return [each for each in ready if is_free(board, each)] if board.combat else ready


def demand_of_play(board: Board, player: Player, card: Card) -> Demand:
    """As `demand_of`, for a card whose time it is."""
    if enemy := card.alignment.enemy:
        for other in map(board.card, player.permanents):
            if other.alignment is enemy:
                message = f"{card.name} is {card.alignment}, and cannot stand with {other.name}."
                raise IllegalMove(message, Rule.ALIGNMENT)
    actors, kind, cost = _present(board, player), card.kind, card.cost
    if kind is _EQUIPMENT:
        if not (
            targets := [each for each in actors + player.allies if can_hold(board, each, card)]
        ):
            raise objection_to_holder(board.card(actors[0]), card)
        return Demand(card, cost, None, _unsacrificed(player, cost, targets), actors, [])
    if card.needed_element or card.requires:
        first = actors[0]
        if not (actors := [each for each in actors if can_use(board.card(each), card)]):
            raise objection_to_user(board.card(first), card)
    targets = []
    if card.chosen:
        targets = _unsacrificed(player, cost, candidates_for(board, player, card.chosen))
        if not targets and kind is not _ALLY:
            raise IllegalMove(f"{card.name} has no target.", Rule.EFFECTS)
    payers = free_allies(board, player) if kind in _PAID_BY_ALLIES else []
    return Demand(card, cost, None, targets, actors, payers)


def demand_of_use(board: Board, player: Player, source: Permanent, index: int) -> Demand:
    """As `demand_of`, for an ability of the player's whose time it is."""
    card = board.card(source)
    ability, actors = card.abilities[index], _present(board, player)
    if source.kind is _ALLY:
        if source.used:
            raise IllegalMove(f"{card.name} has used an ability this turn.", Rule.ALLIES)
        if not is_free(board, source):
            raise IllegalMove(f"{card.name} is retired or fighting.", Rule.ALLIES)
    elif index in source.used:
        raise IllegalMove(f"{card.name} has done that once this turn.", Rule.ABILITIES)
    targets = []
    if ability.chosen and not (targets := candidates_for(board, player, ability.chosen)):
        raise IllegalMove(f"{card.name} has no target.", Rule.EFFECTS)
    for owner in player.characters:
        if owner is source or owner.handle == source.holder:
            if board.active_combat and owner is not actors[0]:
                raise IllegalMove(f"{card.name} is not in this combat.", Rule.COMBAT)
            actors = [owner]
    cost = ability.cost
    return Demand(card, cost, source, _unsacrificed(player, cost, targets), actors, [])


def _unsacrificed(player: Player, cost: Cost, targets: list[Permanent]) -> list[Permanent]:
    """The targets that are left, if the cost would take every one of the player's allies."""
    if targets and 0 < len(player.allies) <= cost.sacrifice:
        targets = [each for each in targets if each not in player.allies]
        if not targets:
            raise IllegalMove(_NOT_BOTH, Rule.PAYING)
    return targets


def _present(board: Board, player: Player) -> list[Permanent]:
    """In a combat, only the character that is fighting can act."""
    combat = board.combat and board.active_combat
    return [board[combat.fighters[0].character]] if combat else player.characters


def _check_timing(board: Board, name: str, kind: Kind, needs_roll: bool) -> None:
    if fault := timing_fault(kind, needs_roll, board.phase, board.interrupted is not None):
        raise IllegalMove(fault[0].format(name), fault[1])


@cache
def timing_fault(
    kind: Kind, needs_roll: bool, phase: Phase, is_interrupting: bool
) -> tuple[str, Rule] | None:
    """Why such a card cannot be played now, with a blank for its name.

    An ability of a card in play is timed as an ability card is.
    """
    if is_interrupting and kind is not Kind.TWIST:
        return "Only a Twist can be played in another player’s turn.", Rule.TWISTS
    if needs_roll:
        if phase is not Phase.COMBAT:
            return "{} works only after a roll in your combat.", RULE_OF[kind]
    elif kind is not Kind.TWIST and phase is Phase.COMBAT:
        return "{} cannot be played in the middle of a combat.", Rule.COMBAT
    elif kind in (Kind.ABILITY, Kind.LOCATION) and phase is Phase.CONSOLIDATE:
        return "After combat there are no more abilities or locations.", Rule.CONSOLIDATE
    return None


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
    if is_donning and could_hold and not can_hold(board, target, card):
        raise objection_to_holder(board.card(target), card)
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


def first_able(actors: list[Permanent], fixity: int, health: int) -> Permanent | None:
    """The character that acts, of those that may: the first that can pay and live."""
    for actor in actors:
        if actor.fixity >= fixity and actor.health > health:
            return actor
    return None


def _actor(demand: Demand, terms: Terms, fixity: int) -> Permanent:
    card, health = demand.card, demand.cost.health
    actors = [each for each in demand.actors if terms.by in (None, each.handle)]
    if not actors:
        raise IllegalMove(f"That character cannot use {card.name}.", Rule.ELEMENTS)
    if actor := first_able(actors, fixity, health):
        return actor
    if actors[0].health <= health:
        raise IllegalMove(f"{card.name} costs {health} health, and may not be fatal.", Rule.PAYING)
    means = actors[0].fixity + demand.cost.fixity - fixity
    raise IllegalMove(
        f"{card.name} costs {demand.cost.fixity}, and you can pay {means}.", Rule.PAYING
    )
