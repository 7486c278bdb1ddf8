"""The pauses in which everyone can follow an attack, and what the AI has done."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from desktop.games.t13.table.display_state import DisplayState
from desktop.table.frame import Prompt
from desktop.table.game_presenter import BeatPlan
from desktop.table.intents import SKIP
from engines.games.t13.rules import events
from engines.games.t13.rules.events import Event, Stop
from engines.games.t13.rules.moves import Purpose
from engines.games.t13.rules.state import View
from engines.games.t13.text.narration import narrate
from engines.rulings.moves import Ruled


def beats_of(
    before: View, after: View, happened: Sequence[Event]
) -> Iterator[BeatPlan[DisplayState]]:
    asked, seating = before.board.decision, after.board.setting.seating
    if asked is None or any(isinstance(each, Ruled) for each in happened[:1]):
        return
    if _would_cost_a_curtain(before, after):
        return
    is_ai, unhurt = asked.seat not in seating.people, _unhurt(before, after)
    trail = before.board.attack.trail if before.board.attack else ()
    last_stop = max((at for at, each in enumerate(happened) if isinstance(each, Stop)), default=-1)
    for at, event in enumerate(happened):
        display, length = None, 1.0
        if isinstance(event, Stop) and (isinstance(event, events.Struck) or _is_of(event, trail)):
            trail = (event,) if isinstance(event, events.Struck) else (*trail, event)
            is_over = isinstance(event, events.Landed)
            if at < last_stop or is_over or not _asks_a_person(after):
                view = after if is_over and at == last_stop else unhurt
                display = DisplayState(view, trail, seen_stops=len(trail), aims=(event.target,))
                is_idle = isinstance(event, events.Met) and not (event.faces or event.dice)
                length = 0.5 if is_idle else 1.2
        elif isinstance(event, events.Fell):
            display = DisplayState(after, trail if last_stop >= 0 else (), seen_stops=len(trail))
            length = 2.2
        elif isinstance(event, events.Afflicted | events.Regenerated):
            is_attack = isinstance(event, events.Afflicted)
            display = DisplayState(after, trail if is_attack else (), seen_stops=len(trail))
            length = 1.3
        elif is_ai and isinstance(event, events.Played):
            if event.purpose not in (Purpose.ATTACK, Purpose.DEFEND):
                shown = event.faces + event.prepared
                display = DisplayState(after, spotlight=shown, actor=event.who, aims=event.targets)
                act = narrate(after.board, event)[0].act
                display.tray_text, length = act.words if act else "", 1.3
        elif is_ai and at == 0 and isinstance(event, events.Drew | events.Waited):
            display, length = replace(DisplayState.of(unhurt), actor=event.who), 0.7
        if display:
            words = " ".join(line.text for line in narrate(after.board, event))
            untold = len(happened) - at - 1
            yield BeatPlan(display, Prompt(words, main=SKIP), untold, length=length)


def _is_of(stop: Stop, trail: tuple[Stop, ...]) -> bool:
    """A Snare may wound when no attack is on its way."""
    if not trail or isinstance(trail[-1], events.Landed) or stop.target != trail[0].target:
        return False
    return not isinstance(stop, events.Landed) or bool(stop.blows) or not stop.wounds


def _asks_a_person(view: View) -> bool:
    decision = view.board.decision
    return decision is not None and decision.seat in view.board.setting.seating.people


def _would_cost_a_curtain(before: View, after: View) -> bool:
    """In hot-seat a beat puts the pool away. The lane then shows the same steps unaided."""
    seating, was, now = after.board.setting.seating, before.board.decision, after.board.decision
    if not (was and now and was.seat in seating.people and now.seat in seating.people):
        return False
    return seating.keeps_secrets and now.seat in seating.sight(was.seat)


def _unhurt(before: View, after: View) -> View:
    """The cards as they now lie, and no blow yet landed."""
    board = after.board.copy()
    board.decision, board.round, board.phase = None, before.board.round, before.board.phase
    for who, fighter in board.fighters.items():
        old = before.board[who]
        fighter.wounds, fighter.snares, fighter.fate = old.wounds, old.snares, old.fate
        fighter.damage, fighter.grt = old.damage, old.grt
        fighter.grabbed_by, fighter.poison = old.grabbed_by, old.poison
    return replace(after, board=board)
