"""The cards that lie on no tray: the hand in view, the world hand, the deck and the discards."""

from collections.abc import Iterator, Sequence

from desktop.games.virtue_walker.art.cards import describe_card
from desktop.games.virtue_walker.table.display_state import DisplayState
from desktop.games.virtue_walker.table.keys import WORLD_HAND
from desktop.games.virtue_walker.table.layout import HAND_SCALE, Layout
from desktop.table.arrangements import Spot, fan, line
from desktop.table.art import CARD, Area, CardBack, Legend, Tray
from desktop.table.frame import Interaction, Piece, Point, Size
from desktop.table.keys import DECK, DISCARDS, HAND, PieceKey, card_key
from desktop.theme import colours
from desktop.theme.drawing import Type
from engines.core.phrases import counted, possessive
from engines.games.virtue_walker.content.encounter import WORLD
from engines.games.virtue_walker.content.faces import FACES
from engines.games.virtue_walker.content.wheel import Archetype
from engines.games.virtue_walker.rules import state
from engines.games.virtue_walker.rules.moves import Pick
from engines.games.virtue_walker.rules.offerings import card_values

_HAND_LAYER = 100
_DISCARDS_SHOWN = 3


def card_pieces(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    who, view = display.draft.selected, display.view
    is_in_view = bool(who) and view.sees(who)
    is_world_in_hand = is_in_view and (who == WORLD or display.board[who].is_npc)
    centre, size = layout.hand_area(with_world=is_world_in_hand)
    yield Piece(HAND, Area(size), centre, target=HAND, zone="Hand")
    if is_in_view:
        yield from _hands(display, layout, who)
    elif who in layout.areas and who != WORLD:
        yield from _hidden_hand(display, layout, who)
    if not is_world_in_hand:
        yield from _world_aside(display, layout)
    yield from _deck(display, layout)
    yield from _discards(display, layout)


def _hands(display: DisplayState, layout: Layout, who: str) -> Iterator[Piece]:
    area = layout.areas.get(who)
    home = area.plate if area else layout.world
    reader = display.board[who].archetype if area else display.draft.archetype
    own = _sorted(display.hand(who), reader)
    if who == WORLD or not display.board[who].is_npc:
        yield from _fan(display, layout, own, layout.hand(len(own)), HAND_SCALE, reader, home)
        return
    world = _sorted(display.world(), reader)
    own_spots, world_spots, own_name, world_name = layout.two_hands(len(own), len(world))
    yield from _fan(display, layout, own, own_spots, 1, reader, home)
    yield from _fan(display, layout, world, world_spots, 1, reader, layout.world)
    name = f"{possessive(display.board[who].name)} hand"
    yield Piece(PieceKey("own-name"), Legend(name, widest=280), own_name)
    legend = Legend(f"World hand · {len(world)}")
    yield Piece(
        WORLD_HAND,
        legend,
        world_name,
        interaction=Interaction.CLICK,
        target=WORLD_HAND,
        tip=_WORLD_TIP,
    )


def _hidden_hand(display: DisplayState, layout: Layout, who: str) -> Iterator[Piece]:
    handles, home = display.held_handles(who), layout.areas[who].plate
    for index, (handle, spot) in enumerate(
        zip(handles, layout.closed_hand(len(handles)), strict=True)
    ):
        yield Piece(
            card_key(handle),
            CardBack(game="virtue-walker"),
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
        card = card_values(reader)[pick.face]
        group = 0 if card.is_own else 1 if card.suit is None else 3 if card.is_opposed else 2
        return group, -card.value, pick.face, pick.handle

    return sorted(picks, key=place)


def _fan(
    display: DisplayState,
    layout: Layout,
    picks: Sequence[Pick],
    spots: Sequence[Spot],
    scale: float,
    reader: Archetype | None,
    home: Point,
) -> Iterator[Piece]:
    can_play = display.draft.selected in display.draft.offerings
    for index, (pick, spot) in enumerate(zip(picks, spots, strict=True)):
        is_fresh = display.is_freshly_drawn(pick.handle)
        yield Piece(
            card_key(pick.handle),
            display.card(pick.face, reader),
            spot.at,
            scale,
            spot.angle,
            _HAND_LAYER + index,
            Interaction.DRAG if can_play else Interaction.CLICK,
            target=HAND,
            tip=describe_card(pick.face, reader),
            loupe=display.card(pick.face, reader),
            comes_from=layout.deck if is_fresh else home,
            goes_to=home,
            delay=index if is_fresh else 0,
        )


_WORLD_TIP = "The world hand\nThe Dealer’s own cards. An NPC may add them to its offering."


def _world_aside(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    handles = display.held_handles(WORLD)
    spots = fan(len(handles), layout.world, 132, CARD.width * 0.56, 12)
    for index, (handle, spot) in enumerate(zip(handles, spots, strict=True)):
        yield Piece(
            card_key(handle),
            CardBack(game="virtue-walker"),
            spot.at,
            0.56,
            spot.angle,
            5 + index / 100,
            is_face_down=True,
            comes_from=layout.deck,
        )
    area = Area(Size(150, 104))
    yield Piece(
        WORLD_HAND,
        area,
        layout.world,
        layer=6,
        interaction=Interaction.CLICK,
        target=WORLD_HAND,
        tip=_WORLD_TIP,
    )
    yield Piece(
        PieceKey("world-name"), Legend(f"World hand · {len(handles)}"), layout.world.moved(dy=66)
    )


def _deck(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    count, scale = display.view.draw_pile_size, layout.pile_scale
    art = CardBack(min(4, count // 12), game="virtue-walker") if count else Tray(CARD)
    tip = f"The deck: {counted(count, 'card')}. When it runs out, the discards are shuffled."
    yield Piece(DECK, art, layout.deck, scale, layer=2, tip=tip)
    yield Piece(DECK.part("count"), Legend(f"Deck · {count}"), _beneath(layout.deck, scale))


def _discards(display: DisplayState, layout: Layout) -> Iterator[Piece]:
    pile, scale, at = display.view.pile(state.DISCARDS), layout.pile_scale, layout.discards
    is_open = bool(display.mulligan)
    tip = f"The discards, face up: {counted(pile.size, 'card')}."
    if is_open:
        tip += "\nDrop cards here to mulligan them: they are replaced from the deck."
    outline = Size(CARD.width * scale + 14, CARD.height * scale + 14)
    art = Tray(outline, "Mulligan" if is_open else "", "refresh" if is_open else "", is_open)
    yield Piece(DISCARDS, art, at, target=DISCARDS, tip=tip)
    legend = Legend(display.mulligan, Type(12.5, colours.GOLD, 600)) if is_open else None
    yield Piece(
        DISCARDS.part("count"), legend or Legend(f"Discards · {pile.size}"), _beneath(at, scale)
    )

    top = list(enumerate(zip(pile.handles, pile.faces, strict=True)))[-_DISCARDS_SHOWN:]
    for index, (handle, face) in top:
        yield Piece(
            card_key(handle),
            display.card(face),
            at,
            scale,
            (index * 5) % 9 - 4,
            2 + index / 1000,
            target=DISCARDS,
            tip=f"{FACES[face].name}\n{tip}",
            loupe=display.card(face),
        )
    thrown = display.draft.thrown
    places = line(len(thrown), at.moved(dy=-10), CARD.width * scale + 50, CARD.width * scale, -40)
    for index, (pick, place) in enumerate(zip(thrown, places, strict=True)):
        yield Piece(
            card_key(pick.handle),
            display.card(pick.face),
            place,
            scale,
            -8,
            20 + index,
            Interaction.DRAG,
            target=DISCARDS,
            tip=f"{FACES[pick.face].name}, to be redrawn",
            loupe=display.card(pick.face),
        )


def _beneath(pile: Point, scale: float) -> Point:
    return pile.moved(dy=CARD.height * scale / 2 + 20)
