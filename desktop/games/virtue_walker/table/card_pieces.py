"""The cards that lie at no station: the hand in view, the world hand, the deck and the discards."""

from collections.abc import Iterator, Sequence

from desktop.games.virtue_walker.art.cards import describe_card
from desktop.games.virtue_walker.table.display_state import Dressing
from desktop.games.virtue_walker.table.draft import DECK, DISCARD_PILE, HAND, WORLD_HAND, card_key
from desktop.games.virtue_walker.table.layout import HAND_SCALE, Layout
from desktop.table.arrangements import Spot, fan, line
from desktop.table.art import CARD, Area, CardBack, Legend, Tray
from desktop.table.frame import Grip, Piece, Point, Size
from desktop.theme import colours
from desktop.theme.drawing import Type
from engines.core.phrases import counted, possessive
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.content.faces import FACES
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules.moves import Pick
from engines.games.virtue_walker.rules.offerings import readings
from engines.games.virtue_walker.rules.state import DISCARDS

_HAND_LAYER = 100
_DISCARDS_SHOWN = 3


def card_pieces(dressing: Dressing, layout: Layout) -> Iterator[Piece]:
    who, view = dressing.draft.selected, dressing.view
    is_in_view = bool(who) and view.sees(who)
    is_world_in_hand = is_in_view and (who == WORLD or dressing.board[who].is_npc)
    centre, size = layout.hand_area(with_world=is_world_in_hand)
    yield Piece(HAND, Area(size), centre, target=HAND)
    if is_in_view:
        yield from _hands(dressing, layout, who)
    elif who in layout.stations and who != WORLD:
        yield from _hidden_hand(dressing, layout, who)
    if not is_world_in_hand:
        yield from _world_aside(dressing, layout)
    yield from _deck(dressing, layout)
    yield from _discards(dressing, layout)


def _hands(dressing: Dressing, layout: Layout, who: str) -> Iterator[Piece]:
    station = layout.stations.get(who)
    home = station.plate if station else layout.world
    reader = dressing.board[who].archetype if station else dressing.draft.archetype
    own = _sorted(dressing.hand(who), reader)
    if who == WORLD or not dressing.board[who].is_npc:
        yield from _fan(dressing, layout, own, layout.hand(len(own)), HAND_SCALE, reader, home)
        return
    world = _sorted(dressing.world(), reader)
    own_spots, world_spots, own_name, world_name = layout.two_hands(len(own), len(world))
    yield from _fan(dressing, layout, own, own_spots, 1, reader, home)
    yield from _fan(dressing, layout, world, world_spots, 1, reader, layout.world)
    name = f"{possessive(dressing.board[who].name)} hand"
    yield Piece("own-name", Legend(name, widest=280), own_name)
    legend = Legend(f"World hand · {len(world)}")
    yield Piece(WORLD_HAND, legend, world_name, grip=Grip.PRESS, target=WORLD_HAND, tip=_WORLD_TIP)


def _hidden_hand(dressing: Dressing, layout: Layout, who: str) -> Iterator[Piece]:
    handles, home = dressing.held_handles(who), layout.stations[who].plate
    for index, (handle, spot) in enumerate(
        zip(handles, layout.closed_hand(len(handles)), strict=True)
    ):
        yield Piece(
            card_key(handle),
            CardBack(),
            spot.at,
            1,
            spot.angle,
            _HAND_LAYER + index,
            is_face_down=True,
            comes_from=home,
            goes_to=home,
        )


def _sorted(picks: Sequence[Pick], reader: Archetype | None) -> list[Pick]:
    """Own suits, branches, the rest, and then opposed suits; the highest of each first."""

    def place(pick: Pick) -> tuple[int, int, str, int]:
        if reader is None:
            return 0, -FACES[pick.face].high, pick.face, pick.handle
        card = readings(reader)[pick.face]
        group = 0 if card.is_own else 1 if card.suit is None else 3 if card.is_opposed else 2
        return group, -card.value, pick.face, pick.handle

    return sorted(picks, key=place)


def _fan(
    dressing: Dressing,
    layout: Layout,
    picks: Sequence[Pick],
    spots: Sequence[Spot],
    scale: float,
    reader: Archetype | None,
    home: Point,
) -> Iterator[Piece]:
    can_play = dressing.draft.selected in dressing.draft.offerings
    for index, (pick, spot) in enumerate(zip(picks, spots, strict=True)):
        is_fresh = dressing.is_freshly_drawn(pick.handle)
        yield Piece(
            card_key(pick.handle),
            dressing.card(pick.face, reader),
            spot.at,
            scale,
            spot.angle,
            _HAND_LAYER + index,
            Grip.CARRY if can_play else Grip.PRESS,
            target=HAND,
            tip=describe_card(pick.face, reader),
            loupe=dressing.card(pick.face, reader),
            comes_from=layout.deck if is_fresh else home,
            goes_to=home,
            delay=index * is_fresh,
        )


_WORLD_TIP = "The world hand\nThe Dealer’s own cards. An NPC may add them to its offering."


def _world_aside(dressing: Dressing, layout: Layout) -> Iterator[Piece]:
    handles = dressing.held_handles(WORLD)
    spots = fan(len(handles), layout.world, 132, CARD.width * 0.56, 12)
    for index, (handle, spot) in enumerate(zip(handles, spots, strict=True)):
        yield Piece(
            card_key(handle),
            CardBack(),
            spot.at,
            0.56,
            spot.angle,
            5 + index / 100,
            is_face_down=True,
            comes_from=layout.deck,
        )
    area = Area(Size(150, 104))
    yield Piece(
        WORLD_HAND, area, layout.world, layer=6, grip=Grip.PRESS, target=WORLD_HAND, tip=_WORLD_TIP
    )
    yield Piece("world-name", Legend(f"World hand · {len(handles)}"), layout.world.moved(dy=66))


def _deck(dressing: Dressing, layout: Layout) -> Iterator[Piece]:
    count, scale = dressing.view.draw_pile_size, layout.pile_scale
    art = CardBack(min(4, count // 12)) if count else Tray(CARD)
    tip = f"The deck: {counted(count, 'card')}. When it runs out, the discards are shuffled."
    yield Piece(DECK, art, layout.deck, scale, layer=2, tip=tip)
    yield Piece("deck-name", Legend(f"Deck · {count}"), _beneath(layout.deck, scale))


def _discards(dressing: Dressing, layout: Layout) -> Iterator[Piece]:
    pile, scale, at = dressing.view.pile(DISCARDS), layout.pile_scale, layout.discards
    is_open = bool(dressing.mulligan)
    tip = f"The discards, face up: {counted(pile.size, 'card')}."
    if is_open:
        tip += "\nDrop cards here to mulligan them: they are replaced from the deck."
    outline = Size(CARD.width * scale + 14, CARD.height * scale + 14)
    art = Tray(outline, "Mulligan" * is_open, "refresh" * is_open, is_open)
    yield Piece(DISCARD_PILE, art, at, target=DISCARD_PILE, tip=tip)
    legend = Legend(dressing.mulligan, Type(12.5, colours.GOLD, 600)) if is_open else None
    yield Piece("discards-name", legend or Legend(f"Discards · {pile.size}"), _beneath(at, scale))

    top = list(enumerate(zip(pile.handles, pile.faces, strict=True)))[-_DISCARDS_SHOWN:]
    for index, (handle, face) in top:
        yield Piece(
            card_key(handle),
            dressing.card(face),
            at,
            scale,
            (index * 5) % 9 - 4,
            2 + index / 1000,
            target=DISCARD_PILE,
            tip=f"{FACES[face].name}\n{tip}",
            loupe=dressing.card(face),
        )
    thrown = dressing.draft.thrown
    places = line(len(thrown), at.moved(dy=-10), CARD.width * scale + 50, CARD.width * scale, -40)
    for index, (pick, place) in enumerate(zip(thrown, places, strict=True)):
        yield Piece(
            card_key(pick.handle),
            dressing.card(pick.face),
            place,
            scale,
            -8,
            20 + index,
            Grip.CARRY,
            target=DISCARD_PILE,
            tip=f"{FACES[pick.face].name}, to be redrawn",
            loupe=dressing.card(pick.face),
        )


def _beneath(pile: Point, scale: float) -> Point:
    return pile.moved(dy=CARD.height * scale / 2 + 20)
