"""Rulings on cards. What is legal, and what the log says, rest on public facts alone."""

from typing import NamedTuple

from engines.core.cards import CardId, Cards
from engines.core.chance import Chance
from engines.core.errors import IllegalMove, unknown
from engines.core.phrases import counted, listed
from engines.rulings import moves
from engines.rulings.moves import ALL, RANDOM, TOP, CardRuling
from engines.rulings.options import Lie, RulingOptions, Zone


class Reach(NamedTuple):
    """The cards that a ruling lays hold of, and where they are bound, if anywhere."""

    source: Zone
    card: str
    number: int
    target: Zone | None = None

    @property
    def is_search(self) -> bool:
        """To ask for a hidden card by its face is to look, and may find nothing."""
        return self.source.lie is not Lie.OPEN and self.face != ""

    @property
    def might_be(self) -> list[str]:
        """The faces that it could take from a zone that lies open."""
        cards = list(zip(*self.source.pile, strict=True))
        if self.card in (ALL, RANDOM, TOP):
            return [face for _, face in (cards[-1:] if self.card == TOP else cards)]
        return [face for handle, face in cards if self.card in (f"#{handle}", face.lower())]

    @property
    def face(self) -> str:
        return next((face for face in self.source.names if face.lower() == self.card), "")


def reach_of(ruling_options: RulingOptions, ruling: CardRuling) -> Reach:
    match ruling:
        case moves.Draw(key, count):
            if not (hand := ruling_options.zone(key)).deck:
                raise IllegalMove(f"Cards are drawn into a hand, and not into {hand.name}.")
            return _bound(_held(Reach(ruling_options.zone(hand.deck), TOP, count)), hand)
        case moves.MoveCard(card, source, target):
            return _bound(_named(ruling_options.zone(source), card), ruling_options.zone(target))
        case moves.Discard(card, key):
            if not (zone := ruling_options.zone(key)).discards:
                raise IllegalMove(f"Nothing is discarded from {zone.name}.")
            return _bound(_named(zone, card), ruling_options.zone(zone.discards))
        case moves.Shuffle(key):
            if (zone := ruling_options.zone(key)).lie is not Lie.STACKED:
                raise IllegalMove("Only a deck is shuffled.")
            return _named(zone, ALL)
    if (zone := ruling_options.zone(ruling.zone)).lie is Lie.OPEN:
        raise IllegalMove(f"Everyone can see {zone.name} already.")
    return _named(zone, ruling.card if isinstance(ruling, moves.Reveal) else ALL)


def taken(reach: Reach, cards: Cards, chance: Chance) -> list[CardId]:
    held = list(cards[reach.source.key])
    if reach.source.lie is Lie.HELD:
        # The order in which an owner keeps cards may tell on them.
        held.sort(key=cards.handles.__getitem__)
    elif reach.source.lie is Lie.OPEN:
        # The ruling was checked against the pile in the order in which it is shown.
        held.sort(key=lambda card: reach.source.pile.handles.index(cards.handles[card]))
    if reach.card in (TOP, ALL):
        return held[-reach.number :]
    if reach.card == RANDOM:
        return [chance.choice(held)]
    if reach.face:
        return [card for card in held if cards.faces[card] == reach.face][-1:]
    return [card for card in held if f"#{cards.handles[card]}" == reach.card]


def told(ruling: CardRuling, reach: Reach, faces: list[str]) -> moves.Ruled:
    """What the GM does. A face is named only if it lay, or now lies, in everyone's sight."""
    source, target = reach.source, reach.target
    names = [source.names[face] for face in faces]
    is_hidden = source.lie is not Lie.OPEN
    if not faces:
        return moves.Ruled(f"searches {source.name} for a card, and does not find it", True)
    if isinstance(ruling, moves.Shuffle):
        return moves.Ruled(f"shuffles {source.name}")
    if isinstance(ruling, moves.Inspect):
        return moves.Ruled(f"looks at {source.name}", True)
    search = f"searches {source.name}, and " if reach.is_search else ""
    if target is None:
        order = reversed(names) if source.lie is Lie.STACKED else sorted(names)
        where = "on top of" if reach.card == TOP and source.lie is Lie.STACKED else "in"
        return moves.Ruled(f"{search}reveals {listed(order)} {where} {source.name}", True)
    is_seen = Lie.OPEN in (source.lie, target.lie) and len(names) <= 3
    what = listed(names) if is_seen else counted(len(names), "card")
    if reach.card == RANDOM:
        what += " at random"
    origin = "" if search else f" from {source.name}"
    place = ("the top of " if target.lie is Lie.STACKED else "") + target.name
    return moves.Ruled(f"{search}moves {what}{origin} to {place}", is_hidden)


def carry(cards: Cards, card: CardId, source: Zone, target: Zone) -> None:
    """A card keeps its handle only where a watcher could follow it."""
    if target.lie is Lie.STACKED:
        cards.bury([card], source.key, target.key)
    elif target.lie is Lie.HELD or source.lie is Lie.STACKED:
        cards.conceal([card], source.key, target.key)
    else:
        cards.move([card], source.key, target.key)


def _named(zone: Zone, card: str) -> Reach:
    reach = _held(Reach(zone, card.lower(), max(1, zone.pile.size) if card == ALL else 1))
    if card in (TOP, ALL, RANDOM) or reach.is_search:
        return reach
    if card.startswith("#"):
        if zone.lie is Lie.STACKED or all(f"#{each}" != card for each in zone.pile.handles):
            raise IllegalMove(f"No card in {zone.name} has the number {card[1:]}.")
    elif not reach.face:
        raise IllegalMove(unknown("card", card, [*zone.names, TOP, RANDOM, ALL]))
    elif reach.face not in zone.pile.faces:
        raise IllegalMove(f"There is no {zone.names[reach.face]} in {zone.name}.")
    return reach


def _held(reach: Reach) -> Reach:
    if reach.number < 1:
        raise IllegalMove("Draw at least one card.")
    if reach.number > (size := reach.source.pile.size):
        there = f"There {'is' if size == 1 else 'are'} {counted(size, 'card')}"
        raise IllegalMove(f"{there} in {reach.source.name}.")
    return reach


def _bound(reach: Reach, target: Zone) -> Reach:
    if target.key not in reach.source.targets:
        raise IllegalMove(f"A card cannot go from {reach.source.name} to {target.name}.")
    if target.most is not None and target.pile.size + reach.number > target.most:
        room = counted(max(0, target.most - target.pile.size), "more card")
        raise IllegalMove(f"There is room for {room} in {target.name}.")
    return reach._replace(target=target)
