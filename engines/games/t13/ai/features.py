"""How an Ordeal stands for each side, in a few figures. A fight and a race each have their own."""

from math import log
from typing import NamedTuple

from engines.games.t13.ai import adept_values, shortlists
from engines.games.t13.ai.adept_values import Mark
from engines.games.t13.content.characters import Layer, Mode
from engines.games.t13.content.encounter import Kind, Stakes
from engines.games.t13.rules import plans
from engines.games.t13.rules.board import Board, Combatant
from engines.games.t13.rules.foe_abilities import POISON_PHASES
from engines.games.t13.rules.moves import PARTY
from engines.games.t13.rules.state import State, pool_of, prepared_by
from engines.games.t13.rules.strikes import pips_of, spread_of, strike
from engines.party.foes import FoeAbility

_ATTACK_ABILITIES = (
    FoeAbility.GRABS,
    FoeAbility.POISON,
    FoeAbility.SECOND_ATTACK,
    FoeAbility.AREA_ATTACK,
)
_BEST_CARDS = 3
_LONG_ENOUGH = 8
"""Phases. A Stage that allows so many is as good as one with no limit."""


class Assets(NamedTuple):
    """What a character has to fight with, and what holds it back."""

    cards: float = 0.0
    prepared: float = 0.0
    annexes: float = 0.0
    grt: float = 0.0
    burden: float = 0.0
    distracts: float = 0.0
    shields: float = 0.0
    armour: float = 0.0
    room: float = 0.0
    """Its Pool Limit."""
    threat: float = 0.0
    """The share of a knockout that the cards in its hand could deal on its next turn."""
    lasting_shields: float = 0.0
    """Those that no wound can break."""
    attack_abilities: float = 0.0
    regenerates: float = 0.0
    afflictions: float = 0.0
    """A grab, and poison."""


class Fight(NamedTuple):
    vigour: float = 0.0
    numbers: float = 0.0
    """Both are logarithms."""
    first_threat: float = 0.0
    """The threat of whoever acts first, if that is one of this side."""
    is_sudden: float = 0.0
    """Whether one wound puts a character out. It tells the network what the others count for."""


class Race(NamedTuple):
    """Of the side's leader, unless it says otherwise."""

    distance: float = 0.0
    """The logarithm of the Pips still to be played."""
    stages: float = 0.0
    cards: float = 0.0
    annexes: float = 0.0
    grt: float = 0.0
    runners: float = 0.0
    """The logarithm of how many the side has."""
    threat: float = 0.0
    """Of the whole side."""
    hurry: float = 0.0
    """What the Stage still asks, for each Phase that it allows."""
    is_task: float = 0.0
    """1 for a party that is at a task."""


def side_features(state: State, side: int) -> list[float]:
    board, team = state.board, state.board.standing(side)
    if not team:
        return [*Assets(), *Fight(), *Race()]
    assets = {each.id: _assets(state, each) for each in team}
    if board.setting.stages:
        return [*Assets(), *Fight(), *_race(state, team, assets)]
    crowd = max(1.0, len(board.standing()) / 2) ** 0.5  # An asset counts for less in a crowd.
    first = next((who for who in board.order if not board[who].grt), "")
    fight = Fight(
        log(sum(_vigour(board, each) for each in team)),
        log(len(team)),
        assets[first].threat if first in assets else 0.0,
        board.setting.stakes is not Stakes.HIGH,
    )
    return [*(sum(each) / crowd for each in zip(*assets.values(), strict=True)), *fight, *Race()]


def _vigour(board: Board, fighter: Combatant) -> float:
    is_high = board.setting.stakes is Stakes.HIGH
    return max(0.1, 1 - Mark.of(board, fighter).danger()) if is_high else 1.0


def _assets(state: State, fighter: Combatant) -> Assets:
    cards = sorted(map(adept_values.keep_worth, state.faces(pool_of(fighter.id))), reverse=True)
    annexes = [(at, rt) for at, rt in enumerate(fighter.rts) if not fighter.is_locked(at)]
    layers = [each for at, each in enumerate(fighter.sheet.defences) if not fighter.is_broken(at)]
    return Assets(
        sum(cards[:_BEST_CARDS]) / 10,
        adept_values.spent(state.faces(prepared_by(fighter.id))) / 10,
        sum(fighter.plays(at) / (1 + rt) for at, rt in annexes) / 5,
        fighter.grt,
        adept_values.burden(fighter.wounds) / 10,
        fighter.distracts,
        sum(each.dice.max_soak for each in layers if each.mode is Mode.CARDS) / 10,
        sum(each.dice.max_soak for each in layers if each.mode is Mode.PIPS) / 10,
        log(fighter.limit),
        _threat(state, fighter),
        sum(_reach(each) for each in layers if each.mode is Mode.CARDS and not each.descendant),
        sum(map(fighter.has, _ATTACK_ABILITIES)),
        fighter.has(FoeAbility.REGENERATES),
        bool(fighter.grabbed_by) + fighter.poison / POISON_PHASES,
    )


def _reach(shield: Layer) -> float:
    """Its share of the Pips that make a Cripple or worse, which are 10 to 15."""
    return min(1.0, max(0, shield.dice.max_soak - 9) / 6)


def _threat(state: State, fighter: Combatant) -> float:
    board, prepared = state.board, state.faces(prepared_by(fighter.id))
    pool = tuple(sorted(state.faces(pool_of(fighter.id)), key=pips_of, reverse=True))
    if fighter.grt or not pool:
        return 0.0
    annex = max(fighter.ready_annexes(), key=fighter.plays, default=None)
    own = plans.terms_with(board, fighter, annex, board.levels(fighter, annex))
    best, penetration = 0.0, fighter.edge(annex).penetration
    for faces in shortlists.for_attack(pool, prepared, fighter.plays(annex)):
        spread = spread_of(faces, prepared, board.range)
        for foe in board.standing(1 - fighter.side):
            blows = strike(spread, plans.against(own, foe)).blows
            best = max(best, Mark.of(board, foe).threat(blows, penetration))
    return min(1.0, best / adept_values.KNOCKOUT)


def _race(state: State, team: list[Combatant], assets: dict[str, Assets]) -> Race:
    """Those who only stand in the way of a task have no place on the track."""
    board, is_task = state.board, state.board.setting.kind is Kind.TASK
    runners, threat = log(len(team)), max(each.threat for each in assets.values())
    if is_task and team[0].side != PARTY:
        return Race(runners=runners, threat=threat)

    def lacking(who: Combatant) -> int:
        ready = who.progress.pips + sum(map(pips_of, state.faces(prepared_by(who.id))))
        return max(1, board.setting.stages[who.progress.stage].difficulty - ready)

    leader = min(team, key=lambda each: (-each.progress.stage, each.grt, lacking(each)))
    stage, *later = board.setting.stages[leader.progress.stage :]
    time = (
        min(_LONG_ENOUGH, stage.phases - leader.progress.phases) if stage.phases else _LONG_ENOUGH
    )
    helpers = list(assets.values()) if is_task else [assets[leader.id]]
    return Race(
        log(10 + lacking(leader) + sum(each.difficulty for each in later)),
        len(later),
        max(each.cards for each in helpers),
        sum(each.annexes for each in helpers),
        leader.grt,
        runners,
        threat,
        lacking(leader) / max(1, time) / 10,
        is_task,
    )
