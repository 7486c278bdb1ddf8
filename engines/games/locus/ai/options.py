"""The cards and abilities that suit the moment, with what follows from their printed text."""

from typing import NamedTuple, TypeAlias

from engines.core.cards import Handle
from engines.core.performance import by_identity, immutable
from engines.games.locus.ai.adept_values import priority_of
from engines.games.locus.content.cards import Card, Kind
from engines.games.locus.content.encounter import Encounter
from engines.games.locus.content.vocabulary import FOES, Ability, Action, Cost
from engines.games.locus.rules.actions import MOST_ACTIONS, timing_fault
from engines.games.locus.rules.board import Phase
from engines.games.locus.rules.moves import CardAction, Held, Play, Use
from engines.games.locus.rules.state import Position, hand_of


@immutable
class Option:
    """Playing a card, or using one of its abilities."""

    card: Card
    index: int | None
    """The ability's place on the card, or None to play the card."""
    cost: Cost
    abilities: list[Ability]
    """Those that it sets off."""
    priority: float
    """`adept` looks at the highest first."""
    damage: int
    """What it deals to a foe."""
    fixity_gain: int
    fixity: int
    """What it costs."""
    retires_ally: bool
    """Whether it is an ally's ability."""

    def action(self, handle: Handle) -> CardAction:
        """With no terms yet."""
        return Play(Held(self.card.face, handle)) if self.index is None else Use(handle, self.index)


HeldOption: TypeAlias = tuple[Option, Handle]
"""With the card, in the hand or in play, that offers it."""


class _Timely(NamedTuple):
    """By face."""

    plays: dict[str, Option]
    uses: dict[str, list[Option]]


def options_of(position: Position) -> list[HeldOption]:
    """Each different card in the hand and each unused ability in play, if this is its time.

    It may still lack a target, or cost too much.
    """
    board = position.board
    player = board.decider
    if player.index != board.active or board.deeds >= MOST_ACTIONS:
        return []
    plays, uses = _timetable(board.matchup)[board.phase, board.interrupted is not None]
    handles, faces = position.pile(hand_of(player.index))
    found = []
    for at, face in enumerate(faces):
        if face in plays and faces.index(face) == at:
            found.append((plays[face], handles[at]))
    if uses:
        for each in player.permanents:
            if each.face in uses and not each.is_retired:
                for option in uses[each.face]:
                    if option.index not in each.used:
                        found.append((option, each.handle))
    return found


@by_identity
def _timetable(encounter: Encounter) -> dict[tuple[Phase, bool], _Timely]:
    """For each phase, and for whether it interrupts another player's turn."""
    table = {(phase, flag): _Timely({}, {}) for phase in Phase for flag in (False, True)}
    for face, card in encounter.cards.items():
        play = _option(card, None, card.cost, card.on_play)
        uses = [_option(card, at, each.cost, [each]) for at, each in card.activated.items()]
        for moment, timely in table.items():
            if not timing_fault(card.kind, card.needs_roll, *moment):
                timely.plays[face] = play
            for use in uses:
                if not timing_fault(Kind.ABILITY, use.abilities[0].needs_roll, *moment):
                    timely.uses.setdefault(face, []).append(use)
    return table


def _option(card: Card, index: int | None, cost: Cost, abilities: list[Ability]) -> Option:
    effects = [effect for each in abilities for effect in each.effects]
    damage = sum(e.amount for e in effects if e.action is Action.DAMAGE and e.target in FOES)
    gain = sum(e.amount for e in effects if e.action is Action.FIXITY and e.target not in FOES)
    retires_ally = index is not None and card.kind is Kind.ALLY
    priority = priority_of(card, cost, effects, is_play=index is None)
    return Option(card, index, cost, abilities, priority, damage, gain, cost.fixity, retires_ally)
