"""The moment after a move, held so that everyone can follow it."""

from collections.abc import Sequence

from desktop.games.wildcard.table import readouts
from desktop.games.wildcard.table.display_state import (
    DisplayState,
    Laid,
    given_to,
    resting_selection,
)
from desktop.table.frame import Prompt
from desktop.table.game_presenter import BeatPlan
from engines.core.log import Tone
from engines.core.seats import Onlooker, SeatId
from engines.games.wildcard.rules import events
from engines.games.wildcard.rules.events import Event
from engines.games.wildcard.rules.state import View
from engines.games.wildcard.text.narration import narrate
from engines.party import foe_events
from engines.rulings.moves import Ruled

_LENGTHS = {
    events.Checked: 1.8,
    events.Fell: 1.6,
    foe_events.Routed: 1.6,
    events.Used: 1.25,
    events.Attempted: 1.0,
}
_BRIEF = 0.6
_OWN = 0.6
"""A person has seen their own play coming, so its beat is shorter by this."""
_MOST_TOLD = 3


def beats_of(before: View, view: View, happenings: Sequence[Event]) -> list[BeatPlan[DisplayState]]:
    board, decision = view.board, before.board.decision
    if decision is None or isinstance(happenings[0], Ruled | events.WentFirst):
        return []
    length = max(_LENGTHS.get(type(event), _BRIEF) for event in happenings)
    result = next((each.check for each in happenings if isinstance(each, events.Checked)), None)
    if result is None and board.setting.seating[decision.seat].ai is None:
        if board.check or length == _BRIEF or _would_cost_a_curtain(view, decision.seat):
            return []
        length *= _OWN

    who, check = before.board.asked.id, result or board.check
    tray = given_to(board, check) if check else _shown(happenings)
    selected = who if view.sees(who) or view.viewer is Onlooker.PUBLIC else resting_selection(view)
    display = DisplayState(view, selected, who, tray, check=check, happenings=happenings)
    result_first = sorted(happenings, key=lambda event: not isinstance(event, events.Checked))
    lines = [line for event in result_first for line in narrate(board, event)]
    told = [line.text for line in lines if line.tone not in (Tone.QUIET, Tone.HEADING)]
    title, *rest = told or [lines[0].text]
    prompt = Prompt(title, " ".join(rest[:_MOST_TOLD]))
    readout = readouts.of_check(view, check) if check else readouts.at_rest(view)
    return [BeatPlan(display, prompt, 0, length=length, readout=readout)]


def _would_cost_a_curtain(view: View, mover: SeatId) -> bool:
    """A beat puts the hands away, which is a waste if the same people are to go again."""
    board = view.board
    is_staying = board.decision and board.decision.seat in board.setting.seating.sight(mover)
    return bool(is_staying) and view.viewer is Onlooker.PUBLIC


def _shown(happenings: Sequence[Event]) -> list[Laid]:
    return [
        Laid(event.who, handle, face)
        for event in happenings
        if isinstance(event, events.Played | events.Passed | events.PushedThrough)
        for handle, face in zip(*event.cards, strict=True)
    ]
