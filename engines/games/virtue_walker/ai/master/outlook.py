"""What an offering would win this round, against foes' hands dealt from the unseen cards."""

from collections.abc import Sequence
from functools import cache

from engines.games.virtue_walker.ai.adept_values import HEROIC_STAKE, Payoff, chance_to_beat
from engines.games.virtue_walker.ai.foe_abilities import fierceness
from engines.games.virtue_walker.ai.odds import Spread, likely_values
from engines.games.virtue_walker.ai.random_play import pending
from engines.games.virtue_walker.content.encounter import Kind
from engines.games.virtue_walker.rules.board import Board, Combatant
from engines.games.virtue_walker.rules.foe_abilities import spills
from engines.games.virtue_walker.rules.moves import Aim, Engagement
from engines.games.virtue_walker.rules.resolution import beats, meets
from engines.games.virtue_walker.rules.state import View

_DEALS = 120
"""Hands dealt for one decision, shared among the foes. A crowd gets at least `_FEWEST` each."""
_FEWEST = 8
_SUSPICION = 0.1
"""How far a foe may stray from sound play, in links won. A bluff is such a straying."""
_PRIOR = 3.0
"""The usual run of offerings counts as this many deals, for when few fit the cards shown."""
_HURT = 0.35
_KILL = 0.5
_STAMINA = 0.6


class RoundOutlook:
    def __init__(self, view: View) -> None:
        self._view, self._board = view, view.board
        seat = pending(view.board).seat
        ours = sum(each.seat == seat for each in view.board.offerers)
        self._deals = max(_FEWEST, _DEALS // max(1, ours * (len(view.board.offerers) - ours)))
        self._spreads: dict[str, Spread] = {}

    def payoff(
        self, actor: Combatant, engagement: Engagement | None, rivals: Sequence[Combatant]
    ) -> Payoff:
        board, heals = self._board, engagement is not None and engagement.is_heal
        is_harmless = heals and board.setting.options.harmless_healers
        links = [(rival, self._spread(rival)) for rival in rivals if rival.is_able]
        area_attacks = [self._spread(foe) for foe, hero in spills(board) if hero.id == actor.id]
        needed, prize = self._trial(actor, engagement)
        weight = HEROIC_STAKE if board.setting.kind is Kind.HEROIC else 1

        @cache
        def payoff(value: int) -> float:
            total = prize if meets(value, needed) else 0.0
            for rival, spread in links:
                win, loss = _chances(value, spread)
                if not is_harmless:
                    total += win * _hurt(board, rival) * fierceness(actor.abilities)
                if board.can_injure(rival):
                    total -= loss * _hurt(board, actor) * fierceness(rival.abilities)
            for spread in area_attacks:
                total -= _chances(value, spread)[1] * _hurt(board, actor)
            return weight * total

        return payoff

    def _trial(self, actor: Combatant, engagement: Engagement | None) -> tuple[int | None, float]:
        """The set value that a heal or a heroic action must reach, and what that is worth."""
        board = self._board
        if engagement is None or not engagement.is_heal:
            difficulty = board.setting.difficulty if actor.id == board.setting.hero else None
            return difficulty, float(difficulty is not None)
        patient = board[engagement.target]
        if engagement.aim is Aim.HEAL_EXHAUSTION:
            return board.burden_of(patient), _STAMINA / (patient.limit - patient.exhaustion) ** 2
        return board.burden_of(patient), _hurt(board, patient)

    def _spread(self, rival: Combatant) -> Spread:
        if rival.id not in self._spreads:
            self._spreads[rival.id] = likely_values(self._view, rival, self._deals, _SUSPICION)
        return self._spreads[rival.id]


def _chances(value: int, spread: Spread) -> tuple[float, float]:
    """Of winning a link, and of losing it."""
    if set(spread) == {None}:
        return 1.0, 0.0
    usual, total = chance_to_beat(value), sum(spread.values()) + _PRIOR
    win = sum(weight for other, weight in spread.items() if beats(value, other))
    loss = sum(weight for other, weight in spread.items() if beats(other, value))
    return (win + _PRIOR * usual) / total, (loss + _PRIOR * (1 - usual)) / total


def _hurt(board: Board, victim: Combatant) -> float:
    """What one injury is worth, in links: more, the nearer it comes to downing the victim."""
    return _HURT + _KILL / max(1, victim.limit - board.injury_of(victim))
