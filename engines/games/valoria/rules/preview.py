"""What a move is likely to come to, with its working: for the table, and for the AI."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from engines.core.performance import immutable
from engines.core.phrases import counted, signed
from engines.core.preview import Calculation, Preview, Step
from engines.games.valoria.content.abilities import EXTRA_DICE, Ability, Power
from engines.games.valoria.content.checks import Odds, attack_odds, check_odds, successes
from engines.games.valoria.content.gear import UNARMED
from engines.games.valoria.content.keys import key_of
from engines.games.valoria.content.rule_links import Rule
from engines.games.valoria.rules import dice_pools, moves
from engines.games.valoria.rules.ability_offers import declarable, is_ahead, is_defender
from engines.games.valoria.rules.board import Board, Moment, Roll
from engines.games.valoria.rules.damage import weapon_of, wounds_by_hit
from engines.games.valoria.rules.dice_pools import Terms
from engines.games.valoria.rules.legality import chosen, obstacle_to
from engines.games.valoria.rules.rolling import Rolling, RollRequest, roll_request
from engines.games.valoria.rules.state import View, hand_of

RollingT = TypeVar("RollingT", bound=Rolling)

CERTAIN = Odds(1.0, 0.0, 0.0)


@immutable
class RollPreview:
    request: RollRequest
    terms: Terms | None
    """None where an ability spares the roll."""
    odds: Odds
    """For an attack, a hit and a clean hit stand in the first two places."""
    wounds: tuple[int, int] = (0, 0)
    """Of a hit, and of a clean one."""


def after_walking(view: View, space: int | None) -> View:
    if space is None:
        return view
    board = view.board.copy()
    board.actor.space, board.has_moved = space, True
    return replace(view, board=board)


def abilities_for(board: Board, move: Rolling) -> list[Ability]:
    request = roll_request(board, move)
    card = move.card if isinstance(move, moves.Cast) else ""
    return declarable(request.who, request.purpose, request.skill, card)


def declaring(board: Board, move: RollingT, wanted: Sequence[str]) -> RollingT:
    """The move, with those of the wanted abilities that suit it."""
    keys = (key_of(each.name) for each in abilities_for(board, move))
    return replace(move, using=tuple(key for key in keys if key in wanted))


def preview_roll(board: Board, move: Rolling) -> RollPreview:
    request = roll_request(board, move)
    terms = dice_pools.boosted(request.terms, chosen(abilities_for(board, move), move.using))
    if terms is None:
        return RollPreview(request, None, CERTAIN)
    dice = dice_pools.total(terms)
    if not isinstance(move, moves.Attack):
        return RollPreview(
            request, terms, check_odds(dice, request.against, request.edge.has_advantage)
        )
    ours, theirs = request.who.sheet, request.target.sheet
    weapon = weapon_of(ours, move.weapon) or UNARMED
    wounds = wounds_by_hit(ours, theirs, weapon)
    return RollPreview(
        request, terms, Odds(*attack_odds(dice, request.against, request.edge), 0.0), wounds
    )


def chance_to_turn(board: Board, roll: Roll, ability: Ability) -> float:
    """How likely an ability on offer is to leave its user's side with the better of the roll."""
    if roll.moment is Moment.READY:
        return 1 - attack_odds(roll.pool, roll.against + EXTRA_DICE, roll.edge).hit
    if roll.moment is Moment.LANDING:
        return 1.0
    user, edge = board.decider, roll.edge
    if ability.power is Power.INSPIRATION:
        return (
            1.0
            if is_ahead(board, roll, user)
            else (check_odds(1, 1).success if roll.margin in (0, 1) else 0.0)
        )
    if is_defender(board, roll, user):
        needed = max(0, successes(roll.dice) - edge.defence_bonus)
        return check_odds(len(roll.defence), needed, edge.defence_has_advantage).success
    return check_odds(len(roll.dice), roll.needed, edge.has_advantage).success


def steps_of(terms: Terms, rule: Rule) -> tuple[Step, ...]:
    return tuple(
        Step(name, signed(amount) if at else str(amount), rule)
        for at, (name, amount) in enumerate(terms)
    )


def preview(view: View, draft: moves.Move) -> Preview:
    obstacle, decision = obstacle_to(view, draft), view.board.decision
    calculations, additions = {}, {}
    if (
        not obstacle
        and isinstance(draft, Rolling)
        and (terms := preview_roll(view.board, draft).terms)
    ):
        dice, steps = dice_pools.total(terms), steps_of(terms, Rule.CHECKS)
        formula = " ".join(step.amount for step in steps)
        calculations["pool"] = Calculation(dice, counted(dice, "die", "dice"), steps, formula)
    if decision and decision.needs_secrets:
        additions["cast"] = view.pile(hand_of(view.board.actor.id)).handles
    return Preview(additions, calculations, obstacle)
