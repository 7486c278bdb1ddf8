"""Wounds on a character: taking them, and the choices that they force."""

from collections.abc import Sequence
from dataclasses import replace

from engines.games.t13.content.attack_types import CARNAGE, CRIPPLE, FLESH, MAIM, AttackType
from engines.games.t13.content.encounter import Kind, Stakes
from engines.games.t13.rules import events
from engines.games.t13.rules.board import Board, Combatant, maimable
from engines.games.t13.rules.events import Event, Fate
from engines.games.t13.rules.state import DISCARDS, State, pool_of, prepared_by
from engines.games.t13.rules.strikes import Blow
from engines.games.t13.rules.wounds import OUT_AT, Snare, Wound, ruin_of, stacked, without
from engines.party.foes import FoeAbility


def inflict(
    state: State,
    fighter: Combatant,
    wounds: tuple[Wound, ...],
    log: list[Event],
    blows: tuple[Blow, ...] = (),
) -> events.Landed:
    old, new = stacked(fighter.wounds, wounds)
    rewound(fighter, old + new)
    log.append(landed := events.Landed(fighter.id, new, blows))
    if snares := [b for b in blows if b.type is AttackType.SNARE]:
        fighter.snares += tuple(Snare(b.pips, Wound(int(b.level), b.suit)) for b in snares)
        log.append(events.SnaresChanged(fighter.id, fighter.snares))
    _judge(state, fighter, new, log)
    if new and fighter.sheet.foe_abilities:
        let_go(state.board, fighter, log)
    return landed


def rewound(fighter: Combatant, wounds: tuple[Wound, ...]) -> None:
    """Set the wounds. A Maim lets go of its Annex once there is a slot for it."""
    in_slots = [at for at, wound in enumerate(wounds) if wound.level == MAIM][: fighter.slots]
    fighter.wounds = tuple(
        [wound._replace(annex=None) if at in in_slots else wound for at, wound in enumerate(wounds)]
    )


def is_beaten(board: Board, fighter: Combatant, new: Sequence[Wound] = ()) -> bool:
    """`new` are those of its wounds that it has just taken."""
    setting = board.setting
    if setting.kind is Kind.INTERLUDE:
        return False
    if setting.stakes is not Stakes.HIGH:
        return any(wound.level >= OUT_AT[setting.stakes] for wound in new)
    cripples = sum([wound.level == CRIPPLE for wound in fighter.wounds])
    is_helpless = cripples >= len(fighter.rts) and any(wound.level == CRIPPLE for wound in new)
    return is_helpless or ruin_of(fighter.wounds) >= 2 * setting.options.carnages


def _judge(state: State, fighter: Combatant, new: Sequence[Wound], log: list[Event]) -> None:
    if fighter.is_in and is_beaten(state.board, fighter, new):
        put_out(state, fighter, Fate.BEATEN, log)


def let_go(board: Board, foe: Combatant, log: list[Event]) -> None:
    for each in board.fighters.values():
        if each.grabbed_by == foe.id:
            each.grabbed_by = ""
            log.append(events.Relieved(each.id, FoeAbility.GRABS))


def put_out(
    state: State, fighter: Combatant, fate: Fate, log: list[Event], why: FoeAbility | None = None
) -> None:
    fighter.fate, fighter.keep, fighter.grt = fate, None, 0
    fighter.grabbed_by, fighter.poison = "", 0
    for zone in (pool_of(fighter.id), prepared_by(fighter.id)):
        state.cards.move_all(zone, DISCARDS)
    if state.board.action and state.board.action.who == fighter.id:
        state.board.action = None
    log.append(events.Fell(fighter.id, fate, why))
    let_go(state.board, fighter, log)


def unplaced(fighter: Combatant) -> tuple[int, list[int]] | None:
    """The first wound that has yet to take its Annex, and the Annexes that it may take."""
    maims, annexes = 0, range(len(fighter.rts))
    for at, wound in enumerate(fighter.wounds):
        maims += wound.level == MAIM
        if wound.annex is not None:
            continue
        if wound.level == CRIPPLE and (free := [a for a in annexes if not fighter.is_locked(a)]):
            return at, free
        is_beyond_slots = wound.level == MAIM and maims > fighter.slots
        if is_beyond_slots and (richer := [a for a in annexes if _can_be_maimed(fighter, a)]):
            return at, richer
    return None


def _can_be_maimed(fighter: Combatant, annex: int) -> bool:
    return bool(fighter.tier(annex) or maimable(fighter.annex_modifiers(annex)))


def lock(fighter: Combatant, at: int, annex: int, log: list[Event]) -> None:
    wounds, modifiers = fighter.wounds, fighter.annex_modifiers(annex)
    event = events.Locked(fighter.id, annex, wounds[at].level)
    if wounds[at].level == MAIM and (order := maimable(modifiers)):
        event = replace(event, lost=modifiers[order[0]].name, drops_tier=fighter.tier(annex) > 0)
    fighter.wounds = (*wounds[:at], wounds[at]._replace(annex=annex), *wounds[at + 1 :])
    log.append(event)


def worsenable(fighter: Combatant) -> list[int]:
    """The wounds that the oldest Flesh wound may aggravate."""
    levels = [wound.level for wound in fighter.wounds]
    flesh = levels.index(FLESH)
    return [at for at, level in enumerate(levels) if level < CARNAGE and at != flesh]


def worsened(wounds: tuple[Wound, ...], at: int) -> tuple[Wound, ...]:
    """The wounds once a Flesh wound is spent on one of them, which then comes last."""
    return (*without(wounds[:at] + wounds[at + 1 :], FLESH), wounds[at].at(wounds[at].level + 1))


def worsen(state: State, fighter: Combatant, at: int, log: list[Event]) -> None:
    rewound(fighter, worsened(fighter.wounds, at))
    log.append(events.Worsened(fighter.id, fighter.wounds[-1]))
    _judge(state, fighter, fighter.wounds[-1:], log)


def fester(fighter: Combatant, boon: int, log: list[Event]) -> None:
    if any(wound.is_handicap for wound in fighter.wounds):
        fighter.wounds = tuple(
            wound._replace(growth=wound.growth + boon) if wound.is_handicap else wound
            for wound in fighter.wounds
        )
        log.append(events.Festered(fighter.id, boon))
