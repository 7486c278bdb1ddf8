"""What a play would do. The rules, the previews and the AI all work from these."""

from collections import Counter
from collections.abc import Sequence

from engines.games.t13.content.attack_types import DISTRACT, AttackType, chosen_type
from engines.games.t13.content.characters import Layer, edge_of
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.defence import Parry, attack_pips, parry
from engines.games.t13.rules.moves import Play, Purpose
from engines.games.t13.rules.state import Position, prepared_by
from engines.games.t13.rules.strikes import (
    Card,
    Spread,
    StrikeContext,
    cost_of,
    distracted,
    spread_of,
    straightened,
    strike,
)
from engines.games.t13.rules.stunts import Attempt, attempt, trumps_in
from engines.games.t13.rules.wounds import Snare, Wound, freed, healed, without


def cost(board: Board, play: Play) -> int:
    range_cost = board.range if play.purpose is Purpose.ATTACK else 0
    targets = 1 if is_area_attack(board, play) else len(play.targets)
    return cost_of(range_cost, targets, play.rt, play.grt)


def is_area_attack(board: Board, play: Play) -> bool:
    is_on_several = len(play.targets) > 1 and play.purpose is Purpose.ATTACK
    return is_on_several and board.decider.hits_an_area(board.annex_in_use)


def joining(position: Position, purpose: Purpose) -> tuple[str, ...]:
    """The prepared cards that join the decider's play."""
    return position.faces(prepared_by(position.board.decider.id)) if purpose.takes_prepared else ()


def spread(position: Position, play: Play) -> Spread:
    return spread_of(play.faces, joining(position, play.purpose), cost(position.board, play))


def terms_with(board: Board, fighter: Combatant, annex: int | None, levels: int) -> StrikeContext:
    stakes = board.setting.stakes
    if annex is None:
        return StrikeContext(stakes, False, None, levels, fighter.distracts)
    attack = fighter.sheet.annexes[annex].attack
    return StrikeContext(stakes, fighter.tier(annex) > 0, attack, levels, fighter.distracts)


def terms(board: Board) -> StrikeContext:
    """Of an attack by the decider, before its cards and its target are known."""
    fighter, action = board.decider, board.action
    levels = action.levels if action else board.levels(fighter, None)
    return terms_with(board, fighter, board.annex_in_use, levels)


def terms_of(board: Board, cards: Spread, play: Play) -> StrikeContext:
    """Of the decider's attack. Any types are settled against its first target, for them all."""
    own = terms(board)
    if board.setting.options.types_by_annex:
        return own
    target = board[play.targets[0]]
    return own._replace(types=types_against(target, cards, against(own, target), play.types))


def types_against(
    target: Combatant, cards: Spread, aimed: StrikeContext, named: Sequence[AttackType] = ()
) -> tuple[AttackType, ...]:
    blows = strike(cards, aimed).blows
    return tuple([chosen_type(blow.suit, blow.level, target.tags, named) for blow in blows])


def against(own: StrikeContext, target: Combatant) -> StrikeContext:
    levels = own.levels + edge_of(target.modifiers).incoming
    return StrikeContext(
        own.stakes, own.combines, own.type, levels, own.own_distracts, target.distracts, own.types
    )


def combined(fighter: Combatant, cards: tuple[Card, ...], annex: int | None) -> tuple[Card, ...]:
    """A Talent or better makes Straights."""
    return straightened(cards) if annex is not None and fighter.tier(annex) else cards


def as_played(fighter: Combatant, cards: tuple[Card, ...], annex: int | None) -> tuple[Card, ...]:
    """What cards count as in any play but an attack. One that a Distract negates is left out."""
    cards = combined(fighter, cards, annex)
    if distracts := fighter.distracts:
        return tuple([card for card in distracted(cards, distracts) if card.pips])
    return cards


def changes(
    fighter: Combatant, cards: tuple[Card, ...], annex: int | None
) -> tuple[int, tuple[tuple[str, int], ...]]:
    """What `as_played` does: the top of any Straight, and each lowered card with its new Pips."""
    raised = combined(fighter, cards, annex)
    if raised is cards and not fighter.distracts:
        return 0, ()
    straight = max(
        (new.pips for old, new in zip(cards, raised, strict=True) if new != old), default=0
    )
    pairs = zip(raised, distracted(raised, fighter.distracts), strict=True)
    return straight, tuple((new.face, new.pips) for old, new in pairs if new != old)


def caught_in_blast(
    board: Board, cards: Spread, own: StrikeContext, targets: Sequence[str]
) -> list[str]:
    """The further targets of an Explode: its Class + 1 of them, in seating order."""
    if AttackType.EXPLODE not in (own.type, *own.types):
        return []
    blows = strike(cards, own).blows
    reach = max((blow.level + 1 for blow in blows if blow.type is AttackType.EXPLODE), default=0)
    others = [each.id for each in board.standing(board[targets[0]].side) if each.id not in targets]
    return others[: max(0, reach)]


def incoming_pips(board: Board) -> int:
    attack = board.incoming
    return attack_pips(attack.blows, attack.penetration, attack.pips)


def parried(board: Board, cards: tuple[Card, ...], annex: int | None) -> Parry:
    fighter = board.decider
    cards, bonus = as_played(fighter, cards, annex), fighter.edge(annex).pips
    return parry(board.incoming.blows, incoming_pips(board), cards, bonus)


def layer_met(board: Board) -> Layer:
    attack = board.incoming
    return board[attack.target].sheet.layers[attack.place]


def attempted(board: Board, cards: tuple[Card, ...], annex: int | None) -> Attempt:
    fighter, setting = board.decider, board.setting
    stage, cards = setting.stages[fighter.progress.stage], as_played(fighter, cards, annex)
    bonus = fighter.edge(annex).pips + fighter.progress.pips
    bonus += setting.options.trump_bonus * trumps_in(cards, stage.trump)
    return attempt(cards, stage.difficulty, setting.stakes, bonus)


def recovery(fighter: Combatant, annex: int) -> tuple[int, int]:
    """The RT and the GRT of a Full Action."""
    return fighter.sheet.annexes[annex].rt, fighter.tier(annex)


def grt_for(board: Board, soaked: int) -> int:
    """What it costs for an Annex or the Rook to soak so many blows."""
    if board.setting.options.grt_for_each_wound:
        return soaked
    return 0 if board.incoming.has_cost_grt else 1


def raised_by(
    patient: Combatant, healer: Combatant, cards: tuple[Card, ...], annex: int | None
) -> int:
    """How many healing cards the patient's Distracts raise. A healer's own only lower them."""
    if patient is healer:
        return 0
    return min(patient.distracts, len(as_played(healer, cards, annex)))


def after_healing(
    healer: Combatant, patient: Combatant, cards: tuple[Card, ...], annex: int | None
) -> tuple[Wound, ...]:
    """The Distracts that tell on the cards are spent before any wound is healed."""
    raised = raised_by(patient, healer, cards, annex)
    wounds = without(patient.wounds, DISTRACT, len(cards) if patient is healer else raised)
    return healed(wounds, as_played(healer, cards, annex), raised)


def after_freeing(
    helper: Combatant, target: Combatant, cards: tuple[Card, ...], annex: int | None
) -> tuple[Snare, ...]:
    return freed(target.snares, as_played(helper, cards, annex))


def loosens(
    helper: Combatant, target: Combatant, cards: tuple[Card, ...], annex: int | None
) -> bool:
    return Counter(after_freeing(helper, target, cards, annex)) != Counter(target.snares)


def heals(
    healer: Combatant, patient: Combatant, cards: tuple[Card, ...], annex: int | None
) -> bool:
    """Whether the cards do more than use up the healer's own Distracts."""
    before = without(patient.wounds, DISTRACT, len(cards)) if patient is healer else patient.wounds
    return after_healing(healer, patient, cards, annex) != before
