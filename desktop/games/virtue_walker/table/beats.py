"""The reveal, in two beats: the cards turn over, and then the blows land."""

from collections.abc import Sequence
from dataclasses import replace

from desktop.games.virtue_walker.table.display_state import DisplayState
from desktop.games.virtue_walker.table.draft import Draft
from desktop.table.frame import Prompt
from desktop.table.game_presenter import BeatPlan
from desktop.table.intents import SKIP, Action, Proceed
from desktop.theme import colours
from engines.core.phrases import counted, listed
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.rules import events
from engines.games.virtue_walker.rules.board import Board
from engines.games.virtue_walker.rules.events import Event
from engines.games.virtue_walker.rules.state import View
from engines.games.virtue_walker.text.narration import narrate
from engines.party import foe_events

_TURNING = 1.9
"""Long enough for each sum to add up."""


def beats_of(before: View, after: View, happened: Sequence[Event]) -> list[BeatPlan[DisplayState]]:
    found = [(at, each) for at, each in enumerate(happened) if isinstance(each, events.Revealed)]
    if not found:
        return []
    [(at, revealed)] = found
    results = happened[at + 1 :]
    turning = DisplayState(before, Draft(), revealed=revealed)
    # The trackers move on, while the cards stay where they were turned up.
    landed = DisplayState(
        replace(before, board=replace(after.board, round=before.board.round)),
        Draft(),
        revealed=revealed,
        value_colours=_value_colours(after, results),
    )
    is_over = after.board.outcome is not None
    waiting = Prompt("The cards turn over", main=SKIP)
    onward = Action("Continue" if is_over else "Next round", Proceed)
    result = Prompt(_headline(after.board, results), main=onward)
    return [
        BeatPlan(turning, waiting, untold=len(results), length=_TURNING),
        BeatPlan(landed, result, untold=0 if is_over else 1, waits=True),
    ]


def _value_colours(view: View, results: Sequence[Event]) -> dict[str, str]:
    """An offering that only won is good or bad for the viewer, and one that only lost is dim."""
    board = view.board
    own_side = board.setting.seating.side_of(view.viewer)
    winners, losers = set(), set()
    for event in results:
        if isinstance(event, events.Injured):
            winners.add(event.by)
            losers.add(event.who)
        elif isinstance(event, events.Attempted):
            winners.add(event.who if event.succeeded else WORLD)
            losers.add(WORLD if event.succeeded else event.who)
    won = {
        each.id: colours.GOOD if each.side == own_side else colours.BAD
        for each in board.combatants
        if each.id in winners - losers
    }
    return won | dict.fromkeys(losers - winners, colours.MUTED)


def _headline(board: Board, results: Sequence[Event]) -> str:
    decisive = [
        each
        for each in results
        if isinstance(each, events.Attempted | events.FateChanged | foe_events.Routed)
    ]
    if 0 < len(decisive) <= 3:
        return " ".join(line.text for each in decisive for line in narrate(board, each))
    hurt = dict.fromkeys(
        board[each.who].name for each in results if isinstance(each, events.Injured)
    )
    if len(hurt) > 3:
        return f"{counted(len(hurt), 'character').capitalize()} are hurt."
    return (
        f"{listed(hurt)} {'is' if len(hurt) == 1 else 'are'} hurt." if hurt else "No one is hurt."
    )
