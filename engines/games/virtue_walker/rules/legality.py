"""Whether a move is legal. Every check rests on what the deciding seat can see."""

from collections.abc import Sequence
from dataclasses import replace

from engines.core.decision import Decision
from engines.core.errors import IllegalMove
from engines.core.phrases import counted, listed, possessive
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.content.faces import FACES
from engines.games.virtue_walker.content.rule_links import Rule
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.calculation import why_no_offering
from engines.games.virtue_walker.rules.holdings import can_offer, own_cards, world_cards
from engines.games.virtue_walker.rules.moves import (
    Aim,
    Declare,
    Donate,
    Engage,
    Engagement,
    Move,
    Mulligan,
    Offering,
    Pick,
    Place,
    Question,
    Revise,
    Side,
    Strike,
)
from engines.games.virtue_walker.rules.offerings import evaluate_offering
from engines.games.virtue_walker.rules.state import Position

HEAL_CAP = 2

_HEALS = (Aim.HEAL_INJURY, Aim.HEAL_EXHAUSTION)
_ASKED = {
    Question.DONATE: ("give away spare mulligans", Rule.MULLIGANS),
    Question.DECLARE: ("declare an archetype", Rule.HEROIC),
    Question.ENGAGE: ("engage", Rule.ENGAGING),
    Question.OFFER: ("place an offering", Rule.PLACING),
    Question.REVISE: ("revise or stand", Rule.REVISING),
}


def check(position: Position, move: Move) -> Move:
    """The move with each card pinned to a handle and its traits settled, or `IllegalMove`."""
    board = position.board
    if (decision := board.decision) is None:
        raise IllegalMove("The scene is over.", Rule.ENDING)
    match move, decision.question:
        case Place(offerings), Question.OFFER:
            waiting = [each for each in board.offerers if not each.has_placed]
            _check_turn(board, decision, [each.who for each in offerings], waiting, Rule.PLACING)
            return Place(_checked_offerings(position, offerings))
        case Engage(engagements), Question.ENGAGE:
            waiting = [each for each in board.active if not each.has_engaged]
            _check_turn(board, decision, [each.who for each in engagements], waiting, Rule.ENGAGING)
            for engagement in engagements:
                check_engagement(board, engagement)
        case Revise(offerings, strikes), Question.REVISE:
            for strike in strikes:
                _check_strike(board, decision, strike)
            if offerings:
                names = [each.who for each in offerings]
                _check_turn(board, decision, names, board.offerers, Rule.REVISING)
                return Revise(_checked_offerings(position, offerings), strikes)
        case Mulligan(), Question.OFFER:
            return _checked_mulligan(position, decision, move)
        case Donate(recipients), Question.DONATE:
            _check_donation(board, board[decision.character or ""], recipients)
        case Declare(archetype), Question.DECLARE:
            if archetype not in declarable(board):
                fitting = listed((each.title() for each in declarable(board)), "or")
                raise IllegalMove(f"In this scene the Dealer declares {fitting}.", Rule.HEROIC)
        case _:
            task, rule = _ASKED[Question(decision.question)]
            who = (
                board.name_of(decision.character) if decision.character else f"seat {decision.seat}"
            )
            raise IllegalMove(f"It is time for {who} to {task}.", rule)
    return move


def _check_turn(
    board: Board, decision: Decision, names: list[str], waiting: list[Combatant], rule: Rule
) -> None:
    if not names or len(set(names)) < len(names):
        raise IllegalMove("A move names each of its characters once.", rule)
    for who in names:
        combatant = board[who]
        if combatant.seat != decision.seat:
            raise IllegalMove(f"{combatant.name} is played from another seat.", rule)
        if not combatant.is_able:
            raise IllegalMove(f"{combatant.name} is {combatant.fate}, and cannot act.", Rule.INJURY)
        if not any(each is combatant for each in waiting):
            if rule is not Rule.ENGAGING and who in board.patients:
                message = f"{combatant.name} is being healed, and makes no offering."
                raise IllegalMove(message, Rule.HEALING)
            raise IllegalMove(f"It is not {possessive(combatant.name)} turn.", rule)


# Engaging


def default_engagement(board: Board, actor: Combatant) -> Engagement:
    """What stood, while it still makes sense, or else the foe across the table."""
    standing = actor.engagement
    is_legal = standing in engagements_for(board, actor)
    if standing and is_legal and (standing.is_heal or board[standing.target].is_able):
        return standing
    friends = [each.id for each in board.active if each.side is actor.side]
    foes = [each.id for each in board.active if each.side is not actor.side]
    return Engagement(
        actor.id, foes[int((friends.index(actor.id) + 0.5) * len(foes) / len(friends))]
    )


def check_engagement(board: Board, engagement: Engagement) -> None:
    actor, target = board[engagement.who], board[engagement.target]
    if target.has_fled:
        raise IllegalMove(f"{target.name} has fled.", Rule.FOE_ABILITIES)
    if actor.held_by and engagement != Engagement(actor.id, actor.held_by):
        message = f"{actor.name} is grabbed, and must engage {board[actor.held_by].name}."
        raise IllegalMove(message, Rule.FOE_ABILITIES)
    if not engagement.is_heal:
        if actor.side is target.side:
            raise IllegalMove(f"{target.name} is not a foe of {actor.name}.", Rule.ENGAGING)
    elif objection := _objection_to_heal(board, actor, target, engagement.aim):
        raise IllegalMove(objection.format(target.name), Rule.HEALING)


def _objection_to_heal(board: Board, healer: Combatant, patient: Combatant, aim: Aim) -> str:
    if healer.side is not patient.side:
        return "{} is a foe: only friends are healed."
    if aim is Aim.HEAL_INJURY:
        if not board.injury_of(patient):
            return "{} has no injury to heal."
    elif healer is patient:
        return "{} cannot heal their own exhaustion."
    elif patient.is_worn_down:
        return "{} is worn down, and only a rest lifts that."
    elif not patient.exhaustion:
        return "{} has no exhaustion to heal."
    if not can_regain(board, patient):
        return "{} has already regained two points in this encounter."
    return ""


def can_regain(board: Board, patient: Combatant) -> bool:
    return not board.setting.options.heal_cap or patient.regained < HEAL_CAP


def engagements_for(board: Board, actor: Combatant) -> list[Engagement]:
    if actor.held_by:
        return [Engagement(actor.id, actor.held_by)]
    options = []
    for target in board.combatants:
        if target.has_fled:
            continue
        if target.side is not actor.side:
            options.append(Engagement(actor.id, target.id))
        elif target.injury or target.social_injury or target.exhaustion:
            options += [
                Engagement(actor.id, target.id, aim)
                for aim in _HEALS
                if not _objection_to_heal(board, actor, target, aim)
            ]
    return options


# Offering


def _checked_offerings(position: Position, offerings: Sequence[Offering]) -> tuple[Offering, ...]:
    board = position.board
    has_npc = board[offerings[0].who].is_npc
    world = world_cards(position, [each.who for each in offerings]) if has_npc else []
    settled = []
    for offering in offerings:
        combatant = board[offering.who]
        picks = take_cards(combatant.name, offering.picks, own_cards(position, combatant.id), world)
        if picks and not evaluate_offering(offering.faces, combatant.archetype):
            reason = why_no_offering(offering.faces, combatant.archetype)
            raise IllegalMove(f"{combatant.name}: {reason}", Rule.OFFERINGS)
        if picks and all(pick.borrowed for pick in picks):
            message = f"{combatant.name} must offer at least one card of its own."
            raise IllegalMove(message, Rule.WORLD_HAND)
        settled.append(Offering(combatant.id, picks, settled_claims(board, offering)))
    for offering in settled:
        combatant = board[offering.who]
        if not offering.picks and can_offer(combatant, own_cards(position, combatant.id), world):
            raise IllegalMove(f"{combatant.name} has yet to make an offering.", Rule.PLACING)
    return tuple(settled)


def take_cards(
    name: str, picks: Sequence[Pick], own: list[Pick], world: list[Pick]
) -> tuple[Pick, ...]:
    """Match each pick with a card, which leaves `own` or `world`."""
    taken = []
    for pick in picks:
        source = world if pick.borrowed else own
        like = [index for index, card in enumerate(source) if card.face == pick.face]
        if not like:
            card = FACES[pick.face].name
            if pick.borrowed:
                raise IllegalMove(f"The world hand has no {card} for {name}.", Rule.WORLD_HAND)
            raise IllegalMove(f"{name} holds no {card} to play.", Rule.PLACING)
        index = next((index for index in like if source[index].handle == pick.handle), like[0])
        taken.append(source.pop(index))
    return tuple(taken)


def settled_claims(board: Board, offering: Offering) -> tuple[int, ...]:
    """A human Dealer lets a claim stand until striking it. Otherwise the scene decides."""
    combatant = board[offering.who]
    is_judged = board.setting.has_human_dealer
    for index in offering.claims:
        if not 0 <= index < len(combatant.sheet.traits):
            raise IllegalMove(f"{combatant.name} has no trait {index + 1}.", Rule.TRAITS)
        name = combatant.sheet.traits[index].name
        if index in combatant.struck:
            raise IllegalMove(f"The Dealer has struck {name} for this round.", Rule.TRAITS)
        if not is_judged and index not in combatant.scene_traits:
            raise IllegalMove(f"This scene lists neither {name} nor any of its tags.", Rule.TRAITS)
    return tuple(sorted(set(offering.claims))) if is_judged else combatant.scene_traits


def _check_strike(board: Board, decision: Decision, strike: Strike) -> None:
    if decision.seat != board.setting.dealer or not board.setting.has_human_dealer:
        raise IllegalMove("Only a human Dealer strikes a claim.", Rule.TRAITS)
    combatant = board[strike.who]
    if combatant.side is not Side.PARTY or strike.trait not in combatant.claims:
        raise IllegalMove(f"No hero has claimed that trait for {combatant.name}.", Rule.TRAITS)


# Mulligans


def _checked_mulligan(position: Position, decision: Decision, move: Mulligan) -> Mulligan:
    board = position.board
    if move.who == WORLD:
        if decision.seat != board.setting.dealer:
            raise IllegalMove("The world hand is the Dealer’s.", Rule.WORLD_HAND)
        name, cards = "The world hand", world_cards(position)
    else:
        waiting = [each for each in board.offerers if not each.has_placed]
        _check_turn(board, decision, [move.who], waiting, Rule.MULLIGANS)
        name, cards = board[move.who].name, own_cards(position, move.who)
    allowed = board.mulligans_of(move.who)
    if not allowed:
        raise IllegalMove(f"{name} has no mulligan: one comes with each new hand.", Rule.MULLIGANS)
    if not 0 < len(move.picks) <= allowed:
        raise IllegalMove(f"{name} may mulligan up to {counted(allowed, 'card')}.", Rule.MULLIGANS)
    if move.who != WORLD and any(pick.borrowed for pick in move.picks):
        raise IllegalMove(f"{name} can mulligan only its own cards.", Rule.MULLIGANS)
    return replace(move, picks=take_cards(name, move.picks, cards, cards))


def _check_donation(board: Board, donor: Combatant, recipients: Sequence[str]) -> None:
    if len(recipients) > donor.spare_mulligans:
        spare = counted(donor.spare_mulligans, "spare mulligan")
        raise IllegalMove(f"{donor.name} has only {spare}.", Rule.MULLIGANS)
    for who in recipients:
        if who != WORLD and board[who] is donor:
            raise IllegalMove(f"{donor.name} can already redraw its whole hand.", Rule.MULLIGANS)


# The Dealer


def suggested_archetypes(board: Board) -> list[Archetype]:
    """Those that the scene calls fitting, and those of the suits opposed to the hero's."""
    opposed = board[board.setting.hero or ""].archetype.opposed_suits
    return list(dict.fromkeys([*board.setting.archetypes, *map(Archetype.of_suit, opposed)]))


def declarable(board: Board) -> list[Archetype]:
    """A human Dealer judges what suits the situation."""
    return list(Archetype) if board.setting.has_human_dealer else suggested_archetypes(board)
