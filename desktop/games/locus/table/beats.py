"""The pauses in which everyone can follow what the AI has played, and how a combat ended.

A person's own plays get none: in hot-seat a beat puts the hand away, which would cost a curtain.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from desktop.games.locus.table.display_state import DisplayState
from desktop.table.frame import Prompt
from desktop.table.game_presenter import BeatPlan
from desktop.table.intents import SKIP
from engines.games.locus.content.cards import SPENT_KINDS
from engines.games.locus.rules import events
from engines.games.locus.rules.board import Board
from engines.games.locus.rules.events import Event
from engines.games.locus.rules.state import View
from engines.games.locus.text.narration import narrate
from engines.rulings.moves import Ruled


def beats_of(
    before: View, after: View, happened: Sequence[Event]
) -> Iterator[BeatPlan[DisplayState]]:
    board = after.board
    if any(isinstance(each, Ruled) for each in happened[:1]):
        return

    def beat(
        display: DisplayState, event: Event, untold: int, length: float
    ) -> BeatPlan[DisplayState]:
        words = " ".join(line.text for line in narrate(board, event))
        return BeatPlan(display, Prompt(words, main=SKIP), untold, length=length)

    is_shown_to_all = False
    for at, event in enumerate(happened):
        rest = len(happened) - at - 1
        if isinstance(event, events.Did) and _is_ai(board, event.player):
            aims = [(event.handle, event.target)] if event.target else []
            is_brief = (
                event.ability is None and board.matchup.cards[event.face].kind not in SPENT_KINDS
            )
            yield beat(
                DisplayState(before, spotlight=event, aims=aims),
                event,
                rest,
                0.8 if is_brief else 1.4,
            )
            is_shown_to_all = True
        elif isinstance(event, events.CombatDecided) and before.board.combat:
            yield beat(DisplayState(_settled(before, happened)), event, rest, 1.5)
            is_shown_to_all = True

    blows = [each for each in happened if isinstance(each, events.Affected | events.LocusFell)]
    steps = [each for each in happened if isinstance(each, events.Rolled | events.Added)]
    if blows and (
        is_shown_to_all or (before.board.active_combat and not _keeps_the_hand(before, after))
    ):
        yield beat(DisplayState(after), blows[-1], 0, 1.1)
    elif steps and board.decision and _is_ai(board, board.decider.index):
        yield beat(
            DisplayState(after), steps[-1], 0, 1.3 if isinstance(steps[-1], events.Rolled) else 0.6
        )


def _keeps_the_hand(before: View, after: View) -> bool:
    """In hot-seat, whether the person who has just played is asked the same thing again."""
    decision = after.board.decision
    is_private = (
        decision is not None and decision.needs_secrets and after.board.seating.keeps_secrets
    )
    return is_private and decision == before.board.decision


def _is_ai(board: Board, player: int) -> bool:
    return board.players[player].seat not in board.seating.people


def _settled(before: View, happened: Sequence[Event]) -> View:
    """The last round on show, and no blow yet landed."""
    board = before.board.copy()
    if combat := board.combat:
        for event in happened:
            if isinstance(event, events.RoundSettled):
                combat.played += (event.scores,)
                for fighter in combat.fighters:
                    fighter.dice = ()
    return replace(before, board=board)
