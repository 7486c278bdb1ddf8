"""Any legal move, for trying the table out."""

from engines.core.chance import Chance
from engines.open_table import moves
from engines.open_table.moves import Destination, Move, Operation, Source
from engines.open_table.packs import standard_packs
from engines.open_table.state import Board
from engines.open_table.things import Chip, Die, Note, Spot, Stack, Token, Tracker


def random_move(table: Board, chance: Chance) -> Move:
    at, seat = Spot(chance.below(900), chance.below(600)), chance.choice(table.seating.ids)
    if not table.decks:
        return moves.Bring(pack=standard_packs()[0], at=at)
    stacks = table.among(table.things, Stack)
    if not stacks:
        return moves.Recall(deck=chance.choice(list(table.decks)), at=at)
    one, other = chance.choice(list(stacks)), chance.choice(list(stacks))
    some, hand = (one, *chance.sample(list(table.things), 2)), table.hands[table.actor]
    tokens: list[Token] = [Die(at=at), Chip(at=at), Tracker(at=at), Note(at=at)]
    goals: list[Destination] = [
        moves.ToTable(at=at, is_up=bool(chance.below(2))),
        moves.ToHand(seat=seat, index=chance.below(3)),
    ]
    to_pile = moves.ToPile(stack=other, is_under=bool(chance.below(2)))
    if one != other:
        goals += [to_pile] * 3
    sources = [Source(stack=one, places=(chance.below(len(stacks[one].cards)),))]
    sources += [Source(places=(chance.below(len(hand)),))] if hand else []
    deeds = [deed for deed in Operation if deed is not Operation.ROLL]
    options: list[Move] = [
        *(moves.Carry(sources=(each,), destination=goal) for each in sources for goal in goals),
        *(moves.Do(deed=chance.choice(deeds), things=some[:n]) for n in (1, 1, 1, 3)),
        moves.Sit(seat=seat),
        moves.Put(token=chance.choice(tokens)),
        moves.Slide(things=some, dx=at.x, dy=-at.y),
        moves.Turn(things=some, degrees=90),
        moves.Rename(stack=one, name="Discards"),
        moves.Deal(stack=one, each=2),
        moves.Sort(),
    ]
    if dice := tuple(table.among(table.things, Die)):
        options.append(moves.Do(deed=Operation.ROLL, things=dice))
    if chips := tuple(table.among(table.things, Chip)):
        options.append(moves.Adjust(things=chips, by=chance.choice((-1, 1))))
    if table.offerings:
        options.append(moves.Reveal())
    if seat != table.actor and table.hands[seat]:
        options.append(moves.Steal(seat=seat))
    return chance.choice(options)
