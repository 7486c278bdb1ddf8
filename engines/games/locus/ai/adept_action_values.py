"""What an action is worth to `adept` on the table as it stands."""

from collections.abc import Sequence

from engines.core.performance import by_identity
from engines.games.locus.ai.adept_values import (
    CARD,
    FIXITY,
    effect_worth,
    lasting_worth,
    location_worth,
    worth_in_play,
)
from engines.games.locus.ai.legal_actions import abilities_of
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.vocabulary import CHOSEN, Action, Duration, Effect, Stat, Target
from engines.games.locus.rules import stats
from engines.games.locus.rules.actions import CheckedAction, candidates_for
from engines.games.locus.rules.board import Board, Combat, Permanent
from engines.games.locus.rules.combat_odds import ignores_damage
from engines.games.locus.rules.moves import Use
from engines.games.locus.rules.state import Position, discards_of, support_of

_KILL = 1.0
_ROUND = 0.9
"""Of turning a lost round into a won one."""
_SPARE_ALLY = 0.03
_NEEDED_ALLY = 0.3


def action_values(
    position: Position, plan: CheckedAction, targets: Sequence[Permanent | None]
) -> list[float]:
    """On each of the targets."""
    board, actor = position.board, plan.actor
    effects = [
        effect
        for ability in abilities_of(plan.card, plan.action)
        if stats.holds(board, ability.condition, actor, board.active_combat)
        for effect in ability.effects
    ]
    outlay, found = _outlay(board, plan), []
    for target in targets:
        worth = 0.0 if isinstance(plan.action, Use) else _staying_worth(board, plan, target)
        for effect in effects:
            struck = _struck(board, effect, actor, target)
            worth += sum([_landing(position, effect, each) for each in struck])
        found.append(worth - outlay)
    return found


def _staying_worth(board: Board, plan: CheckedAction, holder: Permanent | None) -> float:
    card, player = plan.card, board.players[plan.actor.owner]
    if card.kind is Kind.LOCATION:
        is_alone = len(plan.action.terms.retire) < plan.cost.fixity
        lost = sum(worth_in_play(board, each) for each in player.allies) if is_alone else 0
        lost += sum(
            location_worth(board, board.card(each), plan.actor) for each in player.locations
        )
        return location_worth(board, card, plan.actor) - lost
    if card.kind is Kind.EQUIPMENT and holder:
        is_on_ally = holder.kind is Kind.ALLY
        return lasting_worth(card) * (
            1 if _is_for_ally(card) == is_on_ally else (0.4 if is_on_ally else 0.0)
        )
    return lasting_worth(card)


@by_identity
def _is_for_ally(card: Card) -> bool:
    return any(effect.target is Target.THIS for each in card.abilities for effect in each.effects)


def _outlay(board: Board, plan: CheckedAction) -> float:
    terms, actor = plan.action.terms, plan.actor
    allies = board.players[actor.owner].allies
    retiring = len(terms.retire) + (isinstance(plan.action, Use) and plan.card.kind is Kind.ALLY)
    needed = 0
    if retiring and not board.combat:
        ready = sum([not each.is_retired for each in allies])
        needed = max(0, retiring - max(0, ready - board.card(actor).profile.personality))
    blood = plan.cost.health * (0.9 if actor.health - plan.cost.health > 1 else 1.6)
    lives = sum([worth_in_play(board, board[each]) for each in terms.sacrifice])
    cards = (len(terms.discard) + (plan.card.kind is Kind.ABILITY)) * CARD / 2
    return (
        plan.fixity * FIXITY
        + retiring * _SPARE_ALLY
        + needed * _NEEDED_ALLY
        + blood
        + lives
        + cards
    )


def _struck(
    board: Board, effect: Effect, actor: Permanent, target: Permanent | None
) -> list[Permanent]:
    if effect.target is Target.YOU:
        return [actor]
    if effect.target is Target.RIVAL or effect.target in CHOSEN:
        one = (
            stats.rival_of(board, actor, board.active_combat)
            if effect.target is Target.RIVAL
            else target
        )
        return [one] if one else []
    if effect.target is Target.THIS:
        return []
    return candidates_for(board, board.players[actor.owner], effect.target)


def _landing(position: Position, effect: Effect, target: Permanent) -> float:
    board, worth = position.board, effect_worth(effect)
    is_ours = target.owner == board.active
    sign = 1 if is_ours else -1
    if board.active_combat and effect.needs_roll:
        return _on_the_roll(board, board.active_combat, effect, is_ours)
    match effect.action:
        case Action.DAMAGE if ignores_damage(board, target):
            return 0
        case Action.DAMAGE:
            dealt = min(
                target.health,
                max(0, effect.amount - stats.bonus(board, target, Stat.WARD, board.active_combat)),
            )
            return -sign * (dealt + (_KILL if dealt == target.health else 0.0))
        case Action.HEAL:
            missing = board.card(target).profile.health - target.health
            return worth * (
                min(1, missing / effect.amount) - (0.3 if 0 < missing < effect.amount else 0.0)
            )
        case Action.DESTROY:
            return -sign * max(0.3, worth_in_play(board, target))
        case Action.RETURN:
            held = worth_in_play(board, target) - lasting_worth(board.card(target))
            return (worth if board.combat is None else 0.0) - sign * (
                held + board.card(target).cost.fixity * FIXITY
            )
        case Action.RETIRE | Action.READY:
            is_change = target.is_retired == (effect.action is Action.READY)
            return (
                worth
                if is_change and (board.combat is None or board.active_combat is not None)
                else 0.0
            )
        case Action.DRAW | Action.MILL:
            return worth * min(1, position.deck_size(support_of(target.owner)) / 12)
        case Action.RECOVER:
            fallen = position.pile(discards_of(target.owner)).faces
            return (
                worth
                if any(board.matchup.cards[face].kind is Kind.ALLY for face in fallen)
                else 0.0
            )
        case Action.MODIFY if (
            effect.duration is Duration.TURN and board.combat and not board.active_combat
        ):
            return 0
    return worth


def _on_the_roll(board: Board, combat: Combat, effect: Effect, is_ours: bool) -> float:
    ours, theirs = stats.score(board, combat, 0), stats.score(board, combat, 1)
    margin = ours.total - theirs.total
    if effect.action is Action.REROLL:
        roll = ours if is_ours else theirs
        count, best = len(roll.dice), max(roll.dice)
        swings = [
            (face - best, (face**count - (face - 1) ** count) / 6**count) for face in range(1, 7)
        ]
        critical = (-1.5 if is_ours else 0.7) if roll.is_critical else 0.0
    else:
        swings, critical = [(effect.amount if effect.stat is Stat.TOTAL else 0, 1.0)], 0.0
    after = sum(chance * _sign(margin + (swing if is_ours else -swing)) for swing, chance in swings)
    return critical + ((after - _sign(margin)) * _ROUND / 2 if not ours.is_critical else 0.0)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)
