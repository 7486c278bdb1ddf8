"""The pauses in which everyone watches the dice land, and follows what the AI has done.

A person's walk gets none: in hot-seat a beat puts the hand away, which would cost a curtain.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from desktop.games.valoria.table.display_state import DisplayState
from desktop.table.frame import Prompt
from desktop.table.game_presenter import BeatPlan
from desktop.table.intents import SKIP, Action, Proceed
from engines.games.valoria.rules import events
from engines.games.valoria.rules.events import Change, Event
from engines.games.valoria.rules.state import View
from engines.games.valoria.text.narration import narrate

_INITIATIVE = "Everyone has rolled Body + Reflexes, and acts in order of successes."
_DICE = (events.Declared, events.Threw, events.Settled)
_BETWEEN_TURNS = (Change.POISON_ACTED, Change.REGENERATED, Change.NOT_REGENERATED)
_LEAVING = (Change.DOWNED, Change.FLED_HURT, Change.FLED_LEADERLESS)


def beats_of(
    before: View, after: View, happened: Sequence[Event]
) -> Iterator[BeatPlan[DisplayState]]:
    board, people = after.board, after.board.setting.seating.people
    shown = DisplayState(before).shown.id

    def prompt(told: Sequence[Event]) -> Prompt:
        lines = [line.text for event in told for line in narrate(board, event)]
        return Prompt(lines[0], " ".join(lines[1:3]), SKIP)

    if (roll := board.pending) and board.decision and board.decision.seat in people:
        return
    throws = [at for at, event in enumerate(happened) if isinstance(event, _DICE)]
    if throws and (roll := board.roll):
        held = before.board.copy()
        held.roll = roll
        aim = roll.who, roll.target
        display = DisplayState(
            replace(after, board=held), shown, aim=aim, acting=roll.who, is_rolling=True
        )
        told = [each for each in happened[: throws[-1] + 1] if not isinstance(each, events.Threw)]
        # Whoever has just let an ability go has seen these dice already.
        is_new = any(isinstance(each, events.Threw | events.Declared) for each in happened)
        untold = len(happened) - throws[-1] - 1
        yield BeatPlan(display, prompt(told), untold, length=1.7 if is_new else 0.2)
    changes = [each for each in happened if isinstance(each, events.Changed)]
    actions = [each for each in happened if isinstance(each, events.Walked | events.Did)]
    is_by_ai = bool(actions) and board[actions[0].who].seat not in people
    is_between_turns = any(each.change in _BETWEEN_TURNS for each in changes)
    has_cause = throws or actions or before.board.pending or is_between_turns
    if (changes and has_cause) or (is_by_ai and not throws):
        fallen = tuple(each.who for each in changes if each.change in _LEAVING)
        acting, aim_shown = DisplayState(before).active, None
        if (roll := board.roll) and (throws or before.board.pending):
            acting, aim_shown = roll.who, (roll.who, roll.target)
        elif actions and isinstance(deed := actions[0], events.Did) and deed.target:
            aim_shown = deed.who, deed.target
        display = DisplayState(after, shown, aim=aim_shown, fallen=fallen, acting=acting)
        if not before.board.order:
            held = board.copy()
            held.order = ()
            display = replace(display, view=replace(after, board=held))
        said = prompt(changes if throws else [*actions, *changes])
        yield BeatPlan(display, said, 0, length=2.0 if fallen else 1.0 if changes else 0.6)
    for event in happened:
        if isinstance(event, events.Ordered) and before.board.order:
            continue  # A newcomer's initiative is told in the log alone.
        if isinstance(event, events.Consulted | events.Ordered):
            said = replace(prompt([event]), main=Action("Go on", Proceed))
            if isinstance(event, events.Ordered):
                said = replace(said, title=f"{board.actor.name} goes first", text=_INITIATIVE)
            yield BeatPlan(DisplayState(after, spotlight=event), said, 0, waits=True)
