"""Half-built offerings: what may be added, what they are worth, and what is still wrong."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from engines.core.errors import IllegalMove
from engines.core.phrases import possessive
from engines.core.preview import Calculation, Preview
from engines.core.seats import SeatId
from engines.games.virtue_walker.content.rule_links import Rule
from engines.games.virtue_walker.rules.calculation import calculate, why_no_offering
from engines.games.virtue_walker.rules.holdings import own_cards, without, world_cards
from engines.games.virtue_walker.rules.legality import check, settled_claims, take_cards
from engines.games.virtue_walker.rules.moves import Move, Offering, Pick, Place, Revise
from engines.games.virtue_walker.rules.offerings import MOST_CARDS, evaluate_offering
from engines.games.virtue_walker.rules.state import View


def preview(view: View, draft: Move) -> Preview:
    try:
        offerings = _pinned(view, draft.offerings if isinstance(draft, Place | Revise) else ())
        calculations = {offering.who: calculate_offering(view, offering) for offering in offerings}
    except IllegalMove as error:
        return Preview({}, {}, error)
    additions = {
        offering.who: tuple(
            pick.handle
            for pick in _free_cards(view, offerings, offering)
            if not objection_to_adding(view, offerings, offering, pick)
        )
        for offering in offerings
    }
    return Preview(additions, calculations, obstacle_to(view, draft))


def obstacle_to(view: View, move: Move, as_seat: SeatId | None = None) -> IllegalMove | None:
    """`as_seat` tries a move ahead of time, for a seat that is about to be asked the same."""
    if as_seat and (decision := view.board.decision):
        view = replace(view, board=replace(view.board, decision=replace(decision, seat=as_seat)))
    try:
        check(view, move)
    except IllegalMove as error:
        return error
    return None


def calculate_offering(view: View, offering: Offering) -> Calculation:
    combatant = view.board[offering.who]
    if offering.picks and all(pick.borrowed for pick in offering.picks):
        reason = f"{combatant.name} must offer at least one card of its own."
        return Calculation(None, "No offering yet", reason=reason)
    traits = combatant.trait_names(settled_claims(view.board, offering))
    return calculate(offering.faces, combatant.archetype, traits, combatant.bonus)


def objection_to_adding(
    view: View, draft: Sequence[Offering], offering: Offering, pick: Pick
) -> IllegalMove | None:
    """A card may be added so long as some offering can still be made that holds it."""
    combatant = view.board[offering.who]
    free = _free_cards(view, draft, offering)
    if not any(card.handle == pick.handle for card in free):
        if pick.borrowed:
            return IllegalMove("Only NPCs draw on the world hand.", Rule.WORLD_HAND)
        return IllegalMove(f"That card is not in {possessive(combatant.name)} hand.", Rule.PLACING)
    picks = (*offering.picks, pick)
    rest = without(free, [pick.handle])
    for count in range(MOST_CARDS - len(picks) + 1):
        for extra in combinations(rest, count):
            whole = picks + extra
            if not all(each.borrowed for each in whole) and evaluate_offering(
                [each.face for each in whole], combatant.archetype
            ):
                return None
    if len(picks) > MOST_CARDS:
        return IllegalMove("An offering holds three cards at most.", Rule.OFFERINGS)
    if all(each.borrowed for each in picks):
        return IllegalMove(
            calculate_offering(view, replace(offering, picks=picks)).reason, Rule.WORLD_HAND
        )
    reason = why_no_offering([each.face for each in picks], combatant.archetype)
    if len(picks) < MOST_CARDS:
        reason += f" {combatant.name} holds nothing that would complete it."
    return IllegalMove(reason, Rule.OFFERINGS)


def _pinned(view: View, draft: Sequence[Offering]) -> list[Offering]:
    world = world_cards(view, [each.who for each in draft])
    return [
        replace(
            each,
            picks=take_cards(
                view.board[each.who].name, each.picks, own_cards(view, each.who), world
            ),
        )
        for each in draft
    ]


def _free_cards(view: View, draft: Sequence[Offering], offering: Offering) -> list[Pick]:
    cards = own_cards(view, offering.who)
    if view.board[offering.who].is_npc:
        cards += world_cards(view, [each.who for each in draft])
    return without(cards, [pick.handle for each in draft for pick in each.picks])
