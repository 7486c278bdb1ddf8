"""Cards on their way between piles, hands and the table."""

from collections.abc import Iterable
from itertools import cycle, islice

from engines.core.errors import IllegalMove
from engines.core.phrases import counted, listed
from engines.core.seats import SeatId
from engines.open_table.moves import (
    Bring,
    Carry,
    Deal,
    Recall,
    Source,
    ToHand,
    Told,
    ToPile,
    ToTable,
)
from engines.open_table.packs import MOST_CARDS
from engines.open_table.state import Board, Boxed, Held, State
from engines.open_table.things import Stack


def bring(state: State, move: Bring) -> Told:
    table = state.table
    if move.pack.size + sum(len(deck.cards) for deck in table.decks.values()) > MOST_CARDS:
        raise IllegalMove(f"One table may be brought {MOST_CARDS:,} cards in all.", "Decks")
    cards = []
    for face, copies in move.pack.cards:
        cards += [len(table.faces)] * copies
        table.faces[len(table.faces)] = face
    twins = sum(deck.name.startswith(move.pack.name) for deck in table.decks.values())
    name = f"{move.pack.name[:36]} {twins + 1}" if twins else move.pack.name
    table.decks[table.number()] = Boxed(name, tuple(cards))
    table.put(Stack(at=move.at, name=name, cards=tuple(state.chance.shuffled(cards))))
    return Told(text=f"brings {name}: {counted(len(cards), 'card')}, shuffled.")


def recall(state: State, move: Recall) -> Told:
    table = state.table
    if (deck := table.decks.get(move.deck)) is None:
        raise IllegalMove(f"There is no deck {move.deck}.")
    own, at = set(deck.cards), move.at
    for number, stack in table.among(table.things, Stack).items():
        _leave(table, number, [card for card in stack.cards if card not in own])
        if stack.name == deck.name and number not in table.things:
            at = stack.at
    for seat, hand in table.hands.items():
        table.hands[seat] = tuple(held for held in hand if held.card not in own)
    pile = table.put(Stack(at=at, name=deck.name, cards=tuple(state.chance.shuffled(deck.cards))))
    return Told(text=f"gathers all of {deck.name}, and shuffles.", target=pile)


def deal(state: State, move: Deal) -> Told:
    """It starts with the next player, and goes round until the pile runs out."""
    table, seats = state.table, state.table.seating.ids
    stack, wanted = table.stack(move.stack), move.each * len(seats)
    dealt = stack.cards[::-1][:wanted]
    for card, seat in zip(dealt, islice(cycle(seats), table.actor, None), strict=False):
        _hold(table, seat, [card])
    _leave(table, move.stack, stack.cards[: -len(dealt)])
    share = "out all" if len(dealt) < wanted else f"{counted(move.each, 'card')} each"
    text = f"deals {share} {'of' if len(dealt) < wanted else 'from'} {table.title_of(stack)}."
    return Told(text=text, discloses=not stack.is_up, source=move.stack)


def steal(state: State, seat: SeatId) -> Told:
    table = state.table
    name, hand = table.name_of(seat), list(table.hands[seat])
    if not hand or seat == table.actor:
        raise IllegalMove(f"There is no card to take from {name}.", "Hands")
    _hold(table, table.actor, [hand.pop(state.chance.below(len(hand))).card])
    table.hands[seat] = tuple(hand)
    return Told(text=f"takes a card at random from {name}.", discloses=True)


def carry(table: Board, move: Carry) -> Told:
    piles, goal = [source.stack for source in move.sources], move.destination
    if len(set(piles)) < len(piles) or (isinstance(goal, ToPile) and goal.stack in piles):
        raise IllegalMove("A pile cannot be put on itself.", "Piles")
    if piles == [None] and isinstance(goal, ToHand) and goal.seat == table.actor:
        return _rearrange(table, move.sources[0], goal.index)
    stacks = [table.stack(number) for number in piles if number is not None]
    from_hand = None in piles
    was_up = not from_hand and all(stack.is_up for stack in stacks)
    was_known = all(stack.is_up or stack.seen_by == table.actor for stack in stacks)
    origins = [
        table.title_of(stack)
        for stack in stacks
        if len(piles) == 1 and (stack.name or stack.is_offering or len(stack.cards) > 1)
    ]
    cards = tuple(card for source in move.sources for card in _take(table, source))
    is_up, target = False, None
    match goal:
        case ToHand():
            name = table.name_of(goal.seat)
            _hold(table, goal.seat, cards, goal.index)
            verb, end = ("draws", "") if goal.seat == table.actor else ("gives", f" to {name}")
        case ToPile():
            pile, target = table.stack(goal.stack), goal.stack
            is_up, verb = pile.is_up, "puts"
            end = f" {'under' if goal.is_under else 'on'} {table.title_of(pile)}"
            joined = cards + pile.cards if goal.is_under else pile.cards + cards
            table.change(target, cards=joined)
            if not (was_up or (was_known and pile.seen_by == table.actor)):
                table.change(target, seen_by=None, is_offering=False)
        case ToTable():
            is_up, is_offering = goal.is_up, from_hand and was_known and not goal.is_up
            laid = Stack(at=goal.at, cards=cards, is_up=is_up, is_offering=is_offering)
            table.put(laid.but(seen_by=table.actor) if is_offering else laid)
            verb = "offers" if is_offering else "plays" if from_hand else "lays out"
            end = "" if is_up else ", face down"
    start = "".join(f" from {origin}" for origin in origins)
    return Told(
        text=f"{verb} {table.words_for(cards, is_shown=was_up or is_up)}{start}{end}.",
        discloses=not was_up and (is_up or isinstance(goal, ToHand)),
        source=piles[0],
        target=target,
    )


def lay_out(table: Board, number: int, step: int, columns: int) -> None:
    """Spread a pile into single cards. The bottom one is the pile's heir."""
    stack = table.stack(number)
    left = (min(columns, len(stack.cards)) - 1) * step / 2
    for index, card in enumerate(stack.cards):
        down, across = divmod(index, columns)
        at = stack.at.moved(across * step - left, down * 148)
        table.put(stack.but(cards=(card,), at=at, name="", angle=0), None if index else number)


def reveal(table: Board) -> list[Told]:
    if not (offerings := table.offerings):
        raise IllegalMove("Nothing is on offer. Play a card face down to offer it.", "Offerings")
    shown: dict[str, list[int]] = {}
    for number, stack in offerings.items():
        shown.setdefault(table.title_of(stack), []).extend(stack.cards)
        table.change(number, is_up=True, is_offering=False, seen_by=None)
        lay_out(table, number, 56, 13)
    return [Told(text="The offerings are revealed", is_heading=True, discloses=True)] + [
        Told(text=f"{title}: {listed(table.faces[card].name for card in cards)}.")
        for title, cards in shown.items()
    ]


def _rearrange(table: Board, source: Source, index: int | None) -> Told:
    hand = table.hands[table.actor]
    _take(table, source)
    rest, moved = table.hands[table.actor], tuple(hand[place] for place in source.places)
    at = len(rest) if index is None else index
    table.hands[table.actor] = rest[:at] + moved + rest[at:]
    return Told()


def _take(table: Board, source: Source) -> list[int]:
    hand, places = table.hands[table.actor], set(source.places)
    cards = (
        [held.card for held in hand] if source.stack is None else table.stack(source.stack).cards
    )
    if len(places) < len(source.places) or not places <= set(range(len(cards))):
        raise IllegalMove(f"There is no such card among those {len(cards)}.")
    if source.stack is None:
        table.hands[table.actor] = tuple(held for at, held in enumerate(hand) if at not in places)
    else:
        _leave(table, source.stack, [card for at, card in enumerate(cards) if at not in places])
    return [cards[place] for place in source.places]


def _leave(table: Board, number: int, cards: Iterable[int]) -> None:
    if left := tuple(cards):
        table.change(number, cards=left)
    else:
        del table.things[number]


def _hold(table: Board, seat: SeatId, cards: Iterable[int], index: int | None = None) -> None:
    hand = table.hands[seat]
    at = len(hand) if index is None else index
    table.hands[seat] = (*hand[:at], *(Held(table.number(), card) for card in cards), *hand[at:])
