"""What a play would do. The rules, the previews and the AI all work from these."""

from collections import Counter
from collections.abc import Sequence

from engines.t13.attack_types import DISTRACT, AttackType
from engines.t13.board import Board, Fighter
from engines.t13.content import Layer, edge_of
from engines.t13.defence import Parry, attack_pips, parry
from engines.t13.moves import Play, Purpose
from engines.t13.state import Position, prepared_by
from engines.t13.strikes import Card, Spread, Terms, cost_of, spread_of, strike
from engines.t13.stunts import Attempt, attempt, trumps_in
from engines.t13.wounds import Wound, freed, healed, without


def cost(board: Board, play: Play) -> int:
    range_cost = board.range if play.purpose is Purpose.ATTACK else 0
    return cost_of(range_cost, len(play.targets), play.rt, play.grt)


def joining(position: Position, purpose: Purpose) -> tuple[str, ...]:
    """The prepared cards that join the decider's play."""
    return position.faces(prepared_by(position.board.decider.id)) if purpose.takes_prepared else ()


def spread(position: Position, play: Play) -> Spread:
    return spread_of(play.faces, joining(position, play.purpose), cost(position.board, play))


def terms_with(board: Board, fighter: Fighter, annex: int | None, levels: int) -> Terms:
    stakes = board.setting.stakes
    if annex is None:
        return Terms(stakes, False, None, levels, fighter.distracts)
    attack = fighter.sheet.annexes[annex].attack
    return Terms(stakes, fighter.tier(annex) > 0, attack, levels, fighter.distracts)


def terms(board: Board) -> Terms:
    """Of an attack by the decider, before its target is known."""
    fighter, action = board.decider, board.action
    levels = action.levels if action else board.levels(fighter, None)
    return terms_with(board, fighter, board.annex_in_use, levels)


def against(own: Terms, target: Fighter) -> Terms:
    levels = own.levels + edge_of(target.modifiers).incoming
    return Terms(own.stakes, own.combines, own.type, levels, own.own_distracts, target.distracts)


def caught_in_blast(board: Board, cards: Spread, own: Terms, targets: Sequence[str]) -> list[str]:
    """The further targets of an Explode: its Class + 1 of them, in seating order."""
    if own.type is not AttackType.EXPLODE:
        return []
    reach = max((blow.level + 1 for blow in strike(cards, own).blows if blow.type), default=0)
    others = [each.id for each in board.standing(board[targets[0]].side) if each.id not in targets]
    return others[: max(0, reach)]


def incoming_pips(board: Board) -> int:
    attack = board.incoming
    return attack_pips(attack.blows, attack.penetration, attack.pips)


def parried(board: Board, cards: Sequence[Card], annex: int | None) -> Parry:
    bonus = board.decider.edge(annex).pips
    return parry(board.incoming.blows, incoming_pips(board), cards, bonus)


def layer_met(board: Board) -> Layer:
    attack = board.incoming
    return board[attack.target].sheet.layers[attack.place]


def attempted(board: Board, cards: Sequence[Card], annex: int | None) -> Attempt:
    fighter, setting = board.decider, board.setting
    stage = setting.stages[fighter.progress.stage]
    bonus = fighter.edge(annex).pips + fighter.progress.pips
    bonus += setting.options.trump_bonus * trumps_in(cards, stage.trump)
    return attempt(cards, stage.difficulty, setting.stakes, bonus)


def recovery(fighter: Fighter, annex: int) -> tuple[int, int]:
    """The RT and the GRT of a Full Action."""
    return fighter.sheet.annexes[annex].rt, fighter.tier(annex)


def grt_for(board: Board, soaked: int) -> int:
    """What it costs for an Annex or the Rook to soak so many blows."""
    if board.setting.options.grt_for_each_wound:
        return soaked
    return 0 if board.incoming.has_cost_grt else 1


def before_healing(healer: Fighter, target: Fighter, cards: Sequence[Card]) -> tuple[Wound, ...]:
    """A healer's own Distracts are spent on the cards, before any wound is healed."""
    return without(target.wounds, DISTRACT, len(cards)) if target is healer else target.wounds


def after_healing(healer: Fighter, target: Fighter, cards: Sequence[Card]) -> tuple[Wound, ...]:
    return healed(before_healing(healer, target, cards), cards, healer.distracts)


def loosens(target: Fighter, cards: Sequence[Card]) -> bool:
    return Counter(freed(target.snares, cards)) != Counter(target.snares)
