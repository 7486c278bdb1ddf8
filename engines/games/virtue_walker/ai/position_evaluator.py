"""How good a position is for each side, for the search, hints and reviews."""

from collections.abc import Sequence
from math import log, tanh

from engines.core.chance import Chance
from engines.core.evaluator import Evaluator
from engines.games.virtue_walker.ai import adept
from engines.games.virtue_walker.ai.adept_values import chance_to_beat
from engines.games.virtue_walker.ai.advice import advice_on
from engines.games.virtue_walker.ai.foe_abilities import fierceness, hardiness
from engines.games.virtue_walker.ai.random_play import pending
from engines.games.virtue_walker.ai.themes import theme_of
from engines.games.virtue_walker.content.encounter import WORLD, Kind
from engines.games.virtue_walker.content.faces import BRANCH
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.board import FULL_HAND, Board, Combatant
from engines.games.virtue_walker.rules.legality import HEAL_CAP, suggested_archetypes
from engines.games.virtue_walker.rules.moves import Move, Side
from engines.games.virtue_walker.rules.offerings import card_values, highest_value
from engines.games.virtue_walker.rules.state import State, View, hand_of
from engines.party.foes import FoeAbility

_PAR = 0.4
_COMBAT_FEATURES = 18
_HEROIC_DOUBT = 3
"""A lead of less than this may yet be undone by a mulligan."""


class VirtueWalkerEvaluator(Evaluator[State, View, Move]):
    system = "virtue-walker"
    lookahead = 1

    def clock(self, position: State | View) -> int:
        return position.board.round

    def deciding_side(self, view: View) -> int:
        return view.board.setting.seating[pending(view.board).seat].side

    def features(self, state: State) -> Sequence[Sequence[float]]:
        return [_features(state, side) for side in Side]

    def playout_move(self, state: State, chance: Chance) -> Move:
        return adept.adept(state, chance)

    describe = staticmethod(advice_on)
    theme_of = staticmethod(theme_of)


def _features(state: State, side: Side) -> list[float]:
    board = state.board
    able = [each for each in board.on_side(side) if each.is_able]
    count = max(1, len(able))
    health = [each.limit - board.injury_of(each) for each in able]
    stamina = [_stamina(state, each) for each in able]
    world = state.cards.faces_in(hand_of(WORLD))
    if board.setting.kind is Kind.HEROIC:
        return [0.0] * _COMBAT_FEATURES + [_heroic_lead(state, side)]
    return [
        log(1 + sum(health)),
        log(count),
        sum(1 / max(1, each) for each in health) / count,
        sum(map(log, stamina)) / count,
        sum(_promise(state.cards.faces_in(hand_of(e.id)), e.archetype) for e in able) / count,
        sum(_promise(world, each.archetype) for each in able if each.is_npc) / count,
        sum(len(each.scene_traits) + each.sheet.level / 3 for each in able) / count,
        float(side is Side.DEALER),
        log(1 + sum(health) + sum(_healing_left(board, each) for each in able)),
        max(health, default=0) / 5,
        log(min(stamina, default=0.5)),
        sum(each.archetype.is_single_suit for each in able) / count,
        sum(len(each.scene_traits) for each in able) / count,
        len(world) / FULL_HAND / count if side is Side.DEALER else 0.0,
        sum(fierceness(each.abilities) - 1 for each in able) / count,
        sum(hardiness(each.abilities) - 1 for each in able) / count,
        sum(FoeAbility.FLEES_LEADERLESS in each.abilities for each in able) / count,
        sum(each.is_poisoned for each in able) / count,
        0.0,
    ]


def _healing_left(board: Board, combatant: Combatant) -> int:
    return max(0, HEAL_CAP - combatant.regained) if board.setting.options.heal_cap else HEAL_CAP


def _heroic_lead(state: State, side: Side) -> float:
    """How far the hero's best offering stands above what it must meet."""
    board = state.board
    if side is Side.DEALER:
        return 0.0
    hero = board[board.setting.hero or ""]
    best = highest_value(state.cards.faces_in(hand_of(hero.id)), hero.archetype)
    if (needed := board.setting.difficulty) is None:
        world = state.cards.faces_in(hand_of(WORLD))
        needed = max(highest_value(world, each) for each in suggested_archetypes(board))
    return tanh((best + len(hero.scene_traits) - needed + 0.5) / _HEROIC_DOUBT)


def _stamina(state: State, combatant: Combatant) -> float:
    """Hands left to play before it is worn down."""
    held = len(state.cards[hand_of(combatant.id)]) / combatant.hand_size
    return max(0.5, combatant.limit - combatant.exhaustion - 1 + held)


def _promise(faces: Sequence[str], archetype: Archetype) -> float:
    """The links that a hand should win above par, with its branches on its best own cards."""
    table, branches = card_values(archetype), faces.count(BRANCH)
    cards = sorted((table[face] for face in faces if face != BRANCH), key=lambda c: -c.value)
    values = []
    for card in cards:
        used = min(1, branches) if card.is_own else 0
        branches -= used
        values.append(card.value * (1 + used) - (2 if card.is_opposed else 0))
    best = sorted(values, reverse=True)[: (len(faces) + 2) // 3 + 1]
    return sum(chance_to_beat(value) - _PAR for value in best)
