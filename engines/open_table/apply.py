"""Making a move. Nothing is refused but what cannot be done."""

from collections.abc import Iterable
from math import ceil, sqrt
from typing import assert_never

from engines.core.errors import IllegalMove
from engines.core.phrases import capitalised, counted, listed
from engines.open_table import moves, moving_cards
from engines.open_table.moves import Move, Operation, Told
from engines.open_table.state import Board, State
from engines.open_table.things import MOST, Chip, Die, Note, Placed, Stack, Thing, Tracker

_MOST_NAMED = 4


def apply(state: State, move: Move) -> list[Told]:
    trial = State(state.table.copy(), state.chance.copy())
    if isinstance(move, moves.Reveal):
        events = moving_cards.reveal(trial.table)
    else:
        events = [_by(state.table, _make(trial, move))]
    state.table, state.chance = trial.table, trial.chance
    return events


def _by(table: Board, told: Told) -> Told:
    """A move's sentence is made without its subject."""
    if not told.text or told.is_heading:
        return told
    return told.but(text=f"{capitalised(table.name_of(table.actor))} {told.text}")


def _make(state: State, move: Move) -> Told:
    table = state.table
    match move:
        case moves.Sit():
            name, table.actor = table.name_of(move.seat), move.seat
            return Told(text=f"Over to {name}", is_heading=True)
        case moves.Bring():
            return moving_cards.bring(state, move)
        case moves.Recall():
            return moving_cards.recall(state, move)
        case moves.Carry():
            return moving_cards.carry(table, move)
        case moves.Deal():
            return moving_cards.deal(state, move)
        case moves.Steal():
            return moving_cards.steal(state, move.seat)
        case moves.Put():
            return _put(table, move)
        case moves.Do():
            return _do(state, move.deed, move.things)
        case moves.Adjust():
            return _adjust(table, move.things, move.by)
        case moves.Slide():
            for number, thing in _in_order(table, move.things).items():
                table.put(thing.but(at=thing.at.moved(move.dx, move.dy)), number)
        case moves.Turn():
            for number, stack in _stacks(table, move.things).items():
                table.change(number, angle=(stack.angle + move.degrees) % 360)
        case moves.Rename():
            table.things[move.stack] = table.stack(move.stack).but(name=move.name)
        case moves.Sort():
            hand = table.hands[table.actor]
            table.hands[table.actor] = tuple(sorted(hand, key=lambda held: held.card))
    return Told()


def _put(table: Board, move: moves.Put) -> Told:
    token = move.token
    if isinstance(token, Die) and token.face not in token.faces:
        raise IllegalMove(f"That die has no {token.face}.")
    if move.replaces is not None and table.thing(move.replaces).kind != token.kind:
        raise IllegalMove(f"Thing {move.replaces} is not a {token.kind}.")
    table.put(token, move.replaces)
    if move.replaces is None:
        return Told(text=f"adds {_title(table, token)}.")
    return Told(text=_settings(table, [token]))


def _adjust(table: Board, numbers: Iterable[int], by: int) -> Told:
    for number, thing in (things := _in_order(table, numbers)).items():
        if isinstance(thing, Die):
            table.change(number, face=max(thing.faces[0], min(thing.faces[-1], thing.face + by)))
        elif isinstance(thing, Chip | Tracker):
            least = -MOST if isinstance(thing, Chip) else 0
            table.change(number, value=max(least, min(MOST, thing.value + by)))
    changed = [table.things[n] for n, thing in things.items() if table.things[n] != thing]
    if not changed:
        raise IllegalMove(f"That goes no {'higher' if by > 0 else 'lower'}.")
    return Told(text=_settings(table, changed))


def _settings(table: Board, things: Iterable[Thing]) -> str:
    figures = [
        f"{_title(table, thing)} to {thing.numeral if isinstance(thing, Die) else thing.value}"
        for thing in things
        if isinstance(thing, Die | Chip | Tracker)
    ]
    return f"sets {listed(figures)}." if figures else ""


def _do(state: State, deed: Operation, numbers: tuple[int, ...]) -> Told:
    table = state.table
    if deed is Operation.ROLL:
        return _roll(state, numbers)
    if deed is Operation.REMOVE:
        things = _in_order(table, numbers)
        table.things = {n: thing for n, thing in table.things.items() if n not in things}
        return Told(text=f"removes {_titles(table, things.values())}.")
    stacks = _stacks(table, numbers)
    titles, was_hidden = _titles(table, stacks.values()), not all(s.is_up for s in stacks.values())
    for number, stack in stacks.items():
        cards, unseen = stack.cards, stack.but(seen_by=None, is_offering=False)
        match deed:
            case Operation.FLIP:
                table.things[number] = unseen.but(cards=cards[::-1], is_up=not stack.is_up)
            case Operation.SHUFFLE:
                mixed = state.chance.shuffled(cards)
                table.things[number] = unseen.but(cards=mixed, shuffles=stack.shuffles + 1)
            case Operation.CUT:
                at = 1 + state.chance.below(max(1, len(cards) - 1))
                cut = cards[at:] + cards[:at]
                table.things[number] = unseen.but(cards=cut, shuffles=stack.shuffles + 1)
            case Operation.SPREAD:
                moving_cards.lay_out(table, number, 108, max(13, ceil(sqrt(len(cards) * 2))))
            case Operation.OFFER:
                table.change(number, is_up=False, seen_by=table.actor, is_offering=True)
            case Operation.SEARCH:
                if stack.seen_by != table.actor and not stack.is_up:
                    table.things[number] = unseen.but(seen_by=table.actor)
            case Operation.CLOSE:
                table.things[number] = stack if stack.is_offering else unseen
            case _:
                assert_never(deed)
    if (
        deed is Operation.FLIP
        and was_hidden
        and all(len(each.cards) == 1 for each in stacks.values())
    ):
        titles = _titles(table, (table.things[number] for number in stacks))
    sentences = {
        Operation.FLIP: f"turns {'up' if was_hidden else 'down'} {titles}.",
        Operation.SPREAD: f"spreads out {titles}.",
        Operation.OFFER: f"looks at {titles}, and offers it.",
        Operation.SEARCH: f"searches {titles}.",
        Operation.CLOSE: "",
    }
    return Told(
        text=sentences.get(deed, f"{deed}s {titles}."),
        discloses=was_hidden and deed in (Operation.FLIP, Operation.OFFER, Operation.SEARCH),
        source=next(iter(stacks)) if deed is Operation.SPREAD else None,
    )


def _roll(state: State, numbers: Iterable[int]) -> Told:
    table = state.table
    if not (dice := table.among(numbers, Die)):
        raise IllegalMove("There is no die among those.")
    for number, die in dice.items():
        dice[number] = die.but(face=state.chance.choice(die.faces), throws=die.throws + 1)
    table.things.update(dice)
    faces = ", ".join(die.numeral for die in dice.values())
    total = f", for {sum(die.face for die in dice.values())}" if len(dice) > 1 else ""
    return Told(text=f"rolls {_titles(table, dice.values())}: {faces}{total}.", discloses=True)


def _in_order(table: Board, numbers: Iterable[int]) -> dict[int, Thing]:
    return {number: table.things[number] for number in table.among(numbers, Placed)}


def _stacks(table: Board, numbers: Iterable[int]) -> dict[int, Stack]:
    if stacks := table.among(numbers, Stack):
        return stacks
    raise IllegalMove("There is no card among those.")


def _title(table: Board, thing: Thing) -> str:
    match thing:
        case Stack():
            return table.title_of(thing)
        case Die():
            return f"a d{thing.sides or 'F'}"
        case Note():
            return "a note"
    return thing.name or f"a {thing.colour} {thing.kind}"


def _titles(table: Board, things: Iterable[Thing]) -> str:
    found = list(things)
    titles = [_title(table, thing) for thing in found]
    if len(set(titles)) == len(titles) <= _MOST_NAMED:
        return listed(titles)
    if all(isinstance(thing, Die) for thing in found):
        return counted(len(found), "die", "dice")
    cards = [len(thing.cards) for thing in found if isinstance(thing, Stack)]
    return counted(sum(cards), "card") if len(cards) == len(found) else counted(len(found), "thing")
